using System;
using System.IO;
using System.Linq;

namespace StandIn
{
    /// <summary>The only registry is the project's own folder Registry, which holds folders NAME@VERSION.</summary>
    static class PackageRegistry
    {
        const string Root = "Registry";

        public static string Latest(string name) => !Directory.Exists(Root) ? null : Directory.GetDirectories(Root)
            .Select(folder => Path.GetFileName(folder).Split('@')).Where(parts => parts[0] == name)
            .Select(parts => parts[^1]).OrderBy(version => new Version(version.Split('-')[0])).LastOrDefault();

        /// <summary>The package's folder in the cache, or null.</summary>
        public static string Fetch(string name, string version)
        {
            var (source, cache) = ($"{Root}/{name}@{version}", $"Library/PackageCache/{name}@{version}");
            if (!Directory.Exists(source)) return null;
            foreach (var file in Directory.GetFiles(source, "*", SearchOption.AllDirectories))
                if (!File.Exists(cache + file[source.Length..]))
                    WholeFile.Write(cache + file[source.Length..], File.ReadAllBytes(file));
            return Path.GetFullPath(cache);
        }
    }
}
