using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    [Command("import_package", "Imports a .unitypackage, and waits for its scripts.", Changes.Files,
        Example = "{\"path\":\"D:/Downloads/Trees.unitypackage\"}")]
    sealed class ImportPackage : Command<ImportPackage.Params>
    {
        public sealed class Params
        {
            [Param("The file: absolute, or relative to the project.", Required = true)] public string path = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            EditMode.Require("Importing a package");
            var isPath = p.path.IndexOfAny(Path.GetInvalidPathChars()) < 0;
            var file = isPath ? Path.Combine(Folders.Project, p.path.Replace('\\', '/')) : null;
            if (!File.Exists(file))
                throw new CommandException("not_found", $"There is no file '{p.path}'. Pass the package's full path.");
            task.Report("Reading the package");
            var destinations = PackageArchive.Destinations(file);
            // A folder that is there already keeps its contents.
            var changing = destinations.Select(path => path.IsFolder ? path.Meta : path).ToArray();
            var files = new FileChange(changing);
            var scenes = ScenesAside.Plan(changing, refreshesAll: true);
            var replaced = destinations.Count(path => path.IsFile);
            return new Change($"Import {Path.GetFileName(file)}, replacing {replaced} files", () =>
            {
                var import = new PackageImport { before = files.Keep(), scenes = scenes };
                import.destinations = destinations.Select(path => path.Relative).ToList();
                return import.Start(Path.GetFullPath(file), new JsonObject { ["replaced"] = replaced });
            });
        }
    }
}
