using System;
using System.IO;

namespace StandIn
{
    /// <summary>The compiler and the reference assemblies in the Editor's install folder.</summary>
    static class Installation
    {
        static readonly string Tools = Launch.ToolsFolder;
        static readonly string[] NetStandard = AssembliesIn("NetStandard");
        static readonly string[] Framework = Launch.IsCoreClr ? NetStandard : AssembliesIn("UnityReferenceAssemblies/unity-4.8-api");

        static bool HasSdk => Directory.Exists(Tools + "/DotNetSdk");

        public static string Dotnet => Tools + (HasSdk ? "/DotNetSdk/dotnet" : "/NetCoreRuntime/dotnet") + (Launch.IsWindows ? ".exe" : "");

        public static string Csc => HasSdk
            ? Directory.GetDirectories(Tools + "/DotNetSdk/sdk")[0] + "/Roslyn/bincore/csc.dll"
            : Tools + "/DotNetSdkRoslyn/csc.dll";

        public static string[] SystemReferences(bool isEditorOnly) => isEditorOnly ? Framework : NetStandard;

        public static string[] UnityReferences(bool withEditor) =>
            Array.FindAll(AssembliesIn("Managed/UnityEngine"), file =>
                withEditor || Path.GetFileName(file).StartsWith("UnityEngine", StringComparison.Ordinal));

        static string[] AssembliesIn(string folder)
        {
            var root = $"{Tools}/{folder}";
            var files = Directory.GetFiles(root, "*.dll", SearchOption.AllDirectories);
            Array.Sort(files, StringComparer.Ordinal);
            return files;
        }
    }
}
