using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The one way in which commands change project files. It keeps what was there first, .meta files included, puts
    /// that back if the change fails, and tells the task's history. Create it in Plan: the constructor only checks.
    /// </summary>
    sealed class FileChange
    {
        /// <summary>All that may change: the given paths, their contents, new folders, and .meta files.</summary>
        public readonly List<ProjectPath> Paths;

        public FileChange(params ProjectPath[] changing)
        {
            Paths = changing.SelectMany(path => NewFolders(path).Append(path))
                .SelectMany(path => path.Has(".meta") ? path.Tree() : path.Tree().Append(path.Meta))
                .GroupBy(path => path.Relative).Select(same => same.First())
                .ToList();
            if (Paths.Find(path => path.IsFile && new FileInfo(path.Full).IsReadOnly) is ProjectPath locked)
                throw new CommandException("invalid_param",
                    $"'{locked}' is read-only. Check it out of version control, or make it writable.");
            if (Paths.Find(IsOutOfReach) is ProjectPath deep)
                throw new CommandException("invalid_param", $"The full path of '{deep}' is too long for Unity's " +
                    "scripts on Windows, so no copy could be kept. Shorten it, or move the project higher up.");
            Effects.Current.Planned.AddRange(Paths);
        }

        public JsonObject Run(Func<JsonObject> change) => Run(Keep(), change);

        /// <summary>For a change that is not taken back, or ends in a later frame. Call Settle after it.</summary>
        public List<FileState> Keep()
        {
            var listings = new PathGuard.Listings();
            var states = Explaining("keep a copy in the history", () => Paths.ConvertAll(path =>
            {
                var now = FileState.Keep(path, listings);
                return new FileState { path = path.Relative, before = now, after = now };
            }));
            KeptFiles.Note(states);
            return states;
        }

        public static JsonObject Run(List<FileState> states, Func<JsonObject> change)
        {
            try
            {
                return Explaining("change the file", change);
            }
            catch
            {
                FileRestore.Run(states);
                throw;
            }
            finally
            {
                Settle(states);
            }
        }

        /// <summary>Notes what is at the paths now, and what has appeared in new folders.</summary>
        public static void Settle(List<FileState> states)
        {
            var (known, listings) = (new HashSet<string>(states.Select(state => state.path)), new PathGuard.Listings());
            var newFolders = states.Where(state => state.before == null).Select(state => new ProjectPath(state.path))
                .Where(path => path.IsFolder).ToList();
            foreach (var path in newFolders.SelectMany(folder => folder.Tree()))
                if (known.Add(path.Relative)) states.Add(new FileState { path = path.Relative });
            foreach (var state in states) state.after = After(state, listings);
            Effects.Current.NoteFiles(states);
        }

        public static T Explaining<T>(string what, Func<T> work)
        {
            try
            {
                return work();
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                throw new CommandException("runtime_error", $"Could not {what}: {error.Message} " +
                    "Check for free space, permissions and programs that hold the file, then try again.");
            }
        }

        // Unity's native code would still delete such a file.
        static bool IsOutOfReach(ProjectPath path) => path.Full.Length > Files.MostPathChars && !path.Exists;

        // The change has been made, so a copy that cannot be kept must not make the task a failure.
        static string After(FileState state, PathGuard.Listings listings)
        {
            try
            {
                return FileState.Keep(new ProjectPath(state.path), listings);
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return "attachments/unknown";
            }
        }

        static IEnumerable<ProjectPath> NewFolders(ProjectPath path) =>
            path.Parent is ProjectPath parent && !parent.Exists
                ? NewFolders(parent).Append(parent)
                : Enumerable.Empty<ProjectPath>();
    }
}
