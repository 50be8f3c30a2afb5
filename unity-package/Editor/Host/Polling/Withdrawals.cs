using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Honours cancels and timeouts from the polling thread, so also while the main thread is stuck.</summary>
    sealed class Withdrawals
    {
        // A cancel may be listed a moment before its task is.
        static readonly TimeSpan StrayCancelLife = TimeSpan.FromSeconds(5);

        readonly WaitingLine line;
        readonly TaskRunner runner;
        readonly Outbox outbox;
        readonly Approvals approvals;
        Dictionary<string, DateTime> straySince = new Dictionary<string, DateTime>();

        public Withdrawals(WaitingLine line, TaskRunner runner, Outbox outbox, Approvals approvals)
        {
            this.line = line;
            this.runner = runner;
            this.outbox = outbox;
            this.approvals = approvals;
        }

        public void Enforce(HashSet<string> cancels, WaitingTask[] front, DateTime now)
        {
            var running = runner.Current is RunningTask current ? runner.Aside.Append(current).ToArray() : runner.Aside;
            foreach (var task in running)
                if (now >= task.Deadline) task.Context.RequestStop(CancelFile.Timeout);
            foreach (var task in front)
                if (now >= task.Deadline) Withdraw(task, CancelFile.Timeout);
            if (cancels.Count > 0) Cancel(cancels, running, now);
        }

        void Cancel(HashSet<string> cancels, RunningTask[] running, DateTime now)
        {
            var waiting = line.All().Where(task => cancels.Contains(task.Id)).ToLookup(task => task.Id);
            var strays = new Dictionary<string, DateTime>();
            foreach (var id in cancels)
            {
                var reason = CancelFile.Reason(id);
                if (reason == null || approvals.End(id, Outcome.Withdrawn(reason))) continue;
                var started = Array.Find(running, task => task.Task.id == id);
                started?.Context.RequestStop(reason);
                foreach (var task in waiting[id]) Withdraw(task, reason);
                if (started != null || waiting.Contains(id)) continue;
                strays[id] = straySince.TryGetValue(id, out var since) ? since : now;
                if (now - strays[id] > StrayCancelLife) CancelFile.Remove(id);
            }
            straySince = strays;
            cancels.Clear();
        }

        void Withdraw(WaitingTask task, string reason)
        {
            var claimed = line.Claim(task);
            if (claimed == null) return;
            var slowCompile = reason == CancelFile.Timeout ? ExplainCompiling(task) : null;
            outbox.Answer(claimed, slowCompile == null
                ? Outcome.Withdrawn(reason, runner.Current?.Task)
                : Outcome.Unfinished(reason, "no", slowCompile));
        }

        /// <summary>Null unless the task waited for the compiler.</summary>
        string ExplainCompiling(WaitingTask task)
        {
            const string withdrawn = "timeoutMs ran out, and the task was withdrawn.";
            if (runner.Current != null) return null;
            if (runner.Compiler.TimeSpentOn(task.Script) is TimeSpan spent)
                return $"The script had been compiling for {Math.Round(spent.TotalSeconds)} s when {withdrawn} If it " +
                    "nests lambdas deep in calls such as Sum, move the inner ones into functions of their own. " +
                    "Otherwise raise timeoutMs.";
            var ahead = line.Front()
                .FirstOrDefault(one => one.Arrived <= task.Arrived && runner.Compiler.TimeSpentOn(one.Script) != null);
            return ahead == null
                ? null
                : $"The script of {ahead.Id}, which is ahead in the queue, was compiling when {withdrawn} " +
                "Wait for that id, and then send this again.";
        }
    }
}
