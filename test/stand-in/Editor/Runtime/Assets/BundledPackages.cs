using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using UnityEditor.PackageManager;

namespace StandIn
{
    /// <summary>The stand-in's own versions of Unity's packages, whichever version the manifest asks for.</summary>
    static class BundledPackages
    {
        const string Ugui = "com.unity.ugui", TextMeshPro = "com.unity.textmeshpro";

        static readonly string Root = $"{Launch.EditorFolder}/Data/StandIn/Packages";

        // From Unity 6 on, TextMeshPro is a part of uGUI 2, and its own package is an empty shell.
        static bool IsMerged => Launch.IsAtLeast("6000");

        public static bool Has(string name) => Directory.Exists($"{Root}/{name}");

        public static PackageSource SourceOf(string name) =>
            name == Ugui ? PackageSource.BuiltIn : PackageSource.Registry;

        /// <summary>Every assembly that uses the engine gets uGUI without asking.</summary>
        public static void AddReferences(ScriptAssembly assembly, List<ScriptAssembly> defined)
        {
            if (defined.Find(other => other.Name == "UnityEngine.UI") is not { } ugui || ugui == assembly) return;
            if (assembly.Name.EndsWith(".TestRunner") || assembly.Definition.Flag("noEngineReferences")) return;
            if (!assembly.References.Contains(ugui)) assembly.References.Add(ugui);
        }

        public static string Unpack(string name)
        {
            var manifest = File.ReadAllText($"{Root}/{name}/package.json");
            var version = JsonFile.Read($"{Root}/{name}/package.json").Text("version");
            var current = !IsMerged ? version : name == Ugui ? "2.0.0" : name == TextMeshPro ? "5.0.0" : version;
            var cache = $"Library/PackageCache/{name}@{current}";
            manifest = manifest.Replace($"\"version\": \"{version}\"", $"\"version\": \"{current}\"");
            WriteOnce($"{cache}/package.json", Encoding.UTF8.GetBytes(manifest));
            if (!IsMerged || name != TextMeshPro) CopyScripts(name, cache);
            if (IsMerged && name == Ugui) CopyScripts(TextMeshPro, cache);
            return Path.GetFullPath(cache);
        }

        // Scenes name a script by its GUID, so each gets the one that it has in Unity's package.
        static void CopyScripts(string name, string cache)
        {
            var source = $"{Root}/{name}";
            var guids = JsonFile.Read($"{source}/guids.json");
            foreach (var file in Directory.GetDirectories(source)
                .SelectMany(folder => Directory.GetFiles(folder, "*", SearchOption.AllDirectories)))
            {
                var copy = cache + file[source.Length..];
                if (guids.Text(Path.GetFileName(file)) is { } guid)
                    WriteOnce(copy + ".meta", Encoding.UTF8.GetBytes($"fileFormatVersion: 2\nguid: {guid}\n"));
                WriteOnce(copy, File.ReadAllBytes(file));
            }
        }

        static void WriteOnce(string file, byte[] content)
        {
            if (!File.Exists(file)) WholeFile.Write(file, content);
        }
    }
}
