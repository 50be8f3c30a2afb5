using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Finds the later work that restoring a task's files would lose.</summary>
    static class FileConflicts
    {
        /// <param name="savedAlong">The files that are saved again, and not restored.</param>
        /// <param name="asLeft">Those whose objects are as the task left them: a later save added nothing.</param>
        public static List<FileState> Adjusted(List<FileState> states, List<string> savedAlong, List<string> asLeft)
        {
            if (savedAlong.Count + asLeft.Count == 0) return states;
            var listings = new PathGuard.Listings();
            foreach (var state in states)
                if (new ProjectPath(state.path) is var path && asLeft.Contains(path.Asset) && path.IsFile &&
                    !DiskStamps.HasChanged(path.Asset))
                    state.after = FileState.Look(path, listings);
            return states.FindAll(state => !savedAlong.Contains(new ProjectPath(state.path).Owner.Asset));
        }

        /// <param name="undoneIn">The files in whose objects Undo takes the references back.</param>
        /// <returns>Those of them that use a removed asset. Any other file that does is a conflict.</returns>
        public static List<string> UsersOf(string id, RemovedAssets removed, DateTime madeAt, List<FileState> restored,
            ICollection<string> undoneIn)
        {
            try
            {
                var users = removed.Users(madeAt, restored.Select(state => state.path).ToHashSet()).ToList();
                var others = users.FindAll(one => !undoneIn.Contains(one.user.Asset));
                if (others.Count == 0) return users.ConvertAll(one => one.user.Asset);
                throw Reversal.Conflict(id, others.Select(one => one.user.Asset).Distinct(), $"'{others[0].user}' " +
                    $"refers to '{others[0].used}', which would be gone. Remove that reference and save first");
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                throw Reversal.Conflict(id, new string[0],
                    $"a file that may use its assets cannot be read: {error.Message.TrimEnd('.')}");
            }
        }

        /// <returns>The files that are not yet as they were before the task.</returns>
        public static List<FileState> ToRestore(string id, List<FileState> states)
        {
            var (listings, toRestore) = (new PathGuard.Listings(), new List<FileState>());
            var conflicts = new List<(string path, string now)>();
            foreach (var state in states)
            {
                var now = state.Now(listings);
                if (FileState.Same(now, state.after)) toRestore.Add(state);
                else if (!FileState.Same(now, state.before)) conflicts.Add((state.path, now));
            }
            var obstacles = MoveMarks.Obstacles(states, toRestore).Except(conflicts.Select(one => one.path)).ToList();
            conflicts.AddRange(obstacles.Select(path => (path, FileState.Look(new ProjectPath(path), listings))));
            var known = new HashSet<string>(states.Select(state => state.path));
            var added = toRestore.Where(state => state.after == FileState.Folder)
                .SelectMany(state => Directory.GetFileSystemEntries(new ProjectPath(state.path).Full))
                .Select(entry => new ProjectPath(Folders.RelativeToProject(entry)))
                .Where(path => !path.Has(".meta") && path.Name != ".DS_Store" && !known.Contains(path.Relative));
            conflicts.AddRange(added.Select(path => (path.Relative, FileState.Look(path, listings))));
            if (conflicts.Count == 0) return toRestore;

            var (first, content) = conflicts[0];
            throw Reversal.Conflict(id, conflicts.Select(conflict => conflict.path),
                AuthorOf(first, content) is string later
                    ? $"the task '{later}' has changed '{first}' since. Revert that first"
                    : $"'{first}' has been changed since, outside the bridge's commands. Take that change back first");
        }

        /// <summary>The id of the task that left a file as it is now, or null.</summary>
        static string AuthorOf(string path, string now) => Records.Mentioning(path)
            .Where(record => record.Get("files") is List<object>)
            .Select(record => (id: record.Text("id"), file: ((List<object>)record["files"]).OfType<JsonObject>()
                .FirstOrDefault(file => file.Text("path") == path)))
            .Where(found => found.file != null).Take(1)
            .FirstOrDefault(found => FileState.Same(found.file.Text("after"), now)).id;
    }
}
