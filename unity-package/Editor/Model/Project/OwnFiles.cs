using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Builds and screenshots may go anywhere, but replace only what they wrote themselves and nobody has changed
    /// since. The lists are kept in Library/; without them nothing is replaced.
    /// </summary>
    static class OwnFiles
    {
        /// <returns>The full path, without a final slash.</returns>
        public static string Resolve(string given, string parameter)
        {
            if (given.Trim() == "" || given.Length > 1000 || given.Any(c => c < ' ' || "<>\"|?*".Contains(c)))
                throw new CommandException("invalid_param", $"{parameter} is empty, too long, or has a character " +
                    "that not every system allows. Give a plain path, absolute or relative to the project.");
            var full = Path.GetFullPath(Path.Combine(Folders.Project, given.Replace('\\', '/')));
            full = Path.GetDirectoryName(full) == null ? full : full.TrimEnd(Path.DirectorySeparatorChar);
            if (Links.IsLink(full) && !Directory.Exists(full))
                throw new CommandException("invalid_param", $"'{given}' is a link. Choose another {parameter}.");
            return full;
        }

        /// <summary>The path from the project's folder, through links too; null for one outside it.</summary>
        public static string InProject(string full) =>
            Below(Links.Resolve(Folders.Project), Real(full)) ?? Below(Folders.Project, full);

        public static void Require(string output, IEnumerable<string> files, string maker)
        {
            var own = new HashSet<string>(Recorded(output));
            if (files.FirstOrDefault(file => !own.Contains(Stamp(file))) is string other)
                throw new CommandException("already_exists", $"'{other}' could be overwritten, and is not as an " +
                    $"earlier {maker} left it. Choose another path, or move it away.");
        }

        public static void Record(string output, IEnumerable<string> files)
        {
            var list = ListOf(output);
            Directory.CreateDirectory(Path.GetDirectoryName(list));
            var untouched = Recorded(output).Where(stamp => Stamp(stamp.Split(new[] { ' ' }, 3).Last()) == stamp);
            File.WriteAllLines(list, files.Select(Stamp).Union(untouched).ToList());
        }

        static string[] Recorded(string output) =>
            File.Exists(ListOf(output)) ? File.ReadAllLines(ListOf(output)) : Array.Empty<string>();

        static string ListOf(string output) =>
            Path.Combine(Folders.Cache, "outputs", Files.Sha256(Files.Utf8.GetBytes(output))[..32]);

        static string Stamp(string path)
        {
            var file = new FileInfo(path);
            return file.Exists ? $"{file.Length} {file.LastWriteTimeUtc.Ticks} {path}" : $"- - {path}";
        }

        static string Real(string path) => Links.Resolve(path) ??
            (Path.GetDirectoryName(path) is string parent ? Path.Combine(Real(parent), Path.GetFileName(path)) : path);

        static string Below(string root, string path) => path == root ? "."
            : path.StartsWith(root + Path.DirectorySeparatorChar, StringComparison.Ordinal)
                ? path[(root.Length + 1)..].Replace('\\', '/')
                : null;
    }
}
