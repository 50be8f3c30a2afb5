using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor.PackageManager;
using UnityEngine;

namespace StandIn
{
    /// <summary>Embedded, `file:`, local git and built-in packages, those that it bundles, and no others.</summary>
    static class Packages
    {
        const string Manifest = "Packages/manifest.json";
        const string ModulePrefix = "com.unity.modules.";
        const string LocalPrefix = "file:";

        static readonly string[] DefaultModules =
        {
            "ai", "animation", "audio", "imageconversion", "imgui", "jsonserialize", "particlesystem", "physics",
            "physics2d", "screencapture", "terrain", "tilemap", "ui", "uielements",
        };

        public static List<PackageInfo> Installed { get; } = new();

        public static IEnumerable<PackageInfo> WithFiles => Installed.Where(package => package.Folder != null);

        public static void Resolve()
        {
            Installed.Clear();
            var embedded = Directory.Exists("Packages") ? Directory.GetDirectories("Packages") : Array.Empty<string>();
            foreach (var folder in embedded.OrderBy(name => name, StringComparer.Ordinal))
            {
                AddFolder(folder, PackageSource.Embedded);
            }

            if (!File.Exists(Manifest)) foreach (var module in DefaultModules) AddModule(ModulePrefix + module);
            else if (TryRead(Manifest) is { } manifest) AddDependencies(manifest);
        }

        public static PackageInfo Named(string name) => Installed.Find(package => package.name == name);

        public static PackageInfo Holding(string assetPath)
        {
            var parts = assetPath.Split('/');
            return parts.Length > 1 && parts[0] == "Packages" ? Named(parts[1]) : null;
        }

        /// <summary>A package's asset paths start with its name, whatever its folder is called.</summary>
        public static string FileOf(string assetPath) => Holding(assetPath) is { Folder: not null } package
            ? package.Folder + assetPath.Substring(package.assetPath.Length)
            : assetPath;

        static void AddFolder(string folder, PackageSource source)
        {
            if (!File.Exists(folder + "/package.json") || TryRead(folder + "/package.json") is not { } json) return;
            var name = json.Text("name");
            if (name == null || Named(name) != null) return;
            Installed.Add(new PackageInfo(name, json.Text("version"), json.Text("displayName"), source, folder));
            AddDependencies(json);
        }

        static void AddDependencies(JsonFile json)
        {
            foreach (var (name, value) in json.Child("dependencies").Members)
            {
                if (name.StartsWith(ModulePrefix, StringComparison.Ordinal)) AddModule(name);
                else if (value is string url && GitPackages.IsLocalUrl(url))
                {
                    if (Named(name) == null && GitPackages.Fetch(name, url) is { } cache)
                        AddFolder(cache, PackageSource.Git);
                }
                else if (value is string source && source.StartsWith(LocalPrefix, StringComparison.Ordinal))
                {
                    var folder = Path.Combine("Packages", source.Substring(LocalPrefix.Length));
                    AddFolder(Path.GetFullPath(folder).TrimEnd('/'), PackageSource.Local);
                }
                else if (name == TestFramework.Name) AddFolder(TestFramework.Unpack(), PackageSource.Registry);
                else if (BundledPackages.Has(name) && Named(name) == null)
                    AddFolder(BundledPackages.Unpack(name), BundledPackages.SourceOf(name));
            }
        }

        static void AddModule(string name)
        {
            if (Named(name) == null) Installed.Add(new PackageInfo(name, "1.0.0", name, PackageSource.BuiltIn, null));
        }

        static JsonFile TryRead(string path)
        {
            try
            {
                return JsonFile.Read(path);
            }
            catch (FormatException error)
            {
                Debug.LogError($"An error occurred while resolving packages: {error.Message}");
                return null;
            }
        }
    }
}
