using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace DSH.UnityBridge
{
    /// <summary>One reading of a task file: its request, or why it has none.</summary>
    sealed class TaskFile
    {
        public const int MaxBytes = 8 * 1024 * 1024;

        // File names end at 255 bytes, and those of a result and of a claimed task are longer than the id.
        static readonly int MaxIdBytes = Math.Clamp(Files.MostPathChars - Folders.Claimed.Length - 30, 24, 200);
        static readonly int ShortenedIdChars = MaxIdBytes * 64 / 200;

        // Unless the mark is its own, StreamReader swaps it for a lenient encoding on meeting one.
        static readonly Encoding StrictUtf8 = new UTF8Encoding(true, throwOnInvalidBytes: true);

        long length;

        /// <summary>Null when the file is too large or cannot be read.</summary>
        public byte[] Bytes { get; private set; }

        /// <summary>The request as it was written, valid or not, but for what may be secret.</summary>
        public JsonObject Json { get; private set; }

        public bool MayHoldSecret { get; private set; }

        public List<string> SecretValues { get; } = new List<string>();
        public TaskRequest Request { get; private set; }
        public CommandException Fault { get; private set; }

        /// <summary>The fault may only mean that its writer has not finished.</summary>
        public bool LooksUnfinished { get; private set; }

        public bool IsScript { get; private set; }

        public static bool IsTaskName(string name) =>
            name[0] != '.' && (HasExtension(name, ".json") || HasExtension(name, ".cs"));

        public static bool IsId(string id) => id != "" && id[0] != '.' &&
            id.IndexOfAny(Path.GetInvalidFileNameChars()) < 0 && Files.Utf8.GetByteCount(id) <= MaxIdBytes;

        /// <summary>A name that is too long is refused under its beginning.</summary>
        public static string IdOf(string name)
        {
            if (!IsTooLong(name)) return Path.GetFileNameWithoutExtension(name);
            return name[..(char.IsLowSurrogate(name[ShortenedIdChars]) ? ShortenedIdChars - 1 : ShortenedIdChars)];
        }

        static bool IsTooLong(string path) =>
            Files.Utf8.GetByteCount(Path.GetFileNameWithoutExtension(path)) > MaxIdBytes;

        public static bool HasExtension(string name, string extension) =>
            name.EndsWith(extension, StringComparison.OrdinalIgnoreCase);

        public static TaskFile Read(string path)
        {
            var file = Load(path);
            if (IsTooLong(path)) file.Refuse($"The task file's name is over {MaxIdBytes} bytes long. Shorten it.");
            if (file.Bytes == null) return file;
            file.Interpret(Path.GetFileName(path));
            if (file.Json == null) file.HideIfSecret(path);
            return file;
        }

        public static TaskFile Of(string json)
        {
            var file = new TaskFile();
            file.Bind(JsonReader.Parse(json));
            return file;
        }

        public bool IsStillAt(string path)
        {
            var now = Load(path);
            // A virus scanner likes to hold a file that has just been renamed.
            if (now.LooksUnfinished) return Bytes == null || Bytes.Length == now.length;
            if (Bytes == null || now.Bytes == null) return Bytes == now.Bytes;
            return Bytes.AsSpan().SequenceEqual(now.Bytes);
        }

        public void Refuse(string message) => Fault = new CommandException("invalid_task", message);

        static TaskFile Load(string path)
        {
            var length = -1L;
            try
            {
                length = new FileInfo(path).Length;
                if (length <= MaxBytes) return new TaskFile { Bytes = Files.Read(path) };
                var message = $"The task file has {length} bytes; the limit is {MaxBytes}. " +
                    "Put the data in a file of its own and let the task read it.";
                return new TaskFile { Fault = new CommandException("too_large", message) };
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return new TaskFile { length = length }.Unfinished($"The task file cannot be read: {error.Message}");
            }
        }

        void Interpret(string name)
        {
            const string saveAgain = "Save it as UTF-8, or as UTF-16 with a byte order mark.";
            try
            {
                var text = new StreamReader(new MemoryStream(Bytes), StrictUtf8, true).ReadToEnd();
                IsScript = HasExtension(name, ".cs");
                if (string.IsNullOrWhiteSpace(text)) Unfinished("The task file is empty. Write the task into it.");
                else if (text.Contains('\0')) Unfinished($"The task file holds NUL bytes. {saveAgain}");
                else Bind(IsScript ? TaskRequest.ForScript(name, text) : JsonReader.Parse(text));
            }
            catch (DecoderFallbackException)
            {
                Unfinished($"The task file is not UTF-8 text. {saveAgain}");
            }
            catch (FormatException error)
            {
                Unfinished($"The task file is not valid JSON: {error.Message}.");
            }
        }

        void Bind(object json)
        {
            try
            {
                var declared = Secrets.Hide(json, SecretValues) as JsonObject;
                Json = UndeclaredParams.Hide(declared);
                MayHoldSecret = SecretValues.Count > 0 || Json != declared;
                Request = Shape.Bind<TaskRequest>(json, "");
            }
            catch (CommandException error)
            {
                const string example = "{\"command\": \"status\", \"params\": {}}";
                Fault = new CommandException("invalid_task", $"{error.Message} A task looks like {example}.");
            }
        }

        // The history keeps a file that is no JSON object whole, in whatever encoding it has.
        void HideIfSecret(string name)
        {
            var text = Files.Utf8.GetString(Bytes).Replace("\0", "");
            MayHoldSecret = Secrets.AreNamedIn(text) || !HasExtension(name, ".cs") && UndeclaredParams.MayBeIn(text);
            if (MayHoldSecret) Json = new JsonObject { ["params"] = Secrets.Mask };
        }

        TaskFile Unfinished(string message)
        {
            Refuse(message);
            LooksUnfinished = true;
            return this;
        }
    }
}
