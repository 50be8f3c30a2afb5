using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Ends after the first frame, so that Awake and Start have run.</summary>
    sealed class EnteringPlay : DurableContinuation
    {
        readonly PlayEntry entry = new PlayEntry();
        readonly Patience forFrame = new Patience(1);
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
            entry.RequireUnderWay();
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

    /// <summary>Steps the paused game, one frame a tick.</summary>
    sealed class Stepping : Continuation
    {
        readonly Patience forFrame = new Patience(5);
        readonly FastFrames fast = new FastFrames();
        int frame, left;

        public Stepping(int frames)
        {
            left = frames;
            Step();
        }

        public override bool Poll(TaskContext task, out object result)
        {
            var hasPlayed = Time.frameCount != frame;
            if (!EditorApplication.isPlaying && left > 0) result = Outcome.Interrupted("Play mode ended");
            else if (!EditorApplication.isPlaying || hasPlayed && left == 0) result = PlayState.Describe();
            else if (!hasPlayed && forFrame.HasRunOut())
                result = Outcome.Unfinished("timeout", "maybe",
                    "Unity has not played the frame. Bring its window to the front, then check frameCount in status.");
            else result = null;
            if (result == null && hasPlayed) Step();
            return result != null;
        }

        public override bool TryStop() => true;

        public override void Release() => fast.Dispose();

        void Step()
        {
            frame = Time.frameCount;
            left--;
            forFrame.Renew();
            EditorApplication.Step();
        }
    }
}
