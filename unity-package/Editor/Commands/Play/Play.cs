using UnityEditor;

namespace DSH.UnityBridge
{
    [Command("play", "Enters, exits, pauses, resumes or steps Play mode, and answers once that has happened.",
        Changes.Editor, UsesCode = CodeUse.WhenMet, Example = "{\"action\":\"enter\"}")]
    sealed class Play : Command<Play.Params>, ISteersPlay
    {
        public enum Action { enter, exit, pause, resume, step }

        public sealed class Params : CodeParams
        {
            [Param(Required = true)] public Action action = Action.enter;
            [Param("For step.", Min = 1, Max = 216000)] public int frames = 1;
        }

        public bool Steers(JsonObject parameters) => parameters.Text("action")?.ToLowerInvariant() is nameof(Action.pause) or nameof(Action.resume);

        protected override Change Plan(Params p, TaskContext task)
        {
            if (p.frames != 1 && p.action != Action.step)
                throw new CommandException("invalid_param", "'frames' goes with action 'step'. To play from Edit mode, use playtest.");
            if (p.action == Action.exit) return new Change("Exit Play mode", Exit);
            if (p.action == Action.enter)
            {
                ProjectCode.Note();
                if (!EditorApplication.isPlaying) PlayState.RequireCanEnter();
                return new Change("Enter Play mode", Enter);
            }
            if (!EditorApplication.isPlaying)
                throw new CommandException("invalid_state", $"'{p.action}' needs Play mode. Use action 'enter' first.");
            if (p.action == Action.step) return new Change(p.frames == 1 ? "Play one frame" : $"Play {p.frames} frames", () => Step(p.frames));
            var pauses = p.action == Action.pause;
            return new Change(pauses ? "Pause Play mode" : "Resume Play mode", () => SetPaused(pauses));
        }

        static object Enter()
        {
            if (!PlayState.IsPlaying) EditorApplication.isPlaying = true;
            return new EnteringPlay();
        }

        static object Exit()
        {
            if (PlayState.IsEditing) return PlayState.Describe();
            EditorApplication.isPlaying = false;
            return new LeavingPlay();
        }

        static object SetPaused(bool paused)
        {
            PlayState.KeepRunning();
            EditorApplication.isPaused = paused;
            return PlayState.Describe();
        }

        static object Step(int frames)
        {
            SetPaused(true);
            return new Stepping(frames);
        }
    }
}
