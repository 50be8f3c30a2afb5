using System;
using System.Collections.Concurrent;
using System.IO;

namespace DSH.UnityBridge
{
    /// <summary>Turns the paths that one script gives into the project's own, spelled as they are on disk.</summary>
    sealed class ScriptPaths
    {
        readonly PathGuard.Listings listings = new PathGuard.Listings();
        readonly ConcurrentDictionary<string, bool> foldersLeadingOut = new ConcurrentDictionary<string, bool>();

        public static string Full(string relative) => Path.Combine(Folders.Project, relative);

        public static bool Exists(string relative) => File.Exists(Full(relative)) || Directory.Exists(Full(relative));

        /// <summary>Null above Assets, Packages and ProjectSettings.</summary>
        public static string Parent(string relative) =>
            relative.Contains("/") ? relative[..relative.LastIndexOf('/')] : null;

        /// <summary>Null for what is no path, about which the script's own call complains.</summary>
        public static string Absolute(string given)
        {
            try
            {
                return Path.GetFullPath(given).TrimEnd('/', Path.DirectorySeparatorChar);
            }
            catch (Exception error) when (error is ArgumentException or NotSupportedException or IOException)
            {
                return null;
            }
        }

        /// <summary>Changes with a file's content, and with a folder's entries.</summary>
        public static string Stamp(string full) =>
            File.Exists(full) ? $"{File.GetLastWriteTimeUtc(full).Ticks} {new FileInfo(full).Length}"
            : Directory.Exists(full) ? $"{Directory.GetLastWriteTimeUtc(full).Ticks}" : "";

        public static bool HeldNothing(string stamp) => stamp == "" || stamp.EndsWith(" 0", StringComparison.Ordinal);

        /// <summary>Null outside Assets, Packages and ProjectSettings. Safe on any thread.</summary>
        public string OfFile(string full) => Inside(full.StartsWith(Folders.Project, StringComparison.Ordinal)
            ? Folders.RelativeToProject(full)
            : OwnFiles.InProject(full), ignoresCase: false);

        /// <summary>Null for a package that is stored elsewhere. It calls no AssetDatabase API.</summary>
        public string OfAsset(string assetPath) =>
            Path.IsPathRooted(assetPath) ? OfFile(assetPath)
            : PackageFolders.ToRelative(assetPath.Replace('\\', '/')) is string relative
                ? Inside(Folders.RelativeToProject(Full(relative)).TrimEnd('/'), ignoresCase: true)
                : null;

        string Inside(string relative, bool ignoresCase)
        {
            if (relative == null || !PathGuard.IsUnderRoot(relative)) return null;
            var spelled = "";
            foreach (var name in relative.Split('/'))
            {
                var folder = Full(spelled);
                if (spelled.Contains("/") && foldersLeadingOut.GetOrAdd(folder, LeadsOut)) return null;
                lock (listings)
                    spelled += (spelled == "" ? "" : "/") +
                        (ignoresCase || Exists(Path.Combine(folder, name)) ? listings.Spelling(folder, name) : name);
            }
            return PathGuard.IsUnderRoot(spelled) && !LeadsOut(Full(spelled)) ? spelled : null;
        }

        static bool LeadsOut(string full) => Links.IsLink(full) && !PathGuard.LeadsInside(full);
    }
}
