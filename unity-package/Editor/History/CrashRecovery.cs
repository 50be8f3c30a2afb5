using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>Answers the tasks that the previous Editor started and never finished.</summary>
    static class CrashRecovery
    {
        public static void AnswerUnfinished(Outbox outbox)
        {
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
                outbox.Answer(task, Outcome.Interrupted("The Editor crashed or was killed"));
            }
        }

        static IEnumerable<JsonObject> Unfinished()
        {
            var open = new Dictionary<string, JsonObject>(StringComparer.Ordinal);
            foreach (var line in NewestLines())
            {
                var record = Parse(line);
                if (!(record?.Text("entry") is string entry) || !Equals(record.Get("v"), (long)Journal.FormatVersion))
                    continue;
                if (record.Text("type") == "finished") open.Remove(entry);
                else if (record.Text("id") is string id && id.IndexOfAny(new[] { '/', '\\' }) < 0) open[entry] = record;
            }
            return open.Values;
        }

        static string[] NewestLines()
        {
            try
            {
                var segment = Journal.NewestSegment();
                return segment == null ? Array.Empty<string>() : Files.Utf8.GetString(Files.Read(segment)).Split('\n');
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return Array.Empty<string>();
            }
        }

        static JsonObject Parse(string line)
        {
            try
            {
                return line == "" ? null : JsonReader.Parse(line) as JsonObject;
            }
            catch (FormatException)
            {
                return null;
            }
        }
    }
}
