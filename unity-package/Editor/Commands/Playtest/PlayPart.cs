namespace DSH.UnityBridge
{
    /// <summary>What the steps of one run share, and what has to be put back after it.</summary>
    abstract class PlayPart
    {
        /// <summary>Called in Edit mode, just before Play mode is entered. No <see cref="End"/> follows on this instance.</summary>
        public virtual void BeforePlay() { }

        /// <summary>Called in Play mode, before the first step that needs the part.</summary>
        public virtual void Begin(PlayRun run) { }

        /// <summary>Called before the steps go on. It should allocate nothing.</summary>
        public virtual void FrameEnded(PlayRun run) { }

        /// <summary>Called just before <see cref="End"/>, for a run that has passed or failed.</summary>
        public virtual void Report(JsonObject answer) { }

        /// <summary>Called once after <see cref="Begin"/>, whatever ends the run. No frame need follow.</summary>
        public virtual void End() { }
    }

    /// <summary>The value of a parameter of the command that asks for a part.</summary>
    interface IPlayOption
    {
        void Prepare(PlayRun run);
    }
}
