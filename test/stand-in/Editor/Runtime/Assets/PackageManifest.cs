using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.PackageManager;

namespace StandIn
{
    /// <summary>
    /// The manifest counts from the launch, a regained focus or a resolve. A refresh does not read it.
    /// </summary>
    static class PackageManifest
    {
        /// <summary>A copy of the manifest as it was last taken in.</summary>
        public const string InForce = "Library/PackageManager/manifest.json";

        const string Path = "Packages/manifest.json", Lock = "Packages/packages-lock.json";
        const string KnownKey = "StandIn.LaunchPackages";

        /// <summary>A real project names packages that the stand-in lacks. Those of the launch are no error.</summary>
        public static bool IsExcused(string name) => SessionState.GetString(KnownKey, "").Split(' ').Contains(name);

        public static void Launch()
        {
            TakeIn();
            Packages.Resolve();
            SessionState.SetString(KnownKey, string.Join(" ", Packages.Unresolved.Select(one => one.name)));
        }

        public static void TakeIn()
        {
            if (File.Exists(Path)) WholeFile.Write(System.IO.Path.GetFullPath(InForce), File.ReadAllBytes(Path));
            else if (File.Exists(InForce)) File.Delete(InForce);
        }

        public static JsonFile Read(string path = Path)
        {
            var manifest = File.Exists(path) ? JsonFile.Read(path) : new JsonFile();
            var dependencies = (JsonFile)(manifest.Members["dependencies"] = manifest.Child("dependencies"));
            if (!File.Exists(path))
                foreach (var module in Packages.DefaultModules)
                    dependencies.Members[Packages.ModulePrefix + module] = "1.0.0";
            return manifest;
        }

        public static void Write(JsonFile manifest) => File.WriteAllText(Path, Text(manifest, "") + "\n");

        public static void WriteLock(IEnumerable<PackageInfo> packages)
        {
            var entries = new JsonFile();
            foreach (var package in packages.OrderBy(one => one.name))
                entries.Members[package.name] = new JsonFile
                {
                    Members = { ["version"] = package.version, ["source"] = package.source.ToString().ToLower() },
                };
            File.WriteAllText(Lock, Text(new JsonFile { Members = { ["dependencies"] = entries } }, "") + "\n");
        }

        static string Text(object value, string indent) => value switch
        {
            JsonFile json => "{\n" + string.Join(",\n", json.Members
                .Select(one => $"{indent}  \"{one.Key}\": {Text(one.Value, indent + "  ")}")) + $"\n{indent}}}",
            List<object> items => $"[{string.Join(", ", items.Select(item => Text(item, indent)))}]",
            "true" or "false" => (string)value,
            _ => $"\"{value?.ToString().Replace("\\", "\\\\")}\"",
        };
    }
}
