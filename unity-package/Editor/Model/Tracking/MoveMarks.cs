using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>
    /// A file that is only moved needs no copy. A mark stands for it: as 'before' of its old path, and as 'after' of
    /// its new one. Such a file is moved back, and never removed (docs/reference/stored-formats.md).
    /// </summary>
    static class MoveMarks
    {
        const string Prefix = "moved/";
        const int StampedBytes = 4096;

        public static bool Is(string state) => state != null && state.StartsWith(Prefix, StringComparison.Ordinal);

        public static bool Has(FileState state) => Is(state.before) || Is(state.after);

        public static string For(string to) => Prefix + Files.Sha256(Files.Utf8.GetBytes(to))[..16];

        /// <summary>The states that the moves will leave, by path, for the files that need no copy.</summary>
        public static Dictionary<string, FileState> Plan(List<(string from, string to)> moves,
            PathGuard.Listings listings)
        {
            var states = new Dictionary<string, FileState>();
            if (moves.Count == 0) return states;
            var known = Effects.Current.files.ToDictionary(state => state.path);
            foreach (var (from, to) in moves)
            {
                // What the task has changed in other ways has copies already.
                if (known.TryGetValue(from, out var earlier) && !Is(earlier.after) || known.ContainsKey(to)) continue;
                var origin = new ProjectPath(from);
                if (!origin.IsFile || !FileState.IsThere(origin, listings)) continue;
                if (FileState.IsThere(new ProjectPath(to), listings)) continue;
                var mark = earlier?.after ?? For(to);
                states[from] = new FileState { path = from, before = mark };
                states[to] = new FileState { path = to, after = mark };
            }
            return states;
        }

        /// <summary>The 'after' of a marked state, from whether its file is there.</summary>
        public static string After(FileState state, bool isThere) =>
            !isThere ? null : Is(state.before) ? state.before : Stamped(state.after, state.path);

        /// <summary>Adds the file's length and a hash of its start, which show most later edits.</summary>
        public static string Stamped(string mark, string path)
        {
            using var file = Files.Open(Path.Combine(Folders.Project, path), FileMode.Open, FileAccess.Read);
            var start = new BinaryReader(file).ReadBytes((int)Math.Min(file.Length, StampedBytes));
            return FormattableString.Invariant($"{FileState.KeyOf(mark)}.{file.Length}-{Files.Sha256(start)[..8]}");
        }

        public static List<(string from, string to)> Pairs(IReadOnlyCollection<FileState> states)
        {
            var arrivals = states.Where(state => state.before == null && Is(state.after))
                .ToLookup(state => FileState.KeyOf(state.after));
            return states.Where(state => Is(state.before) && state.after == null)
                .SelectMany(state => arrivals[FileState.KeyOf(state.before)].Select(to => (state.path, to.path)))
                .ToList();
        }

        /// <summary>What stops files from moving back: new paths that are empty, old ones that are taken.</summary>
        /// <param name="toRestore">Those of the states that are still as the task left them.</param>
        public static IEnumerable<string> Obstacles(List<FileState> states, List<FileState> toRestore)
        {
            var waiting = new HashSet<string>(toRestore.Where(Has).Select(state => state.path));
            var obstacles = new List<string>();
            foreach (var (from, to) in Pairs(states))
            {
                var (isFree, hasFile) = (waiting.Remove(from), waiting.Remove(to));
                if (isFree != hasFile) obstacles.Add(isFree ? to : from);
            }
            return obstacles.Concat(waiting);
        }

        /// <summary>Puts copies in place of the task's marks where a later change touches either path.</summary>
        public static void GiveWayTo(List<FileState> later, Effects effects)
        {
            var marked = effects.files.FindAll(Has);
            if (marked.Count == 0) return;
            var touched = later.Where(state => !Has(state)).ToLookup(state => state.path, state => state.before);
            var holders = marked.Where(state => Is(state.after)).ToLookup(state => FileState.KeyOf(state.after));
            var copies = new Dictionary<string, string>();
            foreach (var state in marked.Where(state => touched.Contains(state.path)))
                foreach (var holder in holders[FileState.KeyOf(Is(state.after) ? state.after : state.before)].Take(1))
                    copies[FileState.KeyOf(holder.after)] =
                        touched[holder.path].FirstOrDefault() ?? FileState.CopyOrUnknown(holder.path);
            if (copies.Count == 0) return;

            string Replaced(string state) =>
                Is(state) && copies.TryGetValue(FileState.KeyOf(state), out var copy) ? copy : state;
            foreach (var state in marked.Concat(effects.Log.SelectMany(change => change.states)))
                (state.before, state.after) = (Replaced(state.before), Replaced(state.after));
        }
    }
}
