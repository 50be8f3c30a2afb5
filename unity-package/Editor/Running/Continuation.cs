namespace DSH.UnityBridge
{
    /// <summary>The rest of a task that spans frames. Later tasks wait for it, and a reload interrupts it.</summary>
    public abstract class Continuation
    {
        /// <summary>Called once a frame until it gives true. The result may be another continuation.</summary>
        public abstract bool Poll(TaskContext task, out object result);

        /// <summary>Called on a cancel or a timeout. True means that the work has really stopped.</summary>
        public virtual bool TryStop() => false;

        /// <summary>Called once at the end, however the task ends. It must not throw.</summary>
        public virtual void Release() { }

        /// <summary>Stops it, and gives the task's answer.</summary>
        internal virtual Outcome Stop(TaskContext task)
        {
            var cause = task.StopReason == CancelFile.Timeout ? "ran out of time" : "was cancelled";
            return TryStop()
                ? Outcome.Unfinished(task.StopReason, "maybe", $"The task {cause} and was stopped part way.")
                : Outcome.Unfinished(task.StopReason, "running", $"The task {cause}, but its work goes on.");
        }
    }

    /// <summary>
    /// A continuation that goes on after a reload, for commands that cause one on purpose. It needs a constructor
    /// without parameters, and keeps its state in public fields of the types that parameters may have.
    /// </summary>
    public abstract class DurableContinuation : Continuation
    {
        /// <summary>It only waits for another process, and changes nothing, so later tasks need not wait for it.</summary>
        internal virtual bool StandsAside => false;

        /// <summary>Brings the public fields up to date.</summary>
        internal virtual void PrepareForReload() { }
    }
}
