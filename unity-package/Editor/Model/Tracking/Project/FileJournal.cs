using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>The files that a script changes: it has them copied first, puts them back, and lists them.</summary>
    sealed class FileJournal
    {
        const string Elsewhere = "files outside Assets, Packages and ProjectSettings";
        const int MostNamed = 5;

        public readonly ScriptPaths Paths = new ScriptPaths();
        public readonly FileCopies Copies = new FileCopies();

        readonly Transaction transaction;
        readonly DateTime began = DateTime.UtcNow;
        readonly ConcurrentDictionary<string, string> stampsElsewhere = new ConcurrentDictionary<string, string>();
        readonly ConcurrentQueue<string> broughtIn = new ConcurrentQueue<string>();
        readonly Dictionary<string, ChangeEntry> unseen = new Dictionary<string, ChangeEntry>();
        readonly HashSet<string> stayingSaved = new HashSet<string>();

        public FileJournal(Transaction transaction) =>
            (this.transaction, Copies.CopiesMoves) = (transaction, transaction.Effects.files.Count > 0);

        public static string Named(IEnumerable<string> paths)
        {
            var all = paths.Select(ProjectPath.OwnerOf).Distinct().ToList();
            return string.Join(", ", all.Take(MostNamed).Select(path => $"'{path}'")) +
                (all.Count > MostNamed ? $" and {all.Count - MostNamed} more" : "");
        }

        /// <summary>Safe on any thread.</summary>
        public void WillChangeFile(string full)
        {
            transaction.HasTouchedFiles = true;
            if (!transaction.IsMainThread) transaction.Waits.WritesMeanwhile = true;
            if (Paths.OfFile(full) is string path) Copies.Keep(path);
            else stampsElsewhere.GetOrAdd(full, ScriptPaths.Stamp);
        }

        public void WillChangeAsset(string assetPath)
        {
            transaction.HasTouchedFiles = true;
            if (Paths.OfAsset(assetPath) is string path) Copies.Keep(path);
            else stampsElsewhere.GetOrAdd(PackageFolders.FileOf(assetPath).FullName, ScriptPaths.Stamp);
        }

        public void WillMakeFolder(string assetPath)
        {
            if (assetPath != "" && !Directory.Exists(PackageFolders.FileOf(assetPath).FullName))
                WillChangeAsset(assetPath);
        }

        /// <summary>Safe on any thread.</summary>
        public void WillMoveFile(string fullFrom, string fullTo)
        {
            transaction.HasTouchedFiles = true;
            var (from, to) = (Paths.OfFile(fullFrom), Paths.OfFile(fullTo));
            if (from != null && to != null)
            {
                Copies.WillMove(from, Respelled(from, to, fullTo), movesMeta: false);
                return;
            }
            WillChangeFile(fullFrom);
            WillChangeFile(fullTo);
            // Removing it again would destroy the only one there is.
            var isOlder = from == null && !stampsElsewhere.Any(one => ScriptPaths.HeldNothing(one.Value) &&
                ProjectPath.IsWithin(fullFrom.Replace('\\', '/'), one.Key.Replace('\\', '/')));
            if (isOlder && to != null) broughtIn.Enqueue(to);
        }

        public void WillMoveAsset(string oldPath, string newPath)
        {
            transaction.HasTouchedFiles = true;
            if (Paths.OfAsset(oldPath) is string from && Paths.OfAsset(newPath) is string to)
                Copies.WillMove(from, Respelled(from, to, newPath), movesMeta: true);
            else WillMoveFile(PackageFolders.FileOf(oldPath).FullName, PackageFolders.FileOf(newPath).FullName);
        }

        /// <summary>Unity names an asset before it writes it, or a .meta file for a file that it has found.</summary>
        public void WillCreateAsset(string assetPath)
        {
            if (!(Paths.OfAsset(ProjectPath.OwnerOf(assetPath)) is string path) || Copies.Knows(path)) return;
            var full = ScriptPaths.Full(path);
            if (!ScriptPaths.Exists(path)) Copies.Keep(path);
            // A refresh also finds what other programs wrote earlier.
            else if (!IsFresh(full)) return;
            else if (File.Exists(full) && File.GetLastWriteTimeUtc(full) > began && transaction.HasRunProjectCode)
                foreach (var one in new[] { path, path + ".meta" }) Copies.NoteNew(one);
            else NoteImport(ChangeKind.created, assetPath);
        }

        /// <summary>For what Unity has imported, which the script may have changed by a way that has no hook.</summary>
        public void NoteImport(ChangeKind kind, string assetPath, string from = null)
        {
            if (transaction.BlindSpots.Count == 0) return;
            if (!(Paths.OfAsset(ProjectPath.OwnerOf(assetPath)) is string path) || Copies.Knows(path)) return;
            if (stayingSaved.Contains(path)) return;
            var full = ScriptPaths.Full(path);
            var isGoneOrMoved = kind == ChangeKind.deleted || kind == ChangeKind.moved;
            if (isGoneOrMoved ? IsFresh(Path.GetDirectoryName(full))
                : IsFresh(full + ".meta") && !Copies.Knows(path + ".meta") ||
                    IsFresh(full) && (File.Exists(full) || kind == ChangeKind.created))
                unseen.TryAdd(path, new ChangeEntry { kind = kind, path = path, from = from });
        }

        /// <summary>For a save that writes edits from before the script, which its old file does not hold.</summary>
        public void NoteEarlierEdits(string path) => stayingSaved.Add(path);

        /// <summary>The changes that can be taken back without the risk of losing anything.</summary>
        public List<FileState> Restorable() => Restorable(new List<string>(), out _, out _);

        public void Finish(bool wasRolledBack)
        {
            var lost = new List<string>();
            var states = Restorable(lost, out var changed, out var ofOthers);
            CopyResults(states);
            MoveMarks.GiveWayTo(states, transaction.Effects);
            if (states.Count > 0) transaction.Effects.NoteFiles(states);

            var left = ChangeEntry.OfFiles(changed.Except(states).ToList()).Concat(unseen.Values).ToList();
            left.AddRange(lost.Select(ProjectPath.OwnerOf).Except(left.Select(one => one.path)).Select(Uncopied));
            left.ForEach(transaction.Effects.Note);
            if (left.Count > 0) TellUncopied(Named(left.Select(change => change.path)), lost.Count > 0, wasRolledBack);
            if (ofOthers.Count > 0) TellOfOthers(Named(ofOthers), wasRolledBack);
            if (stayingSaved.Count > 0) TellEarlierEdits(wasRolledBack);
            if (stampsElsewhere.Any(one => one.Value != ScriptPaths.Stamp(one.Key)))
                transaction.NoteBlindSpot(Elsewhere);
        }

        // The listing of a folder hides a change of letter case.
        static string Respelled(string from, string to, string given) =>
            to == from ? $"{ScriptPaths.Parent(to)}/{Path.GetFileName(given)}" : to;

        static ChangeEntry Uncopied(string path) =>
            new ChangeEntry { kind = ScriptPaths.Exists(path) ? ChangeKind.modified : ChangeKind.deleted, path = path };

        bool IsFresh(string full) => File.GetLastWriteTimeUtc(full) >= began - Waits.ClockTick;

        // Unity writes .meta files at any time, and a file that was only moved takes its edits along.
        bool IsWrittenByOthers(FileState state) =>
            transaction.Waits.MayHoldOthers && !state.IsMeta && !MoveMarks.Has(state) &&
            new FileInfo(ScriptPaths.Full(state.path)) is { Exists: true } file &&
            transaction.Waits.Hold(file.LastWriteTimeUtc);

        List<FileState> Restorable(List<string> lost, out List<FileState> changed, out List<string> ofOthers)
        {
            changed = Copies.Compare(lost);
            ofOthers = changed.Where(IsWrittenByOthers).Select(state => state.path).ToList();
            foreach (var path in ofOthers)
                changed.RemoveAll(state => ProjectPath.IsWithin(path, ProjectPath.OwnerOf(state.path)));
            lost.AddRange(broughtIn.Where(ScriptPaths.Exists));
            var hasMadeFiles = changed.Exists(state => state.before == null);
            // A new file may be all that is left of one that has no copy, and a restored one would be its double.
            var isSafe = lost.Count == 0 &&
                unseen.Values.All(one => one.kind is ChangeKind.created or ChangeKind.modified);
            return changed.FindAll(state => isSafe || !hasMadeFiles || state.before != null && state.after != null);
        }

        void CopyResults(List<FileState> states)
        {
            var (bytes, count) = (0L, 0);
            foreach (var state in states.Where(state => state.after != null && !MoveMarks.Has(state)))
            {
                var file = new FileInfo(ScriptPaths.Full(state.path));
                if (!file.Exists) continue;
                // Its hash alone tells a revert whether the file has been changed since.
                if ((bytes += file.Length) <= FileCopies.MostBytes && ++count <= FileCopies.MostFiles)
                    state.after = FileState.CopyOrUnknown(state.path);
                if (state.after == FileState.Unknown)
                    transaction.NoteIrreversible($"'{state.path}' is too large or could not be read");
            }
        }

        void TellUncopied(string names, bool isPastBudget, bool wasRolledBack)
        {
            transaction.NoteIrreversible($"its code changed files of which no copies were kept: {names}");
            if (wasRolledBack) transaction.NoteLeft($"The changes to {names} stay.");
            transaction.Tell($"The changes to {names} cannot be taken back. " + (isPastBudget
                ? $"A script keeps copies of up to {FileCopies.MostFiles} files and {FileCopies.MostBytes >> 20} MB, " +
                    "and none of links, locked files or what it moves into the project."
                : "Other code made them, in a way that Unity does not announce."));
        }

        void TellOfOthers(string names, bool wasRolledBack)
        {
            if (wasRolledBack) transaction.NoteLeft($"Somebody wrote {names} while it waited. That stays.");
            else transaction.NoteIrreversible($"somebody wrote {names} while it waited");
        }

        void TellEarlierEdits(bool wasRolledBack)
        {
            foreach (var path in stayingSaved.Where(ScriptPaths.Exists))
                transaction.Effects.Note(new ChangeEntry { kind = ChangeKind.modified, path = path });
            if (wasRolledBack) transaction.NoteLeft($"The earlier edits of {Named(stayingSaved)} stay saved.");
            transaction.Tell($"The script also saved edits from before it, in {Named(stayingSaved)}. " +
                "Those stay saved when it is taken back.");
        }
    }
}
