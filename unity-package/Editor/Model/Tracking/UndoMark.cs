using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>What a task left in the Editor's memory. It means something only in that run of Unity.</summary>
    sealed class UndoMark
    {
        const int NoGroup = -1;

        /// <summary>Of its Undo step.</summary>
        public string name;

        public int group;
        public bool inPlayMode;

        /// <summary>Restoring the task's files takes all of it back.</summary>
        public bool assetsOnly;

        /// <summary>The id of an object that undoing the step must bring back.</summary>
        public string deleted;

        /// <summary>The files that it wrote, and whose objects it then changed further.</summary>
        public List<UnsavedFile> unsaved;

        /// <summary>The files into which it also saved edits from before it.</summary>
        public List<string> savedAlong;

        public sealed class UnsavedFile
        {
            public string path;
            public int hash;

            internal bool IsAsLeft => HashOf(path) == hash;

            internal static int HashOf(string path) => ObjectState.Sum(SavedParts.OfFile(path));
        }

        internal bool HasStep => group != NoGroup;

        /// <summary>Null for a task that left only files.</summary>
        public static UndoMark AtEndOf(Effects task)
        {
            if (task.undo == null && task.files.Count == 0) return null;
            var written = WrittenBy(task);
            var savedAlong = task.unsavedBefore.FindAll(written.Contains);
            var unsaved = written.Except(savedAlong).Where(IsUnsaved)
                .Select(path => new UnsavedFile { path = path, hash = UnsavedFile.HashOf(path) }).ToList();
            if (task.undo == null && unsaved.Count + savedAlong.Count == 0) return null;

            var mark = task.undo ?? new UndoMark { name = "", group = NoGroup };
            var (objects, older) = (task.seen.FindAll(change => change.id != null), UnseenEdits.OlderObjectsOf(task));
            var mayHoldMore = mark.HasStep && (older != null || task.mayChangeScenes && task.isPartial);
            mark.assetsOnly = task.files.Exists(state => state.HasChanged) && savedAlong.Count == 0 && !mayHoldMore &&
                objects.TrueForAll(change => written.Contains(change.isAsset ? change.path : change.scene));
            mark.deleted = objects.Find(one => one.kind == ChangeKind.deleted && !one.isAsset)?.id;
            (mark.unsaved, mark.savedAlong) = (OrNull(unsaved), OrNull(savedAlong));
            if (mark.HasStep && task.irreversible == null)
                Fingerprint.Keep(task.Entry, objects.Where(one => !(one.isAsset && written.Contains(one.path))), older);
            return mark;
        }

        public static UndoMark From(JsonObject stored)
        {
            // Version 1 of the history has fingerprints here.
            stored?.Remove("objects");
            return stored == null ? null : Shape.Bind<UndoMark>(stored, "undo");
        }

        static HashSet<string> WrittenBy(Effects task)
        {
            var states = task.ChangedFiles();
            var moves = FileState.Moves(states);
            return new HashSet<string>(states
                .Where(state => !state.IsMeta && state.after != null && state.after != FileState.Folder)
                .Where(state => !moves.Exists(move => ProjectPath.IsWithin(state.path, move.to)))
                .Select(state => PackageFolders.ToAssetPath(state.path)));
        }

        static bool IsUnsaved(string path) =>
            UnsavedChanges.SceneOf(path)?.isDirty ?? UnsavedChanges.IsDirtyAsset(path);

        static List<T> OrNull<T>(List<T> items) => items.Count == 0 ? null : items;
    }
}
