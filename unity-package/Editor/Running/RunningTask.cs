using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>A running task, as it is carried over a reload.</summary>
    sealed class SuspendedTask
    {
        public ClaimedTask task;
        public DateTime started, deadline;
        public string stopReason, continuationType;
        public object continuation;
        public List<object> logs;
    }

    /// <summary>A started task, from its first step on the main thread to its outcome.</summary>
    sealed class RunningTask
    {
        // So that a task that spans frames cannot hold the queue for ever.
        static readonly TimeSpan DefaultTimeLimit = TimeSpan.FromMinutes(10);

        // A script may hold the main thread, so it gets what the clients give by default.
        static readonly TimeSpan ScriptTimeLimit = TimeSpan.FromMinutes(2);

        public readonly ClaimedTask Task;
        public readonly TaskContext Context;
        public readonly DateTime Deadline;

        readonly DateTime started;
        readonly TaskLogs logs;
        Func<object> firstStep;
        Continuation continuation;

        public RunningTask(ClaimedTask task, WaitingTask waited, Gate gate)
        {
            Task = task;
            Context = new TaskContext(task.id, waited.Script) { SecretValues = task.secrets };
            started = DateTime.UtcNow;
            Deadline = waited.Deadline ?? started + (waited.Script == null ? DefaultTimeLimit : ScriptTimeLimit);
            logs = new TaskLogs();
            firstStep = () => gate.Run(task, Context);
        }

        public RunningTask(SuspendedTask saved)
        {
            (Task, started, Deadline) = (saved.task, saved.started, saved.deadline);
            Context = new TaskContext(Task.id, null) { SecretValues = Task.secrets };
            if (saved.stopReason != null) Context.RequestStop(saved.stopReason);
            logs = new TaskLogs(saved.logs);
            firstStep = () => Type.GetType(saved.continuationType) is Type type
                ? Shape.Of(type).Bind(saved.continuation as JsonObject ?? new JsonObject(), "")
                : Outcome.Interrupted("A reload removed the command's code");
        }

        long ElapsedMs => (long)(DateTime.UtcNow - started).TotalMilliseconds;

        /// <summary>Null while the task needs more frames.</summary>
        public Outcome Step()
        {
            var outer = TaskContext.Current;
            TaskContext.Current = Context;
            try
            {
                var outcome = Advance();
                return outcome == null ? null : Complete(outcome);
            }
            catch (Exception error)
            {
                return Complete(Outcome.Failure(StackTraces.Explain(error)));
            }
            finally
            {
                // A script that spans frames finds its task between steps too.
                if (continuation == null) TaskContext.Current = outer;
            }
        }

        public Outcome Complete(Outcome outcome)
        {
            if (continuation != null) TaskContext.Current = null;
            var ended = continuation;
            continuation = null;
            ended?.Release();
            outcome.Logs = logs.Close();
            outcome.Ms = ElapsedMs;
            return outcome;
        }

        /// <summary>Null unless the task is one that goes on after a reload.</summary>
        public SuspendedTask Suspend() => !(continuation is DurableContinuation) ? null : new SuspendedTask
        {
            task = Task,
            started = started,
            deadline = Deadline,
            stopReason = Context.StopReason,
            continuationType = continuation.GetType().AssemblyQualifiedName,
            continuation = continuation,
            logs = logs.Close(),
        };

        /// <summary>For editor.json. Clients take a script that shows there for one that needs no repair.</summary>
        public JsonObject Describe() => Context.Script?.Fault != null
            ? null
            : new JsonObject { ["id"] = Task.id, ["command"] = Task.command, ["ms"] = ElapsedMs }
                .With("progress", Context.Progress);

        Outcome Advance()
        {
            object value;
            if (firstStep != null)
            {
                var step = firstStep;
                firstStep = null;
                value = step();
            }
            else if (Context.IsStopRequested && !(continuation is DurableContinuation)) return Stop();
            else if (!continuation.Poll(Context, out value)) return Context.IsStopRequested ? Stop() : null;

            if (!(value is Continuation next))
                return value as Outcome ?? new Outcome { Result = Bounded.Result(value, Context.MaxReplyBytes) };
            continuation?.Release();
            continuation = next;
            return null;
        }

        Outcome Stop()
        {
            if (continuation is ScriptRun script) return script.Stopped();
            var cause = Context.StopReason == CancelFile.Timeout ? "ran out of time" : "was cancelled";
            return continuation.TryStop()
                ? Outcome.Unfinished(Context.StopReason, "maybe", $"The task {cause} and was stopped part way.")
                : Outcome.Unfinished(Context.StopReason, "running", $"The task {cause}, but its work goes on.");
        }
    }
}
