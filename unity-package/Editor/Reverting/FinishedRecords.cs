using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Finds 'finished' records in the history, of the Editor and of offline edits.</summary>
    static class FinishedRecords
    {
        /// <summary>The latest task with this id or entry, or its last repair attempt. Null if there is none.</summary>
        public static JsonObject Of(string id) => Holding(JsonWriter.Write(id))
            .FirstOrDefault(one => one.Text("id") == id || one.Text("retryOf") == id || one.Text("entry") == id);

        /// <summary>The id of the task that left a file as it is now, or null.</summary>
        public static string AuthorOf(string path, string now) => Holding(JsonWriter.Write(path))
            .Where(record => record.Get("files") is List<object>)
            .Select(record => (id: record.Text("id"), file: ((List<object>)record["files"]).OfType<JsonObject>()
                .FirstOrDefault(file => file.Text("path") == path)))
            .Where(found => found.file != null).Take(1)
            .FirstOrDefault(found => FileState.Same(found.file.Text("after"), now)).id;

        /// <summary>A record's envelope, unless it is so large that it is an attachment.</summary>
        public static JsonObject EnvelopeOf(JsonObject record) => record.Get("envelope") as JsonObject;

        // Newest first. Only lines that hold the text are parsed.
        static IEnumerable<JsonObject> Holding(string text)
        {
            if (!Directory.Exists(Folders.History)) return Enumerable.Empty<JsonObject>();
            return Directory.GetFiles(Folders.History, "*.jsonl").OrderByDescending(File.GetLastWriteTimeUtc)
                .SelectMany(file => Enumerable.Reverse(Files.Utf8.GetString(Files.Read(file)).Split('\n')))
                .Where(line => line.Contains(text))
                .Select(Parse)
                .Where(record => record?.Text("type") == "finished" &&
                    Equals(record.Get("v"), (long)Journal.FormatVersion));
        }

        static JsonObject Parse(string line)
        {
            try
            {
                return JsonReader.Parse(line) as JsonObject;
            }
            catch (FormatException)
            {
                return null;
            }
        }
    }
}
