using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>
    /// What was at a path before and after a change: null, <see cref="Folder"/>, an attachment, or one of the
    /// <see cref="MoveMarks"/>.
    /// </summary>
    sealed class FileState
    {
        public const string Folder = "folder", Unknown = "attachments/unknown";

        public string path, before, after;

        internal bool HasChanged => !Same(before, after);
        internal bool IsMeta => path.EndsWith(".meta", StringComparison.OrdinalIgnoreCase);

        /// <summary>Whether the history has all that it takes to bring 'before' back.</summary>
        internal bool IsRestorable =>
            before == null || before == Folder || MoveMarks.Is(before) || Attachments.IsIntact(before);

        public static bool Same(string one, string other) => KeyOf(one) == KeyOf(other);

        /// <summary>Copies of the same content may differ in their extensions, and marks in their stamp.</summary>
        public static string KeyOf(string state) => state?.Split('.')[0];

        /// <summary>What is there now, to compare with 'before' and 'after'. A moved file is not read whole.</summary>
        public string Now(PathGuard.Listings listings) => Read(new ProjectPath(path), listings, file =>
            MoveMarks.Is(before) && after == null ? before
            : MoveMarks.Is(after) && MoveMarks.Stamped(after, path) == after ? after
            : Attachments.NameOf(file));

        /// <summary>For a change that has been made, which a lost copy must not turn into a failure.</summary>
        public static string CopyOrUnknown(string path) =>
            OrUnknown(() => Attachments.StoreFile(Path.Combine(Folders.Project, path)));

        public static string OrUnknown(Func<string> read)
        {
            try
            {
                return read();
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return Unknown;
            }
        }

        /// <summary>What is there now. A file is copied to the history.</summary>
        public static string Keep(ProjectPath path, PathGuard.Listings listings) =>
            Read(path, listings, Attachments.StoreFile);

        /// <summary>What is there now, without writing anything.</summary>
        public static string Look(ProjectPath path, PathGuard.Listings listings) =>
            Read(path, listings, Attachments.NameOf);

        /// <summary>After a change of letter case, most disks find a file under its old name too.</summary>
        public static bool IsThere(ProjectPath path, PathGuard.Listings listings)
        {
            if (!path.Exists) return false;
            for (var level = path; level.Parent is ProjectPath parent; level = parent)
                if (listings.Spelling(parent.Full, level.Name) != level.Name) return false;
            return true;
        }

        /// <summary>The files and folders that have moved whole, known by their .meta files.</summary>
        public static List<(string from, string to)> Moves(IReadOnlyCollection<FileState> states)
        {
            var gone = states.Where(state => state.before != null && state.after == null).ToList();
            var arrivals = states.Where(state => state.IsMeta && state.before == null && state.after != null)
                .ToLookup(state => KeyOf(state.after));
            var moves = new List<(string from, string to)>();
            foreach (var meta in gone.Where(state => state.IsMeta).OrderBy(state => state.path.Length))
            {
                var arrival = arrivals[KeyOf(meta.before)].FirstOrDefault();
                if (arrival == null || moves.Exists(move => ProjectPath.IsWithin(meta.path, move.from))) continue;
                var (from, to) = (ProjectPath.OwnerOf(meta.path), ProjectPath.OwnerOf(arrival.path));
                var left = Inside(states, from, state => state.before != null && state.after == null);
                var arrived = Inside(states, to, state => state.before == null && state.after != null);
                if (left.Count > 0 && left.SetEquals(arrived)) moves.Add((from, to));
            }
            return moves;
        }

        static HashSet<string> Inside(IEnumerable<FileState> states, string root, Func<FileState, bool> counts) =>
            new HashSet<string>(states.Where(state => counts(state) && ProjectPath.IsWithin(state.path, root))
                .Select(state => state.path[root.Length..]));

        static string Read(ProjectPath path, PathGuard.Listings listings, Func<string, string> name) =>
            !IsThere(path, listings) ? null : path.IsFolder ? Folder : name(path.Full);
    }
}
