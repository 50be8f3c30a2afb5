using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Answers the tasks that the previous Editor started and never finished.</summary>
    static class CrashRecovery
    {
        const string Unapproved = "unapproved";

        public static void AnswerUnfinished(Outbox outbox)
        {
            var cause = Session.IsFirstDomain ? "The Editor crashed or was killed" : "The bridge was updated";
            foreach (var started in Unfinished())
            {
                var task = new ClaimedTask
                {
                    id = started.Text("id"),
                    entry = started.Text("entry"),
                    command = started.Text("command"),
                    retryOf = started.Text("retryOf"),
                    taskSha256 = started.Text("taskSha256"),
                    started = true,
                };
                var outcome = started.Text("type") == Unapproved
                    ? Outcome.Unfinished("interrupted", "no", "The Editor ended before this ran. Send it again.")
                    : Outcome.Interrupted(cause);
                outcome.Effects = KeptFiles.Recover(task.entry);
                outbox.Answer(task, outcome);
            }
        }

        static IEnumerable<JsonObject> Unfinished()
        {
            var open = new Dictionary<string, JsonObject>(StringComparer.Ordinal);
            foreach (var record in Newest().Reverse())
            {
                var entry = record.Text("entry");
                TrackApprovals(record, open);
                if (Records.IsFinished(record)) open.Remove(entry);
                else if (record.Text("id") is string id && TaskFile.IsId(id)) open[entry] = record;
            }
            return open.Values;
        }

        // An approval is open from the answer that names it until a record of its own.
        static void TrackApprovals(JsonObject record, Dictionary<string, JsonObject> open)
        {
            open.Remove(Unapproved + record.Text("id"));
            var error = (record.Get("envelope") as JsonObject)?.Get("error") as JsonObject;
            if (!(error?.Text("approvalId") is string id) || !Approvals.IsId(id)) return;
            open[Unapproved + id] = new JsonObject
            {
                ["type"] = Unapproved,
                ["id"] = id,
                ["entry"] = Session.NextEntry(),
                ["command"] = record.Text("command"),
                ["taskSha256"] = "",
            };
        }

        static IEnumerable<JsonObject> Newest()
        {
            try
            {
                // A failed write begins a new file, and so does a launch that is killed before it has recovered.
                return Records.Latest(files: 3).ToList();
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return Enumerable.Empty<JsonObject>();
            }
        }
    }
}
