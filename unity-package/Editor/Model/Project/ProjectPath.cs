using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>A file or folder that commands may change, spelled as it is on disk. It need not exist.</summary>
    sealed class ProjectPath
    {
        const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;

        /// <summary>Relative to the project, with forward slashes.</summary>
        public readonly string Relative;

        /// <summary>For Unity's API, where a package goes by its name, whatever its folder is called.</summary>
        public readonly string Asset;

        /// <summary>Unchecked: a caller's text goes through <see cref="PathGuard"/>.</summary>
        public ProjectPath(string relative) => (Relative, Asset) = (relative, PackageFolders.ToAssetPath(relative));

        public string Full => Path.GetFullPath(Path.Combine(Folders.Project, Relative));
        public string Name => Path.GetFileName(Relative);
        public bool IsFile => File.Exists(Full);
        public bool IsFolder => Directory.Exists(Full);
        public bool Exists => IsFile || IsFolder;
        public ProjectPath Meta => new ProjectPath(Relative + ".meta");

        /// <summary>Null above Assets, Packages and ProjectSettings.</summary>
        public ProjectPath Parent =>
            Relative.Contains("/") ? new ProjectPath(Relative[..Relative.LastIndexOf('/')]) : null;

        /// <summary>The asset that a .meta file describes; otherwise the path itself.</summary>
        public ProjectPath Owner => Has(".meta") ? new ProjectPath(OwnerOf(Relative)) : this;

        /// <summary>Unity skips such names.</summary>
        public bool IsHidden => Has(".tmp") || Relative.Split('/').Any(IsHiddenName);

        /// <summary>Whether the asset database takes in what is at this path.</summary>
        public bool IsImportable => !IsHidden && (IsWithin(Asset, "Assets") || PackageFolders.Holds(Asset));

        public bool IsImported =>
            AssetDatabase.AssetPathToGUID(Asset, AssetPathToGUIDOptions.OnlyExistingAssets) != "";

        public bool Has(string extension) => Relative.EndsWith(extension, AnyCase);

        public static bool IsHiddenName(string name) =>
            name.StartsWith(".", AnyCase) || name.EndsWith("~", AnyCase) || name.Equals("cvs", AnyCase);

        public static string OwnerOf(string path) => path.EndsWith(".meta", AnyCase) ? path[..^".meta".Length] : path;

        public static bool IsWithin(string path, string folder) =>
            path.StartsWith(folder, AnyCase) && (path.Length == folder.Length || path[folder.Length] == '/');

        /// <summary>Itself and all that it holds, folders before their contents.</summary>
        public IEnumerable<ProjectPath> Tree()
        {
            if (Links.IsLink(Full) && (IsFolder || !PathGuard.LeadsInside(Full)))
                throw new CommandException(PathGuard.LeadsInside(Full) ? "invalid_param" : "outside_project",
                    $"'{Asset}' is a symbolic link, which cannot be kept as a copy. Move or remove it by hand.");
            yield return this;
            if (!IsFolder) yield break;
            foreach (var entry in Directory.GetFileSystemEntries(Full))
                foreach (var inner in new ProjectPath(Relative + "/" + Path.GetFileName(entry)).Tree())
                    yield return inner;
        }

        public override string ToString() => Asset;
    }
}
