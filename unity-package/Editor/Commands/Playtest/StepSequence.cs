using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>Plays the steps one after another, and lists those that have ended.</summary>
    sealed class StepSequence
    {
        readonly PlayStep[] steps;
        readonly PlayRun run;
        IEnumerator<Moment> playing;
        Moment awaited;

        public StepSequence(PlayStep[] steps, PlayRun run) => (this.steps, this.run) = (steps, run);

        public List<object> Ended { get; } = new List<object>();

        /// <summary>Null after the last.</summary>
        public PlayStep Current => Ended.Count < steps.Length ? steps[Ended.Count] : null;

        /// <summary>The next step could not start, because the last ended outside the player loop.</summary>
        public bool AwaitsLoop { get; private set; }

        public void BetweenFrames(bool isInLoop)
        {
            AwaitsLoop = false;
            if (awaited != Moment.FrameEnd) return;
            while (Current is PlayStep step)
            {
                if (playing == null)
                {
                    AwaitsLoop = step.NeedsLoop && !isInLoop;
                    if (AwaitsLoop) return;
                    run.Task?.Report($"Step {step.Index + 1} of {steps.Length}: {step.Label}", (float)step.Index / steps.Length);
                    playing = step.Play(run).GetEnumerator();
                }
                if (Resume()) return;
                Stop();
                Ended.Add(EntryOf(step));
            }
        }

        public void BeforeUpdate()
        {
            if (awaited == Moment.BeforeUpdate) Resume();
        }

        public void Stop()
        {
            var stopped = playing;
            playing = null;
            stopped?.Dispose();
        }

        public JsonObject EntryOf(PlayStep step)
        {
            var entry = new JsonObject { ["step"] = step.Label, ["frame"] = run.Frame };
            foreach (var told in step.Told) entry[told.Key] = told.Value;
            return entry;
        }

        bool Resume()
        {
            awaited = Moment.FrameEnd;
            if (!playing.MoveNext()) return false;
            awaited = playing.Current;
            // A click's handler may have thrown.
            run.RequireNoException();
            return true;
        }
    }
}
