using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>A running task, as it is carried over a reload.</summary>
    sealed class SuspendedTask
    {
        public ClaimedTask task;
        public DateTime started, deadline;
        public string stopReason;
        public bool isAside;
        public Work.Saved work;
        public Effects effects;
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
        readonly Work work;

        // The outcome, while Unity has yet to tell what project code changed.
        Outcome held;

        bool isAside;

        public RunningTask(ClaimedTask task, WaitingTask waited, TaskRunner runner)
        {
            Task = task;
            Context = new TaskContext(task, runner, waited.Script, new Effects());
            started = DateTime.UtcNow;
            Deadline = waited.Deadline ?? started + TimeLimitOf(task.File.Request);
            logs = new TaskLogs();
            work = new Work(() => runner.Gate.Run(task, Context));
        }

        public RunningTask(SuspendedTask saved, TaskRunner runner)
        {
            (Task, started, Deadline) = (saved.task, saved.started, saved.deadline);
            Context = new TaskContext(Task, runner, null, saved.effects);
            if (saved.stopReason != null) Context.RequestStop(saved.stopReason);
            logs = new TaskLogs(saved.logs);
            work = new Work(saved.work);
            isAside = saved.isAside;
            if (isAside) logs.Close();
            // The game's first frames may come before the Editor's first tick.
            if (!saved.isAside) TaskContext.Current = Context;
        }

        long ElapsedMs => (long)(DateTime.UtcNow - started).TotalMilliseconds;

        /// <summary>Null while the task needs more frames.</summary>
        public Outcome Step()
        {
            var outer = TaskContext.Current;
            TaskContext.Current = Context;
            try
            {
                if (held == null && (held = Advance()) != null) work.Release();
                return held == null || ScriptWatch.IsWaitingFor(Context.Effects) ? null : Complete(held);
            }
            finally
            {
                // A script that spans frames finds its task between steps too.
                if (!work.SpansFrames || isAside) TaskContext.Current = outer == Context ? null : outer;
            }
        }

        /// <summary>Ends its turn, if all that is left is waiting. What happens from then on is not its doing.</summary>
        public bool TryStandAside(bool isGuest = false)
        {
            if (!isGuest && !work.MayStandAside) return false;
            TaskContext.Current = null;
            Context.Effects.Close();
            logs.Close();
            return isAside = true;
        }

        /// <param name="outcome">Gives way to the task's own, if it has one already.</param>
        public Outcome Complete(Outcome outcome)
        {
            work.Release();
            if (TaskContext.Current == Context) TaskContext.Current = null;
            ScriptWatch.End(Context.Effects);
            if (!isAside) Context.Effects.Close();
            outcome = Context.Concluded(held ?? outcome);
            (outcome.Logs, outcome.Ms, outcome.Effects) = (logs.Close(), ElapsedMs, Context.Effects);
            return outcome;
        }

        /// <summary>Null unless the task is one that goes on after a reload.</summary>
        public SuspendedTask Suspend() => !(work.Save() is Work.Saved saved) ? null : new SuspendedTask
        {
            task = Task,
            started = started,
            deadline = Deadline,
            stopReason = Context.StopReason,
            isAside = isAside,
            work = saved,
            effects = Context.Effects,
            logs = logs.Close(),
        };

        /// <summary>For editor.json. Clients take a script that shows there for one that needs no repair.</summary>
        public JsonObject Describe() => Context.Script?.Fault != null || Task.mayNeedRepair
            ? null
            : new JsonObject { ["id"] = Task.id, ["command"] = Task.command, ["ms"] = ElapsedMs }
                .With("progress", Context.Progress);

        static TimeSpan TimeLimitOf(TaskRequest request)
        {
            var command = Declarations.Named(request.command);
            var usual = command?.Is<IRunsScript>() == true ? ScriptTimeLimit : DefaultTimeLimit;
            var ofSteps = command?.As<IRunsSteps>()?.StepsOf(request.@params)?
                .Sum(step => Math.Max(0L, Declarations.Named(step.command)?.TimeLimitMs ?? 0));
            return TimeSpan.FromMilliseconds(Math.Max(ofSteps ?? command?.TimeLimitMs ?? 0, usual.TotalMilliseconds));
        }

        Outcome Advance()
        {
            try
            {
                return work.Advance(Context);
            }
            catch (Exception error)
            {
                return Outcome.Failure(StackTraces.Explain(error));
            }
        }
    }
}
