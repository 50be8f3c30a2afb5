using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Lists the running task's copies on disk, so that a crash does not leave them without names.</summary>
    static class KeptFiles
    {
        static readonly string List = Path.Combine(Folders.Cache, "kept-files.jsonl");
        static readonly object Gate = new object();

        /// <summary>Safe on any thread.</summary>
        public static void Note(List<FileState> states)
        {
            var effects = Effects.Current;
            if (effects.Entry == null || states.Count == 0) return;
            var line = new JsonObject { ["entry"] = effects.Entry, ["files"] = JsonValues.From(states) };
            FileChange.Explaining("list the copies of the files", () =>
            {
                Directory.CreateDirectory(Folders.Cache);
                lock (Gate)
                {
                    var mode = effects.hasKeptFiles ? FileMode.Append : FileMode.Create;
                    using var stream = Files.Open(List, mode, FileAccess.Write);
                    stream.Write(Files.Utf8.GetBytes(JsonWriter.Write(line) + "\n"));
                    return effects.hasKeptFiles = true;
                }
            });
        }

        /// <summary>What a task that crashed had kept, against what is there now.</summary>
        public static Effects Recover(string entry)
        {
            var effects = new Effects { isPartial = true };
            try
            {
                var lines = File.ReadLines(List).Select(line => JsonReader.Parse(line) as JsonObject);
                foreach (var line in lines.Where(line => line?.Text("entry") == entry))
                {
                    var states = Shape.Bind<List<FileState>>(line.Get("files"), "files");
                    MoveMarks.GiveWayTo(states, effects);
                    effects.Merge(states);
                }
            }
            catch (Exception error) when (Files.IsFault(error) || error is FormatException)
            {
                // No list, or a torn last line, whose change had not begun.
            }
            foreach (var state in effects.files) state.after = FileState.OrUnknown(() => Now(state));
            return effects;
        }

        // Recovery runs on the polling thread, where a ProjectPath cannot be made.
        static string Now(FileState state)
        {
            var path = Path.Combine(Folders.Project, state.path);
            return Directory.Exists(path) ? FileState.Folder
                : MoveMarks.Has(state) ? MoveMarks.After(state, File.Exists(path))
                : File.Exists(path) ? Attachments.StoreFile(path) : null;
        }
    }
}
