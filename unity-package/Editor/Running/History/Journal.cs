using System;
using System.Globalization;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Appends to the history (docs/reference/stored-formats.md). Safe on any thread.</summary>
    sealed class Journal
    {
        public const int FormatVersion = 2;

        const string Prefix = "editor-", Extension = ".jsonl";
        const int SegmentBytes = 1024 * 1024, MostInlineRequestChars = 32 * 1024;

        readonly object gate = new object();
        string segment;
        FileStream stream;
        int openTasks;

        /// <param name="segment">The file that this Editor wrote before a reload, if any.</param>
        public Journal(string segment) => this.segment = segment;

        /// <summary>Oldest first.</summary>
        public static string[] Segments() => Directory.Exists(Folders.History)
            ? Directory.GetFiles(Folders.History, Prefix + "*" + Extension).OrderBy(NumberOf).ToArray()
            : Array.Empty<string>();

        /// <summary>Throws unless the record has reached the operating system.</summary>
        public void RecordStarted(ClaimedTask task)
        {
            lock (gate)
            {
                Append(WithRequest(Record("started", task), task.File));
                task.started = true;
                openTasks++;
            }
        }

        public void RecordFinished(ClaimedTask task, string envelope, Effects effects)
        {
            lock (gate)
            {
                var record = Record("finished", task);
                if (effects != null) RecordedEffects.AddTo(record, effects, task.secrets);
                if (!task.started) WithRequest(record, task.File);
                Append(Records.WithPart(record, "envelope", envelope));
                if (task.started && openTasks > 0) openTasks--;
            }
        }

        /// <summary>Counts a task that started before a reload.</summary>
        public void CarryOver()
        {
            lock (gate) openTasks++;
        }

        public string Close()
        {
            lock (gate)
            {
                stream?.Dispose();
                stream = null;
                return segment;
            }
        }

        static JsonObject Record(string type, ClaimedTask task) => new JsonObject
        {
            ["v"] = FormatVersion,
            ["type"] = type,
            ["id"] = task.id,
            ["entry"] = task.entry,
            ["at"] = DateTime.UtcNow,
            ["command"] = task.command,
            ["taskSha256"] = task.RecordedSha256,
        }.With("retryOf", task.retryOf);

        static JsonObject WithRequest(JsonObject record, TaskFile file)
        {
            if (file == null) return record;
            if (file.Json != null)
                return Records.WithPart(record, "request", JsonWriter.Write(file.Json), MostInlineRequestChars);
            return file.Bytes?.Length > 0 ? record.With("taskFile", Attachments.Store(file.Bytes, ".txt")) : record;
        }

        void Append(JsonObject record)
        {
            var line = Files.Utf8.GetBytes(JsonWriter.Write(record) + "\n");
            try
            {
                OpenSegment();
                stream.Write(line, 0, line.Length);
                stream.Flush();
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                // The line may be torn, so nothing more goes after it.
                if (stream != null && stream.Length > 0) segment = null;
                Close();
                throw;
            }
        }

        // A task's two records share a file, unless a crash or a full disk comes between.
        void OpenSegment()
        {
            var isFull = stream != null && openTasks == 0 && stream.Position >= SegmentBytes;
            if (isFull || !File.Exists(segment))
            {
                Close();
                Directory.CreateDirectory(Folders.History);
                var number = (NumberOf(Segments().LastOrDefault()) + 1).ToString("D6", CultureInfo.InvariantCulture);
                segment = Path.Combine(Folders.History, Prefix + number + Extension);
            }
            stream ??= Files.Open(segment, FileMode.Append, FileAccess.Write);
        }

        static long NumberOf(string path) =>
            path != null && long.TryParse(Path.GetFileNameWithoutExtension(path)[Prefix.Length..], out var n) ? n : 0;
    }
}
