using System;
using System.IO;
using StandIn;

namespace UnityEditor.PackageManager
{
    public enum PackageSource { Unknown, Registry, BuiltIn, Embedded, Local, Git, LocalTarball }

    public sealed class PackageInfo
    {
        internal PackageInfo(string name, string version, string displayName, PackageSource source, string folder) =>
            (this.name, this.version, this.displayName, this.source, Folder) =
                (name, version, displayName, source, folder);

        public string name { get; }
        public string version { get; }
        public string displayName { get; }
        public PackageSource source { get; }
        public bool isDirectDependency { get; internal set; }
        public DependencyInfo[] dependencies { get; internal set; } = { };
        public Error[] errors { get; internal set; } = { };
        public string type => "";
        public string assetPath => "Packages/" + name;
        public string packageId => $"{name}@{(Folder == null ? version : "file:" + resolvedPath)}";

        public string resolvedPath => Folder == null
            ? $"{Launch.EditorFolder}/Data/Resources/PackageManager/BuiltInPackages/{name}"
            : Path.Combine(Launch.ProjectPath, Folder);

        internal string Folder { get; }

        public static PackageInfo[] GetAllRegisteredPackages() => MainThread.Checked(Packages.Installed).ToArray();
        public static PackageInfo FindForPackageName(string name) => Packages.Named(MainThread.Checked(name));
        public static PackageInfo FindForAssetPath(string assetPath) => Packages.Holding(MainThread.Checked(assetPath));
        public static bool IsPackageRegistered(string name) => FindForPackageName(name) != null;

        public static PackageInfo FindForAssembly(System.Reflection.Assembly assembly)
        {
            if (assembly == null) throw new ArgumentNullException(nameof(assembly));
            var definition = Compilation.CompilationPipeline
                .GetAssemblyDefinitionFilePathFromAssemblyName(assembly.GetName().Name);
            return definition == null ? null : FindForAssetPath(definition);
        }
    }
}
