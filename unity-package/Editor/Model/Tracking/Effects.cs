using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>What a task has changed, for its answer and its history. The public fields outlive a reload.</summary>
    sealed class Effects
    {
        public const int MostListed = 25;

        /// <summary>Each path once, from its first state to its last.</summary>
        public List<FileState> files = new List<FileState>();

        /// <summary>Objects, settings, and files of which there are no copies.</summary>
        public List<ChangeEntry> seen = new List<ChangeEntry>();

        public UndoMark undo;

        /// <summary>The task may have changed more than is known here.</summary>
        public bool isPartial;

        /// <summary>The blind spots that a script touched, and sentences that the caller must read.</summary>
        public List<string> untracked = new List<string>(), notes = new List<string>();

        /// <summary>The code files that were newer than the code that the task used.</summary>
        public List<string> staleScripts = new List<string>();

        /// <summary>Its Undo step may hold more than edits of assets.</summary>
        public bool mayChangeScenes;

        public bool hasKeptFiles;

        /// <summary>The files that had unsaved changes before the task.</summary>
        public List<string> unsavedBefore = new List<string>();

        /// <summary>Why the task cannot be reverted, if that is known already.</summary>
        public string irreversible;

        /// <summary>The bytes that the answer may spend on its list of changes.</summary>
        public int roomForChanges = int.MaxValue;

        /// <summary>The files that the latest plan may change.</summary>
        internal readonly List<ProjectPath> Planned = new List<ProjectPath>();

        /// <summary>Each file change by itself, with the Undo group that was open, for taking them back.</summary>
        internal readonly List<(int group, List<FileState> states)> Log = new List<(int, List<FileState>)>();

        /// <summary>The task's place in the history. Null between tasks.</summary>
        internal string Entry;

        /// <summary>A step of a batch is running that may have to be rolled back.</summary>
        internal bool IsAtomic;

        /// <summary>The command or step that is being planned ends with its plan.</summary>
        internal bool IsDryRun;

        /// <summary>Why a batch's rollback would leave something of a script's, as a sentence.</summary>
        internal string Unreturnable;

        /// <summary>The assets that had no unsaved changes before a script touched them.</summary>
        internal readonly List<UnityEngine.Object> CleanAssets = new List<UnityEngine.Object>();

        /// <summary>The outermost one.</summary>
        internal UndoStep OpenStep;

        static Effects current;

        Dictionary<string, FileState> filesByPath;
        Dictionary<string, ChangeEntry> seenByKey;

        /// <summary>Between tasks, one that nobody reads.</summary>
        internal static Effects Current { get => current ?? new Effects(); set => current = value; }

        public static CommandException NotAtomic(string action) => new CommandException("not_atomic",
            $"{action} cannot be rolled back. Pass atomic: false, or send it as a task of its own.");

        /// <summary>For what only a step's own plan finds out.</summary>
        public static void RefuseIfAtomic(string action)
        {
            if (Current.IsAtomic) throw NotAtomic(action);
        }

        public void NoteFiles(List<FileState> states)
        {
            Log.Add((Undo.GetCurrentGroup(), states));
            Merge(states);
        }

        public void Merge(IEnumerable<FileState> states)
        {
            filesByPath ??= files.ToDictionary(state => state.path);
            foreach (var state in states)
            {
                if (!filesByPath.TryGetValue(state.path, out var known))
                    files.Add(filesByPath[state.path] = known = new FileState { before = state.before });
                (known.path, known.after) = (state.path, state.after);
            }
        }

        public void Note(ChangeEntry change)
        {
            seenByKey ??= seen.ToDictionary(KeyOf);
            if (!seenByKey.TryGetValue(KeyOf(change), out var known))
            {
                seen.Add(seenByKey[KeyOf(change)] = change);
                return;
            }
            var isCancelled = known.kind == ChangeKind.created && change.kind == ChangeKind.deleted;
            var isExact = known.properties != null && change.properties != null;
            if (change.path != "") known.path = change.path;
            if (known.kind != ChangeKind.created && change.kind != ChangeKind.modified) known.kind = change.kind;
            known.from ??= known.kind == ChangeKind.moved ? change.from : null;
            known.properties = known.kind is ChangeKind.created or ChangeKind.deleted
                ? null
                : PropertyChange.Net(known.properties, change.properties);
            if (!isCancelled && !(isExact && known.kind == ChangeKind.modified && known.properties.Count == 0)) return;
            seenByKey.Remove(KeyOf(known));
            seen.Remove(known);
        }

        public void NoteUndoStep(string name, int group)
        {
            if (undo != null) irreversible = "it waited between its steps, and so made several Undo steps. Use undo";
            undo = new UndoMark { name = name, group = group, inPlayMode = EditorApplication.isPlaying };
        }

        /// <summary>At the task's end, on the main thread.</summary>
        public void Close()
        {
            DiskStamps.EndSaving();
            SceneSwitches.End(Entry);
            undo = UndoMark.AtEndOf(this);
        }

        public void ForgetObjects()
        {
            seen.Clear();
            (seenByKey, undo) = (null, null);
        }

        public List<FileState> ChangedFiles() => files.FindAll(state => state.HasChanged);

        public void NoteUntracked(string what)
        {
            isPartial = true;
            if (!untracked.Contains(what)) untracked.Add(what);
        }

        public void Tell(string sentence)
        {
            if (!notes.Contains(sentence)) notes.Add(sentence);
        }

        /// <summary>An asset's only changed object is listed through its file.</summary>
        public List<ChangeEntry> AllChanges()
        {
            if (files.Count == 0) return seen;
            var ofFiles = ChangeEntry.OfFiles(ChangedFiles());
            var inFiles = seen.Where(change => change.id == null || change.isAsset).ToLookup(change => change.path);
            var merged = new HashSet<ChangeEntry>();
            foreach (var file in ofFiles)
            {
                var parts = inFiles[file.path].ToList();
                var isEdited = file.kind == ChangeKind.modified;
                if (isEdited && parts.Count(part => part.id != null && part.properties != null) > 1) continue;
                merged.UnionWith(parts);
                if (isEdited) file.properties = parts.Select(part => part.properties)
                    .Aggregate(file.properties, PropertyChange.Net);
            }
            return seen.Where(change => !merged.Contains(change)).Concat(ofFiles).ToList();
        }

        /// <summary>For the history. Null if the answer holds it all.</summary>
        public List<object> WholeChanges(List<string> secrets) =>
            AllChanges() is var all && all.Count > 0 && new ChangeListing(all, secrets, roomForChanges).IsCut
                ? new ChangeListing(all, secrets, maxBytes: null).Entries
                : null;

        /// <summary>Adds 'changes', and what a reader must know about that list.</summary>
        public JsonObject Tell(JsonObject envelope, List<string> secrets)
        {
            var all = AllChanges();
            var listing = all.Count == 0 ? null : new ChangeListing(all, secrets, roomForChanges);
            var told = notes.ConvertAll<object>(note => Secrets.Scrub(note, secrets));
            if (listing?.IsCut == true)
                told.Add("unity_history with this id and part 'changes' (CLI: history show ID) has all the changes.");
            return WithStale(envelope, staleScripts).With("changes", listing?.Entries)
                .With("changesOmitted", all.Count > listing?.Entries.Count ? all.Count - listing.Entries.Count : (int?)null)
                .With("changesPartial", isPartial && all.Count + untracked.Count > 0 ? true : (bool?)null)
                .With("untracked", untracked.Count == 0 ? null : untracked.ToList<object>())
                .With("notes", told.Count == 0 ? null : told);
        }

        public static JsonObject WithStale(JsonObject json, List<string> paths) => json
            .With("staleScripts", paths.Count == 0 ? null : paths.Take(MostListed).ToList<object>())
            .With("staleScriptsOmitted", paths.Count > MostListed ? paths.Count - MostListed : (int?)null);

        static string KeyOf(ChangeEntry change) => change.id ?? change.path;
    }
}
