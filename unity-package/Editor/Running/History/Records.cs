using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Reads the history, newest first and no further than the caller goes. Safe on any thread.</summary>
    static class Records
    {
        /// <summary>From the Editor's own files. A long list of 'files' is not read, and is null.</summary>
        public static IEnumerable<JsonObject> Latest(int files = int.MaxValue) =>
            Enumerable.Reverse(Journal.Segments()).Take(files).SelectMany(LinesOf).Select(Parse)
                .Where(record => record != null);

        /// <summary>The 'finished' records of any writer that hold a string, in their 'files' too.</summary>
        public static IEnumerable<JsonObject> Mentioning(string text)
        {
            if (!Directory.Exists(Folders.History)) yield break;
            var needle = JsonWriter.Write(text);
            var segments = Directory.GetFiles(Folders.History, "*.jsonl").OrderByDescending(File.GetLastWriteTimeUtc);
            foreach (var line in segments.SelectMany(LinesOf))
            {
                var isNamed = line.Contains(needle);
                if (!isNamed && !line.Contains("\"filesFile\"")) continue;
                if (!(Parse(line) is JsonObject record) || !IsFinished(record)) continue;
                var files = Attached(record, "files");
                if (!isNamed && files?.Contains(needle) != true) continue;
                yield return record.With("files", Shape.Unquoted(files) as List<object>);
            }
        }

        public static bool IsFinished(JsonObject record) => record.Text("type") == "finished";

        /// <summary>The "request" or "envelope", which is an attachment if it is large. Null if it is gone.</summary>
        public static JsonObject Part(JsonObject record, string name) => ValueOf(record, name) as JsonObject;

        /// <summary>Every change of a finished task, however many. Null if they are not all known.</summary>
        public static List<object> ChangesOf(JsonObject record)
        {
            if (ValueOf(record, "changes") is List<object> whole) return whole;
            var envelope = Part(record, "envelope");
            return envelope == null || envelope.ContainsKey("changesOmitted")
                ? null
                : envelope.Get("changes") as List<object> ?? new List<object>();
        }

        public static object ValueOf(JsonObject record, string name) =>
            record.Get(name) ?? Shape.Unquoted(Attached(record, name));

        /// <summary>Adds a value, which becomes a compressed attachment if it is large.</summary>
        public static JsonObject WithPart(JsonObject record, string name, string json,
            int mostInlineChars = Attachments.LeastCompressedBytes) => json.Length <= mostInlineChars
            ? record.With(name, new JsonWriter.Raw(json))
            : record.With(name + "File", Attachments.StoreJson(json));

        /// <summary>Null for a damaged line, and for one of a later format.</summary>
        public static JsonObject Parse(string line)
        {
            if (!(Shape.Unquoted(line) is JsonObject record) || record.Text("entry") == null) return null;
            if (record.ContainsKey("filesFile")) record["files"] = null;
            return record.Get("v") is long version && version <= Journal.FormatVersion ? record : null;
        }

        public static IEnumerable<string> LinesOf(string file)
        {
            var bytes = Files.Read(file);
            for (var end = bytes.Length; end > 0;)
            {
                var newline = Array.LastIndexOf(bytes, (byte)'\n', end - 1);
                if (end > newline + 1) yield return Files.Utf8.GetString(bytes, newline + 1, end - newline - 1);
                end = newline;
            }
        }

        static string Attached(JsonObject record, string name) => record.Text(name + "File") is string file
            ? Attachments.ReadText("attachments/" + Path.GetFileName(file))
            : null;
    }
}
