using UnityEditor;

namespace DSH.UnityBridge
{
    sealed partial class PlaytestParams : CodeParams
    {
        public const int MostFrames = 216000, MostSteps = 1000, MostWatches = 32;

        [Param("In order: {wait:frames}.", Required = true)]
        public JsonObject[] steps = null;

        [Param("Stay in Play mode afterwards, paused. A game that was already playing stays as it was, unless this is false.")]
        public bool? stay = null;

        [Param("Frames in a game second.", Min = 1, Max = 1000)] public int fps = 60;
        [Param("For UnityEngine.Random; 0 by default.")] public int? seed = null;
        [Param("Go on when the game throws.")] public bool allowExceptions = false;
    }

    [Command("playtest", "Plays the game on a fixed time step, with input and checks, and says what happened.", Changes.Editor,
        TimeLimitMs = 600000, UsesCode = CodeUse.Always, Example = "{\"steps\":[{\"wait\":60}]}")]
    sealed class Playtest : Command<PlaytestParams>
    {
        internal override object Begin(JsonObject parameters, TaskContext task) => Planned(parameters, task);

        protected override Change Plan(PlaytestParams p, TaskContext task) => Planned((JsonObject)JsonValues.State(p), task);

        /// <summary>Takes JSON, which is what outlives the reload into Play mode.</summary>
        internal static Change Planned(JsonObject parameters, TaskContext task)
        {
            var p = Shape.Bind<PlaytestParams>(parameters, "");
            RequireAtMost(PlaytestParams.MostSteps, p.steps.Length, "steps");
            var run = new PlayRun(p);
            var enters = !EditorApplication.isPlaying;
            if (enters) PlayState.RequireCanEnter();
            if (!(enters ? PlayState.IsEditing : PlayState.IsPlaying))
                throw new CommandException("invalid_state", "Play mode is just starting or ending. Send the call again.");
            return new Change($"Play the game through {p.steps.Length} step{(p.steps.Length == 1 ? "" : "s")}", () =>
            {
                var wait = new PlaytestWait { leaves = !(p.stay ?? !enters) };
                if (enters) PlayStart.Enter(run, parameters, task);
                else PlayStart.Join(run);
                return wait;
            });
        }

        static void RequireAtMost(int most, int count, string name)
        {
            if (count > most) throw new CommandException("too_large", $"'{name}' takes at most {most} entries, not {count}. Split the playtest, with stay.");
        }
    }
}
