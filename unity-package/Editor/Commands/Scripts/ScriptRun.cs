using System;
using System.Collections;
using System.Reflection;

namespace DSH.UnityBridge
{
    class ScriptParams
    {
        [Param("Values for Run's parameters, by name. Statements read args.Get<int>(\"name\").")]
        public JsonObject args = null;

        [Param("Cut the result at this size.", Min = 1000, Max = 64000000)]
        public int maxBytes = TaskContext.DefaultReplyBytes;

        [Param("False keeps what a failed script has changed.")] public bool atomic = true;
        [Param("Let the script close scenes that have unsaved changes.")] public bool discardChanges = false;
    }

    /// <summary>Calls a compiled script's Run(), and waits for it if it is async or a coroutine.</summary>
    sealed class ScriptRun : Continuation, UndoStep.IStaysOpen
    {
        readonly TaskContext task;
        readonly ScriptGuard guard;
        readonly string file;
        readonly Transaction transaction;
        Continuation rest;
        bool spansFrames, hasSucceeded;

        ScriptRun(TaskContext task, MethodInfo run, string file, ScriptParams p)
        {
            (this.task, this.file, guard) = (task, file, ScriptGuard.Begin(task, run.DeclaringType));
            transaction = Transaction.Begin(task.Effects, p.atomic, p.discardChanges);
        }

        public static Change Plan(string summary, string file, ScriptParams parameters, TaskContext task)
        {
            if (task.Script.Fault != null) throw CompileFailure.WithProjectErrors(task.Script.Fault);
            task.MaxReplyBytes = parameters.maxBytes;
            var run = task.Script.Entry();
            var arguments = new ScriptArgs(parameters.args).For(run);
            return new Change(summary, () => new ScriptRun(task, run, file, parameters).Start(run, arguments));
        }

        public override bool Poll(TaskContext _, out object result)
        {
            result = Guarded(() => rest.Poll(task, out var value) ? Follow(value) : null);
            return result != null;
        }

        internal override Outcome Stop(TaskContext _)
        {
            guard.Stop();
            var place = guard.Line == 0 ? "" : $" (at {file}:{guard.Line})";
            if (guard.IsTooDeep)
                return Outcome.Failure(new CommandException("runtime_error",
                    $"Stack overflow: calls nest too deep{place}. Give the recursion an end, or make it a loop."));
            var isTimeout = task.StopReason == CancelFile.Timeout;
            var cause = isTimeout ? "ran out of time" : "was cancelled";
            // A script without checks has only handed over what something else is doing.
            if (rest is Awaited && guard.Line == 0)
                return Outcome.Unfinished(task.StopReason, "running", $"The task {cause}, but its work goes on.");
            return Outcome.Unfinished(task.StopReason, "maybe",
                $"The script {cause} and was stopped{place}. What it had changed stays." +
                (isTimeout ? " If it is only slow, raise timeoutMs." : ""));
        }

        public override void Release()
        {
            guard.Within(() =>
            {
                rest?.Release();
                return rest = null;
            });
            guard.End();
            transaction.End(failed: !hasSucceeded);
            if (spansFrames) UndoStep.Close();
        }

        object Start(MethodInfo run, object[] arguments)
        {
            StackRoom.MarkMainThread();
            try
            {
                var outcome = Guarded(() => Follow(run.Invoke(OwnerOf(run), arguments)));
                spansFrames = outcome == null;
                return (object)outcome ?? this;
            }
            finally
            {
                if (!spansFrames) Release();
            }
        }

        static object OwnerOf(MethodInfo run) =>
            run.IsStatic ? null : Activator.CreateInstance(run.DeclaringType, nonPublic: true);

        // Other code can swallow or wrap what a check throws, so the guard is asked instead.
        Outcome Guarded(Func<Outcome> step)
        {
            try
            {
                var outcome = guard.Within(step);
                hasSucceeded = outcome != null && !guard.HasThrown;
                return guard.HasThrown ? Stop(task) : outcome;
            }
            catch (Exception error)
            {
                for (var cause = error; cause != null; cause = cause.InnerException)
                    if (cause is TypeInitializationException) task.Script.IsSpoiled = true;
                if (guard.HasThrown) return Stop(task);
                throw;
            }
        }

        // The value becomes JSON here, under the guard, because a lazy sequence runs the script's code.
        Outcome Follow(object value)
        {
            do
            {
                var isCoroutine = value is IEnumerator && !(value is IEnumerable);
                rest = (Continuation)Awaited.Of(value) ??
                    (isCoroutine ? new ScriptCoroutine((IEnumerator)value) : null);
                if (rest != null) continue;
                var result = new JsonObject { ["value"] = value };
                return new Outcome { Result = BoundedResult.Of(result, task.MaxReplyBytes) };
            }
            while (rest.Poll(task, out value));
            return null;
        }
    }
}
