using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor.PackageManager;

namespace DSH.UnityBridge
{
    /// <summary>The folders whose code a person may edit: Assets, and embedded and local packages but the bridge.</summary>
    static class CodeRoots
    {
        static List<string> registered;
        static string own;

        /// <summary>From the project's folder.</summary>
        public static List<string> All()
        {
            own ??= PackageInfo.FindForAssembly(typeof(CodeRoots).Assembly) is PackageInfo bridge ? FolderOf(bridge) : "";
            registered ??= PackageInfo.GetAllRegisteredPackages()
                .Where(package => package.source is PackageSource.Embedded or PackageSource.Local).Select(FolderOf).ToList();
            return registered.Prepend("Assets").Union(Embedded()).Where(root => root != own).ToList();
        }

        /// <summary>Packages may have come or gone.</summary>
        public static void Forget() => registered = null;

        // A new one is not registered before a refresh.
        static IEnumerable<string> Embedded()
        {
            var packages = Path.Combine(Folders.Project, "Packages");
            return (Directory.Exists(packages) ? Directory.GetDirectories(packages) : new string[0])
                .Where(folder => !ProjectPath.IsHiddenName(Path.GetFileName(folder)) && File.Exists(Path.Combine(folder, "package.json")))
                .Select(folder => "Packages/" + Path.GetFileName(folder));
        }

        static string FolderOf(PackageInfo package) => Folders.RelativeToProject(package.resolvedPath).TrimEnd('/');
    }
}
