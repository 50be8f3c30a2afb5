using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor.PackageManager;
using UnityEngine;

namespace StandIn
{
    /// <summary>
    /// Embedded, `file:`, local git and built-in packages, those that it bundles, and its registry's.
    /// </summary>
    static class Packages
    {
        public const string ModulePrefix = "com.unity.modules.";
        const string LocalPrefix = "file:";

        public static readonly string[] DefaultModules =
        {
            "ai", "animation", "audio", "imageconversion", "imgui", "jsonserialize", "particlesystem", "physics",
            "physics2d", "screencapture", "terrain", "tilemap", "ui", "uielements",
        };

        static JsonFile direct;

        public static List<PackageInfo> Installed { get; } = new();

        public static IEnumerable<PackageInfo> WithFiles => Installed.Where(package => package.Folder != null);

        /// <summary>Those that were asked for and not found, each with its error.</summary>
        public static List<PackageInfo> Unresolved { get; } = new();

        public static void Resolve() =>
            Resolve(TryRead(PackageManifest.InForce, PackageManifest.Read) ?? new JsonFile());

        /// <summary>What a manifest would give, errors included. Nothing is registered.</summary>
        public static List<PackageInfo> Preview(JsonFile manifest)
        {
            var registered = Installed.ToList();
            Resolve(manifest);
            var all = Installed.Concat(Unresolved.Where(one => !PackageManifest.IsExcused(one.name))).ToList();
            Installed.Clear();
            Installed.AddRange(registered);
            return all;
        }

        static void Resolve(JsonFile manifest)
        {
            Installed.Clear();
            Unresolved.Clear();
            direct = manifest.Child("dependencies");
            var embedded = Directory.Exists("Packages") ? Directory.GetDirectories("Packages") : Array.Empty<string>();
            foreach (var folder in embedded.OrderBy(name => name, StringComparer.Ordinal))
            {
                AddFolder(folder, PackageSource.Embedded);
            }

            AddDependencies(manifest);
            foreach (var package in Installed.Concat(Unresolved))
                package.isDirectDependency =
                    package.source == PackageSource.Embedded || direct.Members.ContainsKey(package.name);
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
            Installed[^1].dependencies = json.Child("dependencies").Members
                .Select(one => new DependencyInfo { name = one.Key, version = one.Value as string }).ToArray();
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
                else if (PackageRegistry.Fetch(name, direct.Text(name) ?? value as string) is { } fetched)
                    AddFolder(fetched, PackageSource.Registry);

                if (Named(name) == null)
                    Unresolved.Add(new PackageInfo(name, value as string, name, PackageSource.Unknown, null)
                    {
                        errors = new[] { new Error(ErrorCode.NotFound, $"Package [{name}@{value}] cannot be found") },
                    });
            }
        }

        static void AddModule(string name)
        {
            if (Named(name) == null) Installed.Add(new PackageInfo(name, "1.0.0", name, PackageSource.BuiltIn, null));
        }

        static JsonFile TryRead(string path, Func<string, JsonFile> read = null)
        {
            try
            {
                return (read ?? JsonFile.Read)(path);
            }
            catch (FormatException error)
            {
                Debug.LogError($"An error occurred while resolving packages: {error.Message}");
                return null;
            }
        }
    }
}
