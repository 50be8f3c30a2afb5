using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>The window's list of recent results.</summary>
    static class RecentRows
    {
        const int MostOutcomeChars = 140;

        public static IEnumerable<Row> Read()
        {
            try
            {
                var rows = RecentTasks.Read().ConvertAll(RowOf);
                return rows.Count == 0 ? rows : rows.Prepend(new Row("Recent", Row.Look.Heading));
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return new[] { new Row($"The history cannot be read: {error.Message}", Row.Look.Box) };
            }
        }

        static Row RowOf(RecentTask task)
        {
            var (envelope, request) = (task.Envelope, task.Request);
            var error = envelope.Get("error") as JsonObject;
            var outcome = ConsoleReport.Outcome(envelope, MostOutcomeChars).Replace('\n', ' ');
            var entry = error?.Text("code") == "mode_forbidden" ? error.Text("allow") : null;
            var services = Bridge.Services;
            var command = Bounded.Text(task.Command, 60);
            // It is run by approving it, where the person sees what it does.
            if (error?.Text("code") == "mode_restricted") return new Row($"{command} asked for approval");
            return new Row($"{command} {(error == null ? "succeeded" : "failed")}: {outcome}")
                .With("Always Allow", () => Controls.SetAllowed(entry, true),
                    entry != null && !services.Settings.Known.Allows(entry))
                .With("Run Again", () => services.UserTasks.Run(Again(request)), CanRunAgain(task))
                // An id may have been used again since.
                .With("Revert", () => services.UserTasks.Revert(task.Entry), Reversal.LooksRevertible(task.Finished));
        }

        // After a restart, an object's id may mean another object.
        static bool CanRunAgain(RecentTask task) => task.Request?.Text("command") != null &&
            (task.Entry.StartsWith(Session.Id, StringComparison.Ordinal) || !MayHoldId(task.Request.Get("params"), ""));

        // As in src/history/again.ts.
        static bool MayHoldId(object json, string name) => json switch
        {
            JsonObject members => members.Any(member => MayHoldId(member.Value, member.Key)),
            List<object> items => items.Exists(item => MayHoldId(item, name)),
            string text => Regex.IsMatch(text, "^-?[0-9]+$") && !(name is "name" or "content" or "code" or "source"),
            long _ => name is "target" or "targets" or "parent" or "id",
            _ => false,
        };

        static JsonObject Again(JsonObject request) => new JsonObject { ["command"] = request.Text("command") }
            .With("params", request.Get("params"))
            .With("dryRun", request.Get("dryRun"));
    }
}
