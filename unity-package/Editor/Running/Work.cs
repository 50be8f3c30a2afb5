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
        public bool MayStandAside => continuation is DurableContinuation { StandsAside: true };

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
            else if (task.IsStopRequested && !(continuation is DurableContinuation)) return continuation.Stop(task);
            else if (!continuation.Poll(task, out value)) return task.IsStopRequested ? continuation.Stop(task) : null;

            if (!(value is Continuation next))
                return value as Outcome ?? new Outcome { Result = BoundedResult.Of(value, task.MaxReplyBytes) };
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
            if (!(continuation is DurableContinuation durable)) return null;
            durable.PrepareForReload();
            return new Saved { type = continuation.GetType().AssemblyQualifiedName, state = continuation };
        }
    }
}
