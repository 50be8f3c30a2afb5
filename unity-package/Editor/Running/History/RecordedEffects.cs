using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>A task's effects as members of its 'finished' record (docs/reference/stored-formats.md).</summary>
    static class RecordedEffects
    {
        public static void AddTo(JsonObject record, Effects effects, List<string> secrets)
        {
            if (effects.WholeChanges(secrets) is List<object> changes)
                Records.WithPart(record, "changes", JsonWriter.Write(changes));
            var states = effects.ChangedFiles();
            if (states.Count == 0 && effects.undo == null && effects.irreversible == null) return;
            var files = states.Where(state => CopyOf(state.before) != null || CopyOf(state.after) != null)
                .Select(state => new JsonObject
                {
                    ["path"] = state.path, ["before"] = CopyOf(state.before), ["after"] = CopyOf(state.after),
                });
            var made = states.Where(state => state.after == FileState.Folder).Select(state => state.path).ToList();
            var removed = states.Where(state => state.before == FileState.Folder).Select(state => state.path).ToList();
            var folders = new JsonObject { ["made"] = JsonValues.From(made), ["removed"] = JsonValues.From(removed) };
            if (states.Count > 0) Records.WithPart(record, "files", JsonWriter.Write(files.ToList<object>()));
            record.With("folders", made.Count + removed.Count == 0 ? null : folders)
                .With("undo", JsonValues.From(effects.undo))
                .With("partial", effects.isPartial ? true : (bool?)null)
                .With("irreversible", effects.irreversible);
        }

        /// <summary>What an offline edit set out to change. One that was killed, or failed, has no more.</summary>
        public static JsonObject PlanOf(string name) => !Directory.Exists(Folders.History)
            ? null
            : Directory.GetFiles(Folders.History, "offline-*.jsonl")
                .SelectMany(Records.LinesOf).Where(line => line.Contains(name)).Select(Records.Parse)
                .Where(record => record?.Text("id") == name || record?.Text("entry") == name)
                .Select(record => Records.Part(record, "planned")).FirstOrDefault(plan => plan != null);

        /// <summary>The files and folders of a record, with their paths and copies checked.</summary>
        public static List<FileState> FilesOf(JsonObject record)
        {
            var (states, listings) = (new Dictionary<string, FileState>(), new PathGuard.Listings());
            FileState At(string path)
            {
                if (!string.Equals(PathGuard.Writable(path ?? "", listings, isRecorded: true).Relative, path,
                        System.StringComparison.OrdinalIgnoreCase))
                    throw Damaged(path);
                return states.TryGetValue(path, out var known) ? known : states[path] = new FileState { path = path };
            }

            if (record.Text("filesFile") is string list && record.Get("files") == null) throw Damaged(list);
            foreach (var file in Items(record, "files").OfType<JsonObject>())
            {
                var state = At(file.Text("path"));
                (state.before, state.after) = (Checked(file.Text("before")), Checked(file.Text("after")));
            }
            var folders = record.Get("folders") as JsonObject;
            foreach (var path in Items(folders, "made")) At(path as string).after = FileState.Folder;
            foreach (var path in Items(folders, "removed")) At(path as string).before = FileState.Folder;
            return states.Values.ToList();
        }

        static IEnumerable<object> Items(JsonObject owner, string name) =>
            owner?.Get(name) as List<object> ?? Enumerable.Empty<object>();

        static string CopyOf(string state) => state == FileState.Folder ? null : state;

        static string Checked(string copy) =>
            copy == null || Regex.IsMatch(copy, @"^(attachments|moved)/\w[\w.-]*$") ? copy : throw Damaged(copy);

        static CommandException Damaged(string part) =>
            new CommandException("not_revertible", $"The task's record in the history is damaged, at '{part}'.");
    }
}
