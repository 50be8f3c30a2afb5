using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Brings files and folders back to how they were before a change, in the asset database too.</summary>
    static class FileRestore
    {
        public static void Run(IReadOnlyCollection<FileState> states)
        {
            var ordered = states.OrderBy(state => state.path.Length).ToList();
            // Unity is never shown a file and a folder at one path in the same import.
            Remove(ordered.Where(state => state.before == FileState.Folder && new ProjectPath(state.path).IsFile));
            MoveBack(FileState.Moves(states));
            var movedOnDisk = MoveBackOnDisk(ordered.FindAll(MoveMarks.Has));
            Remove(ordered.Where(state =>
                state.before != null && state.before != FileState.Folder && new ProjectPath(state.path).IsFolder));
            Remove(Swapped(ordered));

            var restored = new List<ProjectPath>();
            InOneImport(() =>
            {
                // An asset goes before its .meta file, and takes that along.
                Remove(ordered.Where(state => state.before == null));
                var listings = new PathGuard.Listings();
                restored = OwnersOf(ordered.FindAll(one => movedOnDisk.Contains(one.path) || PutBack(one, listings)));
                foreach (var path in restored.Where(path => path.IsImportable)) AssetDatabase.ImportAsset(path.Asset);
            });
            // Only a refresh takes in settings and manifests, and it would ask about an open scene that has changed.
            var needsRefresh = movedOnDisk.Count > 0 || restored.Exists(path => !path.IsImportable);
            if (needsRefresh && !UnsavedChanges.OpenFiles().Any(DiskStamps.HasChanged)) DiskStamps.Refresh();
        }

        static void InOneImport(Action change)
        {
            AssetDatabase.StartAssetEditing();
            try
            {
                change();
            }
            finally
            {
                AssetDatabase.StopAssetEditing();
            }
        }

        static void Remove(IEnumerable<FileState> states)
        {
            var listings = new PathGuard.Listings();
            foreach (var path in states.Select(state => new ProjectPath(state.path)))
                if (FileState.IsThere(path, listings)) AssetFiles.Remove(path);
        }

        // While such a file has another's GUID, Unity would give that other one a new GUID.
        static IEnumerable<FileState> Swapped(List<FileState> states)
        {
            var changed = states.FindAll(state => state.HasChanged && state.before != null && state.after != null);
            var earlier = new HashSet<string>(changed.Select(state => FileState.KeyOf(state.before)));
            var owners = new HashSet<string>(changed
                .Where(state => state.IsMeta && earlier.Contains(FileState.KeyOf(state.after)))
                .Select(state => ProjectPath.OwnerOf(state.path)));
            return changed.Where(state => owners.Contains(state.path) && new ProjectPath(state.path).IsFile);
        }

        // This keeps what is loaded, such as an open scene. If Unity refuses, the later steps serve.
        static void MoveBack(List<(string from, string to)> moves)
        {
            var imported = moves.Select(move => (earlier: new ProjectPath(move.from), now: new ProjectPath(move.to)))
                .Where(move => move.now.IsImported).ToList();
            if (imported.Count == 0) return;
            var open = UnsavedChanges.OpenFiles()
                .Where(path => imported.Exists(move => ProjectPath.IsWithin(path, move.now.Asset))).ToList();
            InOneImport(() => imported.ForEach(move => AssetDatabase.MoveAsset(move.now.Asset, move.earlier.Asset)));
            open.ForEach(DiskStamps.Forget);
            DiskStamps.NoteUnknown();
        }

        /// <summary>These files have no copy, so nothing is removed until each is back.</summary>
        static HashSet<string> MoveBackOnDisk(List<FileState> marked)
        {
            var (moved, listings) = (new HashSet<string>(), new PathGuard.Listings());
            foreach (var (from, to) in MoveMarks.Pairs(marked))
            {
                var (earlier, now) = (new ProjectPath(from), new ProjectPath(to));
                if (!FileState.IsThere(now, listings) || FileState.IsThere(earlier, listings)) continue;
                Directory.CreateDirectory(earlier.Parent.Full);
                File.Move(now.Full, earlier.Full);
                moved.Add(from);
            }
            listings = new PathGuard.Listings();
            foreach (var state in marked)
                if (FileState.IsThere(new ProjectPath(state.path), listings) != (state.before != null))
                    throw new CommandException("runtime_error", $"The move of '{state.path}' could not be taken " +
                        "back. Move that file by hand, with its .meta file.");
            return moved;
        }

        static bool PutBack(FileState state, PathGuard.Listings listings)
        {
            var path = new ProjectPath(state.path);
            if (state.before == null || MoveMarks.Is(state.before)) return false;
            // The moves have made this folder, which Unity has yet to import.
            if (state.before == FileState.Folder && path.IsFolder) return path.IsImportable && !path.IsImported;
            if (FileState.Same(FileState.Look(path, listings), state.before)) return false;
            Directory.CreateDirectory(state.before == FileState.Folder ? path.Full : path.Parent.Full);
            if (state.before != FileState.Folder)
            {
                // Not File.Copy, which keeps the copy's old time, by which Unity could miss the change.
                using var copy = Attachments.Open(state.before);
                AssetFiles.Write(path, copy);
            }
            return true;
        }

        static List<ProjectPath> OwnersOf(List<FileState> states) => states
            .Select(state => ProjectPath.OwnerOf(state.path)).Distinct()
            .Select(path => new ProjectPath(path)).Where(path => path.Exists && !path.IsHidden).ToList();
    }
}
