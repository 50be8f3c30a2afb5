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

        /// <summary>Objects, and the files that a script was seen to change, of which there are no copies.</summary>
        public List<ChangeEntry> seen = new List<ChangeEntry>();

        public UndoMark undo;

        /// <summary>The task may have changed more than is known here.</summary>
        public bool isPartial;

        /// <summary>The blind spots that a script touched, and sentences that the caller must read.</summary>
        public List<string> untracked = new List<string>(), notes = new List<string>();

        /// <summary>Its Undo step may hold more than edits of assets.</summary>
        public bool mayChangeScenes;

        public bool hasKeptFiles;

        /// <summary>The files that had unsaved changes before the task.</summary>
        public List<string> unsavedBefore = new List<string>();

        /// <summary>Why the task cannot be reverted, if that is known already.</summary>
        public string irreversible;

        /// <summary>The files that the latest plan may change.</summary>
        internal readonly List<ProjectPath> Planned = new List<ProjectPath>();

        /// <summary>Each file change by itself, with the Undo group that was open, for taking them back.</summary>
        internal readonly List<(int group, List<FileState> states)> Log = new List<(int, List<FileState>)>();

        /// <summary>The task's place in the history. Null between tasks.</summary>
        internal string Entry;

        /// <summary>A step of a batch is running that may have to be rolled back.</summary>
        internal bool IsAtomic;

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
            if (known.kind == ChangeKind.created && change.kind == ChangeKind.deleted)
            {
                seenByKey.Remove(KeyOf(known));
                seen.Remove(known);
            }
            if (change.path != "") known.path = change.path;
            if (known.kind != ChangeKind.created && change.kind != ChangeKind.modified) known.kind = change.kind;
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

        /// <summary>Safe on any thread.</summary>
        public void NoteUntracked(string what)
        {
            isPartial = true;
            lock (untracked)
                if (!untracked.Contains(what)) untracked.Add(what);
        }

        public void Tell(string sentence)
        {
            if (!notes.Contains(sentence)) notes.Add(sentence);
        }

        public List<ChangeEntry> AllChanges()
        {
            if (files.Count == 0) return seen;
            // An asset's object is listed through its file.
            var ofFiles = ChangeEntry.OfFiles(ChangedFiles());
            var paths = new HashSet<string>(ofFiles.Select(change => change.path));
            return seen.Where(change => change.id != null && !change.isAsset || !paths.Contains(change.path))
                .Concat(ofFiles).ToList();
        }

        /// <summary>For the history. Null if the answer holds it all.</summary>
        public List<object> WholeChanges(List<string> secrets)
        {
            var all = AllChanges();
            return all.Count <= MostListed ? null : all.ConvertAll<object>(change => Secrets.Scrub(change.ToJson(), secrets));
        }

        /// <summary>Adds 'changes', and what a reader must know about that list.</summary>
        public JsonObject Tell(JsonObject envelope, List<string> secrets)
        {
            var all = AllChanges();
            if (all.Count == 0) return envelope;
            var listed = all.Take(MostListed).Select(change => Secrets.Scrub(change.ToJson(), secrets));
            return envelope.With("changes", listed.ToList())
                .With("changesOmitted", all.Count > MostListed ? all.Count - MostListed : (int?)null)
                .With("changesPartial", isPartial ? true : (bool?)null);
        }

        static string KeyOf(ChangeEntry change) => change.id ?? change.path;
    }
}
