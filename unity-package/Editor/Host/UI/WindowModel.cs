using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>All that the window shows and does, with no drawing.</summary>
    sealed class WindowModel
    {
        // A label of more than about 16,000 characters is cut off by IMGUI.
        const int PageChars = 3000, MostWaitingShown = 10, MostApprovalsShown = 10;

        readonly Dictionary<string, int> pages = new Dictionary<string, int>();
        (object, object, object, object, object, bool, int, int, int, int) shown;
        (object, object, int) recentAsOf;
        List<Row> recent;
        EditorSelfTest selfTest;

        static Services Services => Bridge.Services;

        public List<Row> Rows { get; private set; } = new List<Row>();

        /// <summary>Whether the rows are new. While nothing happens it allocates nothing.</summary>
        public bool Refresh()
        {
            var running = Services.Runner.Current;
            var now = ((object)Services, (object)Services.Settings.Known, (object)Services.Approvals.Open,
                (object)running, (object)running?.Context.Progress, Services.Settings.IsStopped, Services.Line.Count,
                Session.TasksClaimed, Services.UserTasks.Answers, Services.UserTasks.Repairs.Version);
            if (now == shown) return false;
            // A task's progress alone does not read the history again.
            var history = ((object)Services, (object)Services.Settings.Known, Services.UserTasks.Answers);
            if (history != recentAsOf) (recent, recentAsOf) = (RecentRows.Read(), history);
            // What needs an answer stands high, where no other task moves it from under the pointer.
            Rows = Header().Concat(Approvals()).Concat(Services.UserTasks.Repairs.Rows(Services.UserTasks))
                .Concat(Running(running)).Concat(Waiting()).Concat(SelfTest()).Concat(recent).ToList();
            shown = now;
            return true;
        }

        public void Do(Action click)
        {
            Controls.AsUser(click);
            shown = default;
            Refresh();
        }

        public void Drop(string[] paths) => Do(() =>
        {
            foreach (var path in paths.Where(UserTasks.IsScript)) Services.UserTasks.RunFile(path);
        });

        IEnumerable<Row> Header()
        {
            var isStopped = Services.Settings.IsStopped;
            var state = isStopped ? "Stopped" : Services.Runner.Current == null ? "Ready" : "Busy";
            yield return new Row($"{state}. Requests: {Session.TasksClaimed}", Row.Look.Heading)
                .With("Start", Controls.Start, isStopped)
                .With("Stop", Controls.Stop, !isStopped)
                .With("Restart", Controls.Restart)
                .With("Self Test", () => selfTest = new EditorSelfTest(Services.UserTasks));
            yield return new Row("Drop .cs files here to run them.").With("Run Task...", BridgeMenu.PickAndRun);

            var settings = Services.Settings.Known;
            if (settings.Fault != null)
                yield return new Row($"{settings.Fault} Only reads run until you choose again.", Row.Look.Box);
            yield return Row.ChoiceOf("Mode", settings.Mode, Controls.SetMode);
            yield return Row.ChoiceOf("Profile", settings.Profile, Controls.SetProfile);
            foreach (var entry in settings.Allow)
                yield return new Row($"May destroy work in auto mode: {entry}")
                    .With("Remove", () => Controls.SetAllowed(entry, false));
        }

        IEnumerable<Row> Approvals()
        {
            var open = Services.Approvals.Open;
            if (open.Length == 0) pages.Clear();
            else yield return new Row($"Waiting for your approval: {open.Length}", Row.Look.Heading);
            foreach (var approval in open.Take(MostApprovalsShown))
            {
                var (id, text) = (approval.id, approval.text);
                var expires = approval.expires.ToLocalTime().ToString("T", CultureInfo.CurrentCulture);
                var origin = approval.origin == null ? "" : $" from {Bounded.Text(approval.origin, 40)}";
                yield return new Row($"{approval.command}{origin}, until {expires} ({id})")
                    .With("Approve", () => Services.Approvals.Approve(id))
                    .With("Deny", () => Services.Approvals.Deny(id));

                pages.TryGetValue(id, out var page);
                var (start, count) = (page * PageChars, (text.Length - 1) / PageChars + 1);
                if (count > 1)
                    yield return new Row($"This request is long: page {page + 1} of {count}.")
                        .With("Previous", () => pages[id] = page - 1, page > 0)
                        .With("Next", () => pages[id] = page + 1, page + 1 < count);
                yield return new Row(text.Substring(start, Math.Min(PageChars, text.Length - start)), Row.Look.Box);
            }
        }

        static IEnumerable<Row> Running(RunningTask running)
        {
            if (running == null) yield break;
            yield return new Row($"Running {running.Task.command} ({running.Task.id})", Row.Look.Heading)
                .With("Cancel", () => running.Context.RequestStop(CancelFile.Cancelled));
            if (running.Context.Progress is JsonObject progress)
                yield return new Row(progress.Text("message") ?? "", Row.Look.Progress)
                    { Fraction = progress.Get("fraction") as float? ?? 0 };
        }

        static IEnumerable<Row> Waiting()
        {
            var front = Services.Line.Front();
            if (front.Length > 0) yield return new Row($"In the queue: {Services.Line.Count}", Row.Look.Heading);
            foreach (var task in front.Take(MostWaitingShown))
                yield return new Row($"{Bounded.Text(task.File?.Request?.command, 60)} ({task.Id})".TrimStart())
                    .With("Cancel", () => Controls.Cancel(task.Id));
        }

        IEnumerable<Row> SelfTest()
        {
            if (selfTest == null) yield break;
            yield return new Row("Self Test", Row.Look.Heading).With("Hide", () => selfTest = null);
            foreach (var line in selfTest.Lines()) yield return new Row(line);
        }
    }
}
