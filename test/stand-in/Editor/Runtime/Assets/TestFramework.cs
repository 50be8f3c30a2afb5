using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace StandIn
{
    /// <summary>What the Editor itself does for the Test Framework package.</summary>
    static class TestFramework
    {
        public const string Name = "com.unity.test-framework";

        static readonly string[] Runners = { "UnityEngine.TestRunner", "UnityEditor.TestRunner" };

        public static string[] Symbols =>
            Packages.Named(Name) == null ? Array.Empty<string>() : new[] { "UNITY_INCLUDE_TESTS" };

        public static bool IsNUnit(string plugin) => Path.GetFileName(plugin) == "nunit.framework.dll";

        /// <summary>Editor-only assemblies get the runners without asking.</summary>
        public static void AddReferences(ScriptAssembly assembly, List<ScriptAssembly> defined)
        {
            if (!assembly.IsEditorOnly || Runners.Contains(assembly.Name)) return;
            if (assembly.References.Exists(other => Runners.Contains(other.Name))) return;
            assembly.References.AddRange(defined.Where(other => Runners.Contains(other.Name)));
        }

        /// <summary>The stand-in's own version, whichever the manifest asks for.</summary>
        public static string Unpack()
        {
            var (source, cache) = ($"{Launch.EditorFolder}/Data/StandIn/{Name}", $"Library/PackageCache/{Name}@1.4.6");
            foreach (var file in Directory.GetFiles(source, "*", SearchOption.AllDirectories))
                if (!File.Exists(cache + file[source.Length..]))
                    WholeFile.Write(cache + file[source.Length..], File.ReadAllBytes(file));
            return Path.GetFullPath(cache);
        }
    }
}
