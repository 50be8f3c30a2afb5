using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace StandIn
{
    /// <summary>The response files that Unity's build system leaves in Library/Bee. Those of old assemblies stay.</summary>
    static class Bee
    {
        public const string EditorDag = "Library/Bee/artifacts/2400b0aEDbg.dag", PlayerDag = "Library/Bee/artifacts/2400b0aP.dag";

        public static readonly string[] QuietWarnings = { "/nowarn:0169", "/nowarn:0649", "/nowarn:0282", "/nowarn:1701", "/nowarn:1702" };

        /// <summary>All but the names of the output files. Call on the main thread.</summary>
        public static string ArgumentsOf(ScriptAssembly assembly) => string.Join("\n", Lines(assembly));

        public static void Leave(ScriptAssembly assembly, string arguments)
        {
            var stem = assembly.ReferencePath[..^".ref.dll".Length];
            var text = $"-target:library\n-out:\"{stem}.dll\"\n-refout:\"{stem}.ref.dll\"\n{arguments}\n";
            if (File.Exists(stem + ".rsp") && File.ReadAllText(stem + ".rsp") == text) return;
            WholeFile.Write(stem + ".rsp", Encoding.UTF8.GetBytes(text));
            WholeFile.Write(stem + ".rsp2", new byte[0]);
            WholeFile.Write(stem + ".dll.mvfrm.rsp", Encoding.UTF8.GetBytes($"{stem}.dll.mvfrm\n\"{stem}.dll\"\n"));
        }

        static IEnumerable<string> Lines(ScriptAssembly assembly) => assembly.Defines.Select(symbol => "-define:" + symbol)
            .Concat(assembly.InstalledReferences.Concat(assembly.References.Select(other => other.ReferencePath))
                .Concat(assembly.Plugins).Select(file => $"-r:\"{file}\""))
            .Concat(assembly.Analyzers.Select(file => $"-analyzer:\"{file}\""))
            .Concat(assembly.Sources.Select(script => $"\"{Packages.FileOf(script)}\""))
            .Append("-langversion:9.0")
            .Concat(assembly.Definition.Flag("allowUnsafeCode") ? new[] { "/unsafe+" } : new string[0])
            .Concat(new[] { "/deterministic", "/optimize-", "/debug:portable", "/nologo" })
            .Concat(QuietWarnings)
            .Append("/utf8output")
            .Concat(assembly.IsReadOnly ? new[] { "-warn:0" } : new string[0])
            .Concat(assembly.ResponseLines);
    }
}
