using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The one way in which commands change project files. It keeps what was there first, .meta files included, and
    /// puts that back if the change fails. Create it in Plan: the constructor only checks.
    /// </summary>
    sealed class FileChange
    {
        const string Keeping = "keep a copy in the history";

        public enum Was { absent, folder, file }

        public sealed class Kept
        {
            public string path;
            public Was was;

            /// <summary>For a file: the attachment with its bytes.</summary>
            public string copy;
        }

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
        }

        /// <summary>Makes the change. Its reply gains 'backup' if there was anything to keep.</summary>
        public JsonObject Run(Func<JsonObject> change) => Run(Keep(), change);

        /// <summary>For a change that ends in a later frame, and may have to be taken back then.</summary>
        public List<Kept> Keep() => Explaining(Keeping, () => Paths.ConvertAll(path => new Kept
        {
            path = path.Relative,
            was = path.IsFile ? Was.file : path.IsFolder ? Was.folder : Was.absent,
            copy = path.IsFile ? Attachments.StoreFile(path.Full) : null,
        }));

        public static JsonObject Run(List<Kept> before, Func<JsonObject> change)
        {
            var backup = Record(before);
            try
            {
                return Explaining("change the file", change).With("backup", backup);
            }
            catch
            {
                Restore(before);
                throw;
            }
        }

        /// <summary>Writes the list of what was kept, and gives its path. Null if no file was there.</summary>
        public static string Record(List<Kept> before) =>
            before.Exists(kept => kept.copy != null) ? Explaining(Keeping, () => List(before)) : null;

        public static void Restore(List<Kept> before)
        {
            foreach (var kept in Enumerable.Reverse(before).Where(kept => kept.was == Was.absent))
                AssetFiles.Remove(new ProjectPath(kept.path));
            var restored = before.Where(PutBack).Select(kept => new ProjectPath(kept.path).Owner).ToList();
            foreach (var path in restored.Where(path => path.IsImportable && path.Exists))
                AssetDatabase.ImportAsset(path.Asset);
        }

        static bool PutBack(Kept kept)
        {
            var path = new ProjectPath(kept.path);
            if (kept.was == Was.folder && !path.IsFolder) Directory.CreateDirectory(path.Full);
            else if (kept.was == Was.file && (!path.IsFile || Attachments.StoreFile(path.Full) != kept.copy))
                File.Copy(Attachments.PathOf(kept.copy), path.Full, overwrite: true);
            else return false;
            return true;
        }

        static string List(List<Kept> before)
        {
            var files = before.ConvertAll(kept =>
                new JsonObject { ["path"] = kept.path, ["was"] = kept.was.ToString() }.With("copy", kept.copy));
            var list = Attachments.Store(Files.JsonBytes(new JsonObject { ["v"] = 1, ["files"] = files }), ".json");
            return Folders.RelativeToProject(Attachments.PathOf(list));
        }

        static IEnumerable<ProjectPath> NewFolders(ProjectPath path) =>
            path.Parent is ProjectPath parent && !parent.Exists
                ? NewFolders(parent).Append(parent)
                : Enumerable.Empty<ProjectPath>();

        static T Explaining<T>(string what, Func<T> work)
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
    }
}
