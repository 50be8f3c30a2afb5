using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Finds the later work that taking a task back would lose.</summary>
    static class Conflicts
    {
        const int MostNamed = 20;

        /// <returns>The files that are not yet as they were before the task.</returns>
        public static List<FileState> InFiles(string id, List<FileState> states)
        {
            var (listings, toRestore) = (new PathGuard.Listings(), new List<FileState>());
            var conflicts = new List<(string path, string now)>();
            foreach (var state in states)
            {
                var now = FileState.Look(new ProjectPath(state.path), listings);
                if (FileState.Same(now, state.after)) toRestore.Add(state);
                else if (!FileState.Same(now, state.before)) conflicts.Add((state.path, now));
            }
            var known = new HashSet<string>(states.Select(state => state.path));
            var added = toRestore.Where(state => state.after == FileState.Folder)
                .SelectMany(state => Directory.GetFileSystemEntries(new ProjectPath(state.path).Full))
                .Select(entry => new ProjectPath(Folders.RelativeToProject(entry)))
                .Where(path => !path.Has(".meta") && path.Name != ".DS_Store" && !known.Contains(path.Relative));
            conflicts.AddRange(added.Select(path => (path.Relative, FileState.Look(path, listings))));
            if (conflicts.Count == 0) return toRestore;

            var (first, content) = conflicts[0];
            throw Refusal(id, conflicts.Select(conflict => conflict.path),
                FinishedRecords.AuthorOf(first, content) is string later
                    ? $"the task '{later}' has changed '{first}' since. Revert that first"
                    : $"'{first}' has been changed since, outside the bridge's commands. Take that change back first");
        }

        /// <returns>How many steps to undo: the task's own, and changes of the selection after it.</returns>
        public static int InUndo(string id, string entry, UndoMark mark)
        {
            var (owner, steps) = (mark.Owner(), UndoMark.Since(mark.group));
            var isOwn = owner.entry == entry;
            // Scenes come back as they were when Play mode ends.
            if (isOwn && !owner.inPlayMode && EditorApplication.isPlayingOrWillChangePlaymode)
            {
                if (mark.assetsOnly) return 0;
                EditMode.Require("Reverting a scene change");
            }
            if (isOwn && steps.Count == 0 && mark.CanBeRedone) return 0;
            if (!isOwn || !steps.Exists(step => step.group == mark.group && step.Edits == owner.edits))
                return mark.assetsOnly ? 0 : throw new CommandException("not_revertible",
                    $"The scene changes of '{id}' are not in the Undo history. They were undone, or the scene was " +
                    "closed, or the Editor restarted. filesOnly: true takes back only its files.");
            var later = steps.FindAll(step => step.group != mark.group && step.Edits > 0);
            if (later.Count == 0) return steps.Count;
            if (mark.assetsOnly) return 0;
            throw Refusal(id, later.Select(step => step.name), later[0].Owner().id is string task
                ? $"the task '{task}' ({later[0].name}) came after it, and Undo goes in order. Revert that first"
                : $"the Undo step '{later[0].name}' came after it, and Undo goes in order. Ask before you undo that");
        }

        static CommandException Refusal(string id, IEnumerable<string> conflicts, string why) =>
            new CommandException("revert_conflict", $"'{id}' was not reverted: {why}.")
                .With("conflicts", conflicts.Take(MostNamed).ToList());
    }
}
