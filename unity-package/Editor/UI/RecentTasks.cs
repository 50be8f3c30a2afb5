using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>A finished task, as the history has it.</summary>
    sealed class RecentTask
    {
        public JsonObject Finished, First;

        public string Entry => Finished.Text("entry");
        public string Command => Finished.Text("command");
        public JsonObject Envelope => Part(Finished, "envelope") ?? new JsonObject();
        public JsonObject Request => Part(First ?? Finished, "request");

        static JsonObject Part(JsonObject record, string name)
        {
            if (!(record.Text(name + "File") is string file)) return record.Get(name) as JsonObject;
            try
            {
                record[name] = Files.ReadJson(Attachments.PathOf("attachments/" + Path.GetFileName(file)));
            }
            catch (Exception error) when (Files.IsFault(error) || error is FormatException)
            {
                // The user may prune the history at any time.
            }
            record.Remove(name + "File");
            return Part(record, name);
        }
    }

    /// <summary>Reads the end of the history, so that the list costs tasks nothing and outlives the Editor.</summary>
    static class RecentTasks
    {
        const int Most = 15, MostSegments = 3;

        /// <summary>Newest first.</summary>
        public static List<RecentTask> Read()
        {
            var tasks = new List<RecentTask>();
            foreach (var record in Segments().SelectMany(Backwards))
            {
                if (record.Text("type") != "finished")
                {
                    var task = tasks.Find(each => each.Entry == record.Text("entry"));
                    if (task != null) task.First = record;
                }
                else if (tasks.Count == Most) break;
                else if (record.Text("entry") != null) tasks.Add(new RecentTask { Finished = record });
            }
            return tasks;
        }

        static IEnumerable<string> Segments() => Directory.Exists(Folders.History)
            ? Directory.GetFiles(Folders.History, "editor-*.jsonl")
                .OrderByDescending(path => path, StringComparer.Ordinal).Take(MostSegments)
            : Enumerable.Empty<string>();

        static IEnumerable<JsonObject> Backwards(string segment)
        {
            var bytes = Files.Read(segment);
            for (var end = bytes.Length; end > 0;)
            {
                var newline = Array.LastIndexOf(bytes, (byte)'\n', end - 1);
                var line = Files.Utf8.GetString(bytes, newline + 1, end - newline - 1);
                end = newline;
                if (line != "" && Shape.Unquoted(line) is JsonObject record &&
                    Equals(record.Get("v"), (long)Journal.FormatVersion))
                    yield return record;
            }
        }
    }
}
