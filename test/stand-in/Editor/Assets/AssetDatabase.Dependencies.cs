using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using StandIn;

namespace UnityEditor
{
    public sealed partial class AssetDatabase
    {
        public static string[] GetDependencies(string pathName, bool recursive = true) =>
            GetDependencies(new[] { pathName }, recursive);

        /// <summary>From the saved files, not from memory. Only a recursive answer has the given paths too.</summary>
        public static string[] GetDependencies(string[] pathNames, bool recursive = true)
        {
            MainThread.Check();
            var given = pathNames.Select(path => AssetIndex.At(path)?.Path).Where(path => path != null).ToList();
            if (!recursive) return given.SelectMany(UsedBy).Distinct().ToArray();
            var (found, waiting) = (given.ToHashSet(), new Queue<string>(given));
            while (waiting.TryDequeue(out var path))
                foreach (var used in UsedBy(path).Where(found.Add)) waiting.Enqueue(used);
            return found.ToArray();
        }

        static IEnumerable<string> UsedBy(string path) =>
            !Importers.IsEditable(path) && Importers.TypeOf(path) != typeof(SceneAsset)
                ? Enumerable.Empty<string>()
                : Regex.Matches(File.ReadAllText(Packages.FileOf(path)), @"\{fileID: -?\d+,\s+guid: ([0-9a-f]{32})")
                    .Select(match => AssetIndex.WithGuid(match.Groups[1].Value)?.Path)
                    .Where(used => used != null && used != path);
    }
}
