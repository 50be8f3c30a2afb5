using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor.PackageManager;

namespace DSH.UnityBridge
{
    /// <summary>A UNITYCOWORK.md: a project's description of its own API, for those who write scripts.</summary>
    sealed class Guide
    {
        public const string FileName = "UNITYCOWORK.md";

        const int MostBytes = 4 << 20;

        static readonly Regex SkippedAtRoot =
            new Regex("^(Library|Temp|Logs|obj)$", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

        readonly string file;

        Guide(string path, string file) => (ProjectPath, this.file) = (path, file);

        public string ProjectPath { get; }

        public static List<Guide> All()
        {
            var packages = PackageInfo.GetAllRegisteredPackages()
                .Where(package => package.source == PackageSource.Local);
            var walk = new Walk();
            walk.From(Folders.Project, "");
            foreach (var package in packages) walk.From(package.resolvedPath, package.assetPath + "/");
            return walk.Found.OrderBy(guide => guide.ProjectPath, StringComparer.Ordinal).ToList();
        }

        public string Read()
        {
            try
            {
                if (new FileInfo(file).Length > MostBytes)
                    throw new CommandException("too_large", $"{ProjectPath} is over {MostBytes >> 20} MB. Shorten it.");
                var text = new StreamReader(new MemoryStream(Files.Read(file))).ReadToEnd();
                if (text.Contains('\0'))
                    throw new CommandException("invalid_param",
                        $"{ProjectPath} holds NUL bytes, as UTF-16 without a BOM does. Save it as UTF-8.");
                return text.Replace("\r\n", "\n").Replace('\r', '\n');
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                throw new CommandException("not_found", $"{ProjectPath} cannot be read: {error.Message}");
            }
        }

        /// <summary>The first heading, and the first paragraph that is none.</summary>
        public JsonObject Describe()
        {
            var entry = new JsonObject { ["path"] = ProjectPath };
            try
            {
                var prose = Regex.Replace(Read(), @"\A---\n.*?\n---\n|<!--.*?(-->|\z)|```.*?(```|\z)", "",
                    RegexOptions.Singleline);
                var lines = prose.Split('\n').Select(line => line.Trim()).ToArray();
                bool IsUnderline(int at) => at < lines.Length && Regex.IsMatch(lines[at], "^(==+|--+)$");
                bool IsHeading(int at) => lines[at] != "" && (lines[at][0] == '#' || IsUnderline(at + 1));
                bool IsText(int at) => lines[at] != "" && !IsHeading(at) && !IsUnderline(at);
                var places = Enumerable.Range(0, lines.Length);
                var title = places.Where(IsHeading).Select(at => lines[at].TrimStart('#', ' ')).FirstOrDefault();
                var purpose = places.SkipWhile(at => !IsText(at)).TakeWhile(IsText).Select(at => lines[at]);
                return entry.With("title", Bounded.Text(title, 100))
                    .With("purpose", Bounded.Text(string.Join(" ", purpose), 300));
            }
            catch (CommandException error)
            {
                return entry.With("error", error.Message);
            }
        }

        sealed class Walk
        {
            public readonly List<Guide> Found = new List<Guide>();

            readonly HashSet<string> seen = new HashSet<string>();
            readonly Queue<(string folder, string path)> links = new Queue<(string, string)>();
            readonly string project = Links.Resolve(Folders.Project);

            // Links come last, so that a folder is listed under its own name.
            public void From(string root, string path)
            {
                for (links.Enqueue((root, path)); links.Count > 0;)
                {
                    var link = links.Dequeue();
                    var real = Links.Resolve(link.folder);
                    if (real != null && !IsAboveProject(real)) Visit(new DirectoryInfo(link.folder), real, link.path);
                }
            }

            bool IsAboveProject(string real) => project.StartsWith(
                real.TrimEnd('/', '\\') + Path.DirectorySeparatorChar, StringComparison.Ordinal);

            void Visit(DirectoryInfo folder, string real, string path)
            {
                if (!seen.Add(real)) return;
                try
                {
                    Found.AddRange(Directory.GetFiles(folder.FullName)
                        .Where(file => FileName.Equals(Path.GetFileName(file), StringComparison.OrdinalIgnoreCase))
                        .Select(file => new Guide(path + Path.GetFileName(file), file)));
                    foreach (var inner in folder.GetDirectories())
                    {
                        var (name, innerReal) = (inner.Name, Path.Combine(real, inner.Name));
                        if (name[0] == '.' || name == "node_modules" || path == "" && SkippedAtRoot.IsMatch(name))
                            seen.Add(innerReal);
                        else if (inner.Attributes.HasFlag(FileAttributes.ReparsePoint))
                            links.Enqueue((inner.FullName, path + name + "/"));
                        else Visit(inner, innerReal, path + name + "/");
                    }
                }
                catch (Exception error) when (Files.IsFault(error))
                {
                    // A folder that cannot be opened holds nothing that a script could use.
                }
            }
        }
    }
}
