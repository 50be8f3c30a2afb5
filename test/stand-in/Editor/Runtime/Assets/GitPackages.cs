using System;
using System.Diagnostics;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;
using UnityEditor.PackageManager;

namespace StandIn
{
    /// <summary>Packages from `file://REPOSITORY.git?path=/FOLDER#REVISION`, kept read-only in the cache.</summary>
    static class GitPackages
    {
        static readonly Regex Url =
            new(@"^(git\+(?<repo>file://[^?#]+)|(?<repo>file://[^?#]+\.git))(\?path=(?<path>[^#]+))?(#(?<rev>.+))?$");

        public static bool IsLocalUrl(string url) => Url.IsMatch(url);

        /// <summary>The package's folder, or null. Once fetched, it stays at its commit.</summary>
        public static string Fetch(string name, string url)
        {
            var cache = $"Library/PackageCache/{name}@{WholeFile.Hash(Encoding.UTF8.GetBytes(url))[..10]}";
            if (Directory.Exists(cache)) return Path.GetFullPath(cache);
            var (parts, clone) = (Url.Match(url).Groups, $"Library/PackageCache/.tmp-{Guid.NewGuid():N}");
            var folder = $"{clone}/{parts["path"].Value.Trim('/')}";
            var revision = parts["rev"].Success ? parts["rev"].Value : "HEAD";
            var isFetched = Git("clone", "-q", parts["repo"].Value, clone) &&
                Git("-C", clone, "checkout", "-q", revision) && File.Exists(folder + "/package.json");
            if (isFetched)
            {
                Directory.Delete(clone + "/.git", recursive: true);
                Directory.Move(folder, cache);
                foreach (var file in Directory.GetFiles(cache, "*", SearchOption.AllDirectories))
                    File.SetAttributes(file, FileAttributes.ReadOnly);
            }
            else UnityEngine.Debug.LogError($"An error occurred while resolving packages: {name}: cannot get {url}");
            if (Directory.Exists(clone)) Directory.Delete(clone, recursive: true);
            return isFetched ? Path.GetFullPath(cache) : null;
        }

        /// <summary>Unity writes no .meta into such a package, and leaves out whatever has none.</summary>
        public static bool Ignores(string assetPath, string file)
        {
            var package = Packages.Holding(assetPath);
            if (package?.source != PackageSource.Git || assetPath == package.assetPath) return false;
            if (File.Exists(file + ".meta")) return false;
            UnityEngine.Debug.LogError(
                $"Asset {assetPath} has no meta file, but it's in an immutable folder. The asset will be ignored.");
            return true;
        }

        static bool Git(params string[] arguments)
        {
            var quoted = string.Join(" ", Array.ConvertAll(arguments, each => $"\"{each.Replace("\"", "\\\"")}\""));
            using var git = Process.Start(new ProcessStartInfo("git", quoted) { UseShellExecute = false });
            git.WaitForExit();
            return git.ExitCode == 0;
        }
    }
}
