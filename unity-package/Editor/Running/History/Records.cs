using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Reads the history, newest first and no further than the caller goes. Safe on any thread.</summary>
    static class Records
    {
        /// <summary>From the Editor's own files.</summary>
        public static IEnumerable<JsonObject> Latest(int files = int.MaxValue) =>
            Enumerable.Reverse(Journal.Segments()).Take(files).SelectMany(file => In(file, ""));

        /// <summary>The 'finished' records that hold a string anywhere, those of offline edits too.</summary>
        public static IEnumerable<JsonObject> Mentioning(string text) => !Directory.Exists(Folders.History)
            ? Enumerable.Empty<JsonObject>()
            : Directory.GetFiles(Folders.History, "*.jsonl").OrderByDescending(File.GetLastWriteTimeUtc)
                .SelectMany(file => In(file, JsonWriter.Write(text))).Where(IsFinished);

        public static bool IsFinished(JsonObject record) => record.Text("type") == "finished";

        /// <summary>The "request" or "envelope", which is an attachment if it is large. Null if it is gone.</summary>
        public static JsonObject Part(JsonObject record, string name)
        {
            if (!(record.Text(name + "File") is string file)) return record.Get(name) as JsonObject;
            try
            {
                return Files.ReadJson(Attachments.PathOf("attachments/" + Path.GetFileName(file)));
            }
            catch (Exception error) when (Files.IsFault(error) || error is FormatException)
            {
                return null;
            }
        }

        static IEnumerable<JsonObject> In(string file, string needle)
        {
            var bytes = Files.Read(file);
            for (var end = bytes.Length; end > 0;)
            {
                var newline = Array.LastIndexOf(bytes, (byte)'\n', end - 1);
                var line = Files.Utf8.GetString(bytes, newline + 1, end - newline - 1);
                end = newline;
                if (line != "" && line.Contains(needle) && Shape.Unquoted(line) is JsonObject record &&
                    Equals(record.Get("v"), (long)Journal.FormatVersion) && record.Text("entry") != null)
                    yield return record;
            }
        }
    }
}
