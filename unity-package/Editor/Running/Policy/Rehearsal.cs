using System;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>A request's dry run and what follows from it. That of a batch may wait for the compiler.</summary>
    sealed class Rehearsal : Continuation
    {
        // Any other fault of a later step may pass once the earlier ones have really run.
        static readonly string[] LastingFaults = { "compile_error", "unknown_command", "missing_param", "not_atomic" };

        readonly Continuation rest;
        readonly Func<object, object> follow;

        Rehearsal(Continuation rest, Func<object, object> follow) => (this.rest, this.follow) = (rest, follow);

        /// <param name="then">Called unless the request is wrong.</param>
        public static object Of(TaskRequest request, TaskContext task, Func<JsonObject, object> then)
        {
            object Follow(object value)
            {
                if (value is Continuation rest) return new Rehearsal(rest, Follow);
                if (!(value is Outcome outcome)) return then((JsonObject)JsonValues.From(value));
                if (outcome.Error == null) return then(outcome.Result);
                var mayPass = Convert.ToInt64(outcome.Error.Get("step")) > 0 && !task.IsStopRequested &&
                    !LastingFaults.Contains(outcome.Error.Text("code"));
                return mayPass && !request.dryRun ? then(outcome.Error) : outcome;
            }

            return Follow(Dispatcher.Run(request.AsDryRun(), task));
        }

        public override bool Poll(TaskContext task, out object result)
        {
            if (!rest.Poll(task, out result)) return false;
            result = follow(result);
            return true;
        }

        public override bool TryStop() => true;

        public override void Release() => rest.Release();
    }
}
