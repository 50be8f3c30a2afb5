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
            foreach (var (from, to) in FileState.Moves(states)) MoveBack(new ProjectPath(to), new ProjectPath(from));

            var (ordered, listings) = (states.OrderBy(state => state.path.Length).ToList(), new PathGuard.Listings());
            // An asset goes before its .meta file, and takes that along.
            foreach (var state in ordered)
            {
                var path = new ProjectPath(state.path);
                var isInTheWay = state.before == null || path.IsFolder != (state.before == FileState.Folder);
                if (isInTheWay && FileState.IsThere(path, listings)) AssetFiles.Remove(path);
            }
            listings = new PathGuard.Listings();
            Import(ordered.Where(state => PutBack(state, listings)).Select(state => state.path).ToList());
        }

        // Unlike a copy, this keeps what is loaded, such as an open scene. If Unity refuses, the copy serves.
        static void MoveBack(ProjectPath now, ProjectPath earlier)
        {
            if (!now.IsImported) return;
            var open = UnsavedChanges.OpenFiles().Where(path => ProjectPath.IsWithin(path, now.Asset)).ToList();
            AssetDatabase.MoveAsset(now.Asset, earlier.Asset);
            open.ForEach(DiskStamps.Forget);
            DiskStamps.NoteUnknown();
        }

        static bool PutBack(FileState state, PathGuard.Listings listings)
        {
            var path = new ProjectPath(state.path);
            if (state.before == null || FileState.Same(FileState.Look(path, listings), state.before)) return false;
            Directory.CreateDirectory(state.before == FileState.Folder ? path.Full : path.Parent.Full);
            if (state.before != FileState.Folder)
            {
                // Not File.Copy, which keeps the copy's old time, by which Unity could miss the change.
                using var copy = Files.Open(Attachments.PathOf(state.before), FileMode.Open, FileAccess.Read);
                AssetFiles.Write(path, copy);
            }
            return true;
        }

        static void Import(List<string> restored)
        {
            var owners = restored.Select(path => new ProjectPath(path).Owner.Relative).Distinct()
                .Select(path => new ProjectPath(path)).Where(path => path.Exists && !path.IsHidden).ToList();
            foreach (var path in owners.Where(path => path.IsImportable)) AssetDatabase.ImportAsset(path.Asset);
            // Only a refresh takes in settings and manifests, and it would ask about an open scene that has changed.
            if (owners.Exists(path => !path.IsImportable) && !UnsavedChanges.OpenFiles().Any(DiskStamps.HasChanged))
                AssetDatabase.Refresh();
        }
    }
}
