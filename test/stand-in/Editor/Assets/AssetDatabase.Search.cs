using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed partial class AssetDatabase
    {
        static readonly Dictionary<string, string> TypeAliases = new(StringComparer.OrdinalIgnoreCase)
        {
            ["Prefab"] = nameof(GameObject), ["Scene"] = nameof(SceneAsset), ["Script"] = nameof(MonoScript),
        };

        public static string[] FindAssets(string filter) => FindAssets(filter, null);

        /// <summary>All the words must be in the name, and any one of the `t:` types must match.</summary>
        public static string[] FindAssets(string filter, string[] searchInFolders)
        {
            MainThread.Check();
            var terms = (filter ?? "").Split(new[] { ' ', '*' }, StringSplitOptions.RemoveEmptyEntries)
                .Select(term => term.Split(':'))
                .ToLookup(parts => parts.Length > 1 ? parts[0].ToLowerInvariant() : "", parts => parts[^1]);
            if (terms.FirstOrDefault(group => group.Key is not ("" or "t")) is { } other)
                throw new NotSupportedException($"The stand-in cannot search by '{other.Key}:'.");
            var folders = searchInFolders?.Select(AssetIndex.Normalize).ToList() ?? new();
            foreach (var folder in folders.Where(folder => folder != "Packages" && !IsValidFolder(folder)))
                Debug.LogWarning($"AssetDatabase.FindAssets: Folder not found: '{folder}'");
            return AssetIndex.All.ToList()
                .Where(record => AssetIndex.At(AssetIndex.ParentOf(record.Path)) != null)
                .Where(record => folders.Count == 0 ||
                    folders.Exists(folder => AssetIndex.IsWithin(AssetIndex.ParentOf(record.Path), folder)))
                .Where(record => NamesIn(record, terms["t"].Any()).Any(name =>
                    terms[""].All(word => name.IndexOf(word, StringComparison.OrdinalIgnoreCase) >= 0)))
                .Where(record => !terms["t"].Any() || terms["t"].Any(name => HoldsType(record, name)))
                .OrderBy(record => record.Path, StringComparer.OrdinalIgnoreCase)
                .Select(record => record.Guid).ToArray();
        }

        // Unity also knows the names of sub-assets. Here that takes loading, so only a search by type does it.
        static IEnumerable<string> NamesIn(AssetRecord record, bool withParts)
        {
            yield return Path.GetFileNameWithoutExtension(record.Path);
            var main = Importers.TypeOf(record.Path);
            var mayHaveParts = main == typeof(Object) || main == typeof(Texture2D) || main == typeof(Material);
            if (!withParts || !mayHaveParts) yield break;
            foreach (var part in LoadAllAssetsAtPath(record.Path)) yield return part.name;
        }

        static bool HoldsType(AssetRecord record, string name)
        {
            bool IsNamed(string other) =>
                string.Equals(TypeAliases.GetValueOrDefault(name, name), other, StringComparison.OrdinalIgnoreCase);
            bool Matches(Type type) =>
                type != null && (IsNamed(type.Name) || IsNamed(type.FullName) || Matches(type.BaseType));
            if (IsNamed("Folder")) return record.IsFolder;
            var main = Importers.TypeOf(record.Path);
            var needsLoading = main == typeof(Object) || main == typeof(Texture2D) && IsNamed(nameof(Sprite));
            return Matches(main) || needsLoading && LoadAllAssetsAtPath(record.Path)
                .Any(found => Matches(found.GetType()) || found.Payload is DocumentClass type && IsNamed(type.Name));
        }
    }
}
