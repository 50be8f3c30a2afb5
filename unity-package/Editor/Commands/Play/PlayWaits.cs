using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Ends after the first frame, so that Awake and Start have run.</summary>
    sealed class EnteringPlay : DurableContinuation
    {
        readonly Patience forEntry = new Patience(1), forFrame = new Patience(1);
        int? firstFrame;

        public override bool Poll(TaskContext task, out object result)
        {
            result = null;
            task.Report("Entering Play mode");
            if (PlayState.IsPlaying)
            {
                PlayState.KeepRunning();
                firstFrame ??= Time.frameCount;
                result = PlayState.Describe();
                return Time.frameCount > firstFrame || EditorApplication.isPaused || forFrame.HasRunOut();
            }
            if (!PlayState.IsEditing || EditorApplication.isCompiling) forEntry.Renew();
            else if (forEntry.HasRunOut())
            {
                CompileErrors.RequireNone();
                throw new CommandException("invalid_state",
                    "Play mode did not start, or ended at once: a script or the user stopped it. See get_logs.");
            }
            return false;
        }

        public override bool TryStop()
        {
            EditorApplication.isPlaying = false;
            return true;
        }
    }

    sealed class LeavingPlay : DurableContinuation
    {
        public override bool Poll(TaskContext task, out object result)
        {
            task.Report("Leaving Play mode");
            result = PlayState.Describe();
            return PlayState.IsEditing;
        }
    }

    sealed class Stepping : Continuation
    {
        readonly Patience forFrame = new Patience(5);
        readonly int frame = Time.frameCount;

        public override bool Poll(TaskContext task, out object result)
        {
            result = PlayState.Describe();
            if (Time.frameCount != frame || !EditorApplication.isPlaying) return true;
            if (!forFrame.HasRunOut()) return false;
            result = Outcome.Unfinished("timeout", "maybe",
                "Unity has not played the frame. Bring its window to the front, then check frameCount in status.");
            return true;
        }
    }
}
