using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>
    /// What was at each project path before a script first changed it. A folder is kept with all that it holds, so
    /// whatever else turns up in it is new. Safe on any thread, except for <see cref="Compare"/>.
    /// </summary>
    sealed class FileCopies
    {
        public const long MostBytes = 512L << 20;
        public const int MostFiles = 20000;

        readonly object gate = new object();
        readonly Dictionary<string, string> before = new Dictionary<string, string>();
        readonly Dictionary<string, string> stampsOfUncopied = new Dictionary<string, string>();

        // The places of a file that has only been moved, oldest first, under each of them.
        readonly Dictionary<string, List<string>> trails = new Dictionary<string, List<string>>();
        readonly List<FileState> unlisted = new List<FileState>();
        long bytes;
        int count;

        /// <summary>A move cannot be paired with what an earlier step of the task did to the same file.</summary>
        public bool CopiesMoves { private get; set; }

        public bool Knows(string path)
        {
            lock (gate) return before.ContainsKey(path) || stampsOfUncopied.ContainsKey(path) || IsInKeptFolder(path);
        }

        /// <summary>With its .meta file, its contents, and the folders above it that do not exist yet.</summary>
        public void Keep(string path) => Listing(() =>
        {
            KeepNewFolders(path);
            var isNew = IsInKeptFolder(path);
            var tree = before.ContainsKey(path) && trails.Count == 0 ? new[] { path } : Tree(path);
            foreach (var one in tree.ToList().Select(one => (path: one, isNew: isNew || IsInKeptFolder(one))).ToList())
                Add(one.path, one.isNew);
            if (ProjectPath.OwnerOf(path) == path) Add(path + ".meta", isNew);
        });

        /// <summary>For what is found only after the script has made it.</summary>
        public void NoteNew(string path) => Listing(() => Add(path, isNew: true));

        /// <param name="movesMeta">Unity takes the .meta file along, and System.IO does not.</param>
        public void WillMove(string from, string to, bool movesMeta) => Listing(() =>
        {
            KeepNewFolders(to);
            var isFree = !ScriptPaths.Exists(to) || to.Equals(from, StringComparison.OrdinalIgnoreCase);
            var sources = Tree(from).Concat(movesMeta ? new[] { from + ".meta" } : new string[0])
                .Select(path => (path, isNew: IsInKeptFolder(path))).ToList();
            foreach (var (source, isNew) in isFree ? sources : sources.Take(0))
            {
                var target = to + source[from.Length..];
                if (TryFollow(source, target, isNew)) continue;
                Add(source, isNew);
                Add(target, isNew: true);
            }
            foreach (var path in !isFree ? new[] { from, to } : new string[0]) Keep(path);
            foreach (var path in new[] { from, to }.Where(path => !movesMeta && ProjectPath.OwnerOf(path) == path))
                if (!Knows(path + ".meta")) Add(path + ".meta", isNew: false);
        });

        /// <summary>Makes a saved file stay, with the .meta file and the folders that it needs.</summary>
        /// <param name="content">The attachment that it goes back to; by default what it holds now.</param>
        public void Rebase(string path, string content = null)
        {
            lock (gate)
            {
                for (var level = path; level != null; level = ScriptPaths.Parent(level))
                    foreach (var one in new[] { level, level + ".meta" })
                        if (before.TryGetValue(one, out var old) && old == null && ScriptPaths.Exists(one))
                            Read(one);
                if (content == null) Read(path);
                else before[path] = content;
            }
        }

        public bool WasAbsent(string path)
        {
            lock (gate) return before.TryGetValue(path, out var old) && old == null;
        }

        /// <summary>What is different now. Nothing is copied, so 'after' only names the content.</summary>
        /// <param name="lost">Gets the paths that have changed without a copy.</param>
        public List<FileState> Compare(List<string> lost)
        {
            lock (gate)
            {
                var listings = new PathGuard.Listings();
                bool IsThere(string path) => FileState.IsThere(new ProjectPath(path), listings);
                var roots = before.Keys.Where(path => !IsInKeptFolder(path)).ToList();
                var paths = before.Keys.Union(roots.SelectMany(Tree)).Except(stampsOfUncopied.Keys);
                var states = new List<FileState>();
                foreach (var path in paths.Where(path => !trails.ContainsKey(path)))
                {
                    before.TryGetValue(path, out var old);
                    states.Add(new FileState { path = path, before = old, after = Look(path, listings) });
                }
                foreach (var trail in trails.Values.Distinct())
                {
                    var (place, mark) = (trail.FindLast(IsThere), before[trail[0]]);
                    if (place == null) lost.Add(trail[0]);
                    if (place == null || place == trail[0]) continue;
                    states.Add(new FileState { path = trail[0], before = mark });
                    states.Add(new FileState { path = place, after = MoveMarks.Stamped(mark, place) });
                }
                lost.AddRange(stampsOfUncopied.Where(one => one.Value != ScriptPaths.Stamp(ScriptPaths.Full(one.Key)))
                    .Select(one => one.Key));
                return states.FindAll(state => state.HasChanged);
            }
        }

        static string Look(string path, PathGuard.Listings listings) => FileState.OrUnknown(() =>
            new FileInfo(ScriptPaths.Full(path)) is { Exists: true, Length: > MostBytes }
                ? FileState.Unknown
                : FileState.Look(new ProjectPath(path), listings));

        static IEnumerable<string> Tree(string path)
        {
            yield return path;
            var full = ScriptPaths.Full(path);
            if (!Directory.Exists(full) || Links.IsLink(full)) yield break;
            foreach (var entry in Directory.GetFileSystemEntries(full))
                foreach (var inner in Tree(path + "/" + Path.GetFileName(entry)))
                    yield return inner;
        }

        void Listing(Action add)
        {
            lock (gate)
            {
                add();
                var states = unlisted.ToList();
                unlisted.Clear();
                KeptFiles.Note(states);
            }
        }

        bool IsInKeptFolder(string path) =>
            ScriptPaths.Parent(path) is string parent && (before.ContainsKey(parent) || IsInKeptFolder(parent));

        void KeepNewFolders(string path)
        {
            if (!(ScriptPaths.Parent(path) is string folder) || ScriptPaths.Exists(folder)) return;
            KeepNewFolders(folder);
            Add(folder + ".meta", IsInKeptFolder(folder));
            Add(folder, isNew: true);
        }

        bool TryFollow(string source, string target, bool isNew)
        {
            // Both the script's call and Unity tell of the same move.
            if (trails.TryGetValue(source, out var trail) && trail[^1] == target) return true;
            var isFirst = trail == null;
            if (CopiesMoves || before.ContainsKey(target) || !File.Exists(ScriptPaths.Full(source))) return false;
            if (isFirst && (isNew || before.ContainsKey(source) || stampsOfUncopied.ContainsKey(source))) return false;
            if (isFirst)
            {
                trails[source] = trail = new List<string> { source };
                before[source] = MoveMarks.For(target);
            }
            trail.Add(target);
            (trails[target], before[target]) = (trail, null);
            unlisted.Add(new FileState { path = source, before = before[trail[0]] });
            unlisted.Add(new FileState { path = target, after = before[trail[0]] });
            return true;
        }

        void Add(string path, bool isNew)
        {
            if (trails.TryGetValue(path, out var trail)) CopyMoved(trail);
            if (before.ContainsKey(path) || stampsOfUncopied.ContainsKey(path)) return;
            if (isNew) before[path] = null;
            else Read(path);
            if (before.TryGetValue(path, out var old))
                unlisted.Add(new FileState { path = path, before = old, after = old });
        }

        void CopyMoved(List<string> trail)
        {
            trail.ForEach(path => trails.Remove(path));
            var place = trail.FindLast(ScriptPaths.Exists) ?? trail[^1];
            if (Copy(place) is string copy)
                unlisted.Add(new FileState { path = place, before = before[trail[0]] = copy, after = copy });
            else NoteUncopied(trail[0], stamp: null);
        }

        void Read(string path)
        {
            var full = ScriptPaths.Full(path);
            if (!ScriptPaths.Exists(path)) before[path] = null;
            else if (Links.IsLink(full)) NoteUncopied(path, ScriptPaths.Stamp(full));
            else if (Directory.Exists(full)) before[path] = FileState.Folder;
            else if (Copy(path) is string copy) before[path] = copy;
            else NoteUncopied(path, ScriptPaths.Stamp(full));
        }

        void NoteUncopied(string path, string stamp)
        {
            before.Remove(path);
            stampsOfUncopied[path] = stamp;
        }

        string Copy(string path)
        {
            var file = new FileInfo(ScriptPaths.Full(path));
            if (!file.Exists || count == MostFiles || bytes + file.Length > MostBytes) return null;
            (count, bytes) = (count + 1, bytes + file.Length);
            var copy = FileState.CopyOrUnknown(path);
            return copy == FileState.Unknown ? null : copy;
        }
    }
}
