using System;

namespace DSH.UnityBridge
{
    /// <summary>A request from its first call, through its continuations, to its value or its outcome.</summary>
    sealed class Work
    {
        /// <summary>Work that goes on after a reload.</summary>
        public sealed class Saved
        {
            public string type;
            public object state;
        }

        Func<object> firstStep;
        Continuation continuation;

        public Work(Func<object> firstStep) => this.firstStep = firstStep;

        public Work(Saved saved) => firstStep = () => saved != null && Type.GetType(saved.type) is Type type
            ? Shape.Of(type).Bind(saved.state as JsonObject ?? new JsonObject(), "")
            : Outcome.Interrupted("The Editor reloaded its scripts");

        public bool SpansFrames => continuation != null;

        /// <summary>Null while the work needs more frames.</summary>
        public Outcome Advance(TaskContext task)
        {
            object value;
            if (firstStep != null)
            {
                var step = firstStep;
                firstStep = null;
                value = step();
            }
            else if (task.IsStopRequested && !(continuation is DurableContinuation)) return Stop(task);
            else if (!continuation.Poll(task, out value)) return task.IsStopRequested ? Stop(task) : null;

            if (!(value is Continuation next))
                return value as Outcome ?? new Outcome { Result = Bounded.Result(value, task.MaxReplyBytes) };
            continuation?.Release();
            continuation = next;
            return null;
        }

        public void Release()
        {
            var ended = continuation;
            continuation = null;
            ended?.Release();
        }

        /// <summary>Null unless the work is of a kind that goes on after a reload.</summary>
        public Saved Save()
        {
            if (!(continuation is DurableContinuation)) return null;
            (continuation as BatchRun)?.PrepareForReload();
            return new Saved { type = continuation.GetType().AssemblyQualifiedName, state = continuation };
        }

        Outcome Stop(TaskContext task)
        {
            if (continuation is ScriptRun script) return script.Stopped();
            var cause = task.StopReason == CancelFile.Timeout ? "ran out of time" : "was cancelled";
            return continuation.TryStop()
                ? Outcome.Unfinished(task.StopReason, "maybe", $"The task {cause} and was stopped part way.")
                : Outcome.Unfinished(task.StopReason, "running", $"The task {cause}, but its work goes on.");
        }
    }
}
