using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>A .unitypackage: a gzipped tar with a folder for each GUID, whose 'pathname' is its place.</summary>
    static class PackageArchive
    {
        const int Block = 512, MostEntries = 1000000, LongestText = 1 << 16;
        const int NameLength = 100, SizeAt = 124, SizeLength = 12, KindAt = 156, PrefixAt = 345, PrefixLength = 155;

        static readonly Regex Climbs = new Regex(@"^([/\\]|[A-Za-z]:)|(^|[/\\])\.\.[. ]*([/\\]|$)");
        static readonly Regex Overrides = new Regex(@"^\d+ (path|linkpath|size)=", RegexOptions.Multiline);

        /// <summary>Where its assets may land. One that the project has already is replaced in place.</summary>
        public static ProjectPath[] Destinations(string file)
        {
            var (destinations, listings) = (new List<ProjectPath>(), new PathGuard.Listings());
            foreach (var (guid, pathname) in Read(file))
            {
                if (pathname == "Assets" || guid == "packagemanagermanifest") continue;
                if (Climbs.IsMatch(pathname) || !Regex.IsMatch(pathname, "^(Assets|Packages|ProjectSettings)/"))
                    throw Outside(pathname);
                var named = PathGuard.Writable(pathname, listings);
                var known = AssetDatabase.GUIDToAssetPath(guid);
                var present = known == "" || known == named.Asset ? named : PathGuard.Writable(known, listings);
                destinations.Add(named);
                if (present != named && present.Exists) destinations.Add(present);
            }
            return destinations.Count > 0 ? destinations.ToArray() : throw Unreadable(file, "It holds no assets.");
        }

        static List<(string guid, string pathname)> Read(string file)
        {
            try
            {
                using var compressed = new BufferedStream(Files.Open(file, FileMode.Open, FileAccess.Read), 1 << 16);
                using var tar = new BinaryReader(new GZipStream(compressed, CompressionMode.Decompress));
                return Entries(tar).ToList();
            }
            catch (Exception error) when (Files.IsFault(error) || error is InvalidDataException ||
                error is FormatException || error is ArgumentException)
            {
                throw Unreadable(file, error.Message);
            }
        }

        static IEnumerable<(string, string)> Entries(BinaryReader tar)
        {
            for (var count = 0; count < MostEntries; count++)
            {
                var header = Take(tar, Block);
                if (header[0] == 0) yield break;
                var (prefix, name) = (Field(header, PrefixAt, PrefixLength), Field(header, 0, NameLength));
                var (kind, size) = ((char)header[KindAt], Convert.ToInt64(Field(header, SizeAt, SizeLength).Trim(), 8));
                var isExtension = kind == 'x' || kind == 'g';
                var isPlain = kind == '0' || kind == '\0' || kind == '5';
                if (Climbs.IsMatch(prefix) || Climbs.IsMatch(name) || !isPlain && !isExtension) throw Outside(name);

                var parts = name.Split('/');
                var isPathname = !isExtension && parts.Length > 1 && parts[^1] == "pathname";
                var read = isExtension || isPathname ? (int)Math.Min(size, LongestText) : 0;
                var text = Files.Utf8.GetString(Take(tar, read));
                if (isExtension && (size > read || Overrides.IsMatch(text))) throw Outside(name);
                if (isPathname) yield return (parts[^2], text.Split('\n', '\r', '\0')[0]);
                for (var left = (size + Block - 1) / Block * Block - read; left > 0; left -= LongestText)
                    Take(tar, (int)Math.Min(left, LongestText));
            }
            throw new InvalidDataException($"It has over {MostEntries} entries.");
        }

        static byte[] Take(BinaryReader tar, int count)
        {
            var bytes = tar.ReadBytes(count);
            return bytes.Length == count ? bytes : throw new InvalidDataException("It ends too early.");
        }

        static string Field(byte[] header, int at, int length) =>
            Files.Utf8.GetString(header, at, length).Split('\0')[0];

        static CommandException Outside(string entry) => new CommandException("outside_project",
            $"The package's entry '{Bounded.Text(entry, 300)}' could land outside Assets, Packages and " +
            "ProjectSettings. Nothing was imported. Export the package again from Unity.");

        static CommandException Unreadable(string file, string why) => new CommandException("invalid_param",
            $"'{file}' cannot be read as a .unitypackage. {why} Download or export it again.");
    }
}
