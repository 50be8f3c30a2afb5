using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Starts a run: in a game that is playing, or before the first Awake of one, on the far side of a reload.</summary>
    static class PlayStart
    {
        const string PlanKey = "DSHUnityBridge.Playtest";

        /// <summary>The run that has started, until its task has taken the answer.</summary>
        public static PlayRun Run { get; private set; }

        public static void Join(PlayRun run)
        {
            (Run = run).Open();
            run.BeginSteps();
        }

        public static void Enter(PlayRun rehearsed, JsonObject parameters, TaskContext task)
        {
            rehearsed.Parts.BeforePlay();
            SessionState.SetString(PlanKey, JsonWriter.Write(new JsonObject { ["task"] = task.Id, ["params"] = parameters, ["code"] = task.Script?.Kept }));
            EditorApplication.isPlaying = true;
        }

        public static void Forget()
        {
            Run = null;
            SessionState.EraseString(PlanKey);
        }

        [InitializeOnLoadMethod]
        static void Watch() => EditorApplication.playModeStateChanged += Follow;

        static void Follow(PlayModeStateChange change)
        {
            if (change == PlayModeStateChange.EnteredPlayMode)
            {
                if (Open()) Run.Note("Unity let the game's first Awake run before Random was seeded, so this run may not repeat.");
                Run?.BeginSteps();
            }
            else if (change == PlayModeStateChange.ExitingPlayMode) Run?.Interrupt("The user or a script ended Play mode");
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void BeforeGame() => Open();

        static bool Open()
        {
            var saved = SessionState.GetString(PlanKey, "");
            if (saved == "") return false;
            SessionState.EraseString(PlanKey);
            var plan = (JsonObject)JsonReader.Parse(saved);
            if (plan.Text("task") != TaskContext.Current?.Id) return false;
            var code = TaskContext.Current.Script ?? (plan.Get("code") is JsonObject kept ? Compilation.From(kept) : null);
            Run = new PlayRun(Shape.Bind<PlaytestParams>(plan["params"], ""), code, isEntry: true);
            Run.Open();
            return true;
        }
    }
}
