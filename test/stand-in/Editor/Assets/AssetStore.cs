using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    sealed class LoadedAsset
    {
        /// <summary>Of the file and its .meta, when they were last read or written.</summary>
        public string Hash;

        /// <summary>The objects that are in no other object; the main one is first.</summary>
        public List<int> TopLevel = new();

        /// <summary>Sub-assets that were destroyed before the last save, and that Undo may bring back.</summary>
        public List<int> Dropped = new();

        public List<Object> Objects => TopLevel.Concat(Dropped).Select(Registry.Find).Where(found => found).ToList();

        public bool IsDirty => TopLevel.Exists(id => !Registry.Find(id)) || Dropped.Exists(id => Registry.Find(id)) ||
            Parts.Exists(part => part.needsSaving);

        public List<Object> Parts =>
            Objects.SelectMany(top => (top as GameObject)?.WithAllParts() ?? new() { top }).ToList();
    }

    /// <summary>The assets whose objects are in memory, by GUID.</summary>
    static class AssetStore
    {
        public static Dictionary<string, LoadedAsset> Loaded = new();

        /// <summary>Null if there is no such asset.</summary>
        public static string PathOf(string guid) =>
            SettingsAsset.WithGuid(guid) is { } settings ? settings.Path
            : AssetIndex.WithGuid(guid) is { } record && AssetIndex.At(record.Path) == record ? record.Path
            : null;

        public static string GuidOf(string path) => SettingsAsset.At(path)?.Guid ?? AssetIndex.At(path)?.Guid;

        public static Object Main(string guid) => Load(guid)?.Objects.FirstOrDefault();

        public static LoadedAsset Load(string guid)
        {
            if (PathOf(guid) == null) return null;
            if (!Loaded.TryGetValue(guid, out var asset)) Read(guid, Loaded[guid] = asset = new());
            return asset;
        }

        /// <summary>Follows the files: reads what changed, and destroys the objects of what was deleted.</summary>
        public static void Synchronize(IEnumerable<string> importedPaths)
        {
            foreach (var guid in Loaded.Keys.Where(guid => PathOf(guid) == null).ToList())
            {
                Destruction.DestroyAll(Loaded[guid].Objects);
                Loaded.Remove(guid);
            }
            foreach (var guid in importedPaths.Select(GuidOf).Where(guid => guid != null))
            {
                if (!Loaded.TryGetValue(guid, out var asset)) continue;
                if (asset.Hash != HashOf(PathOf(guid))) Reload(guid);
                else NameAfterFile(guid, asset);
            }
            AssetImporter.Synchronize(importedPaths);
        }

        public static IEnumerable<string> ChangedSettings() => SettingsAsset.All
            .Where(one => Loaded.TryGetValue(one.Guid, out var asset) && asset.Hash != HashOf(one.Path))
            .Select(one => one.Path);

        /// <summary>Reads the file again, and updates the instances of a prefab.</summary>
        static void Reload(string guid)
        {
            var roots = PrefabInstance.RootsOf(guid);
            var inScenes = roots.FindAll(root => root.home != null);
            var dependants = roots.Except(inScenes).Select(root => Addresses.Of(root.id).Guid).Distinct().ToList();
            foreach (var root in inScenes) new PrefabInstance(root).RecordDirtyMembers();
            Read(guid, Loaded[guid]);
            foreach (var instance in inScenes.Where(root => root).Select(root => new PrefabInstance(root)))
                instance.Rebuild(instance.Recipe());
            foreach (var dependant in dependants.Where(other => other != guid)) Reload(dependant);
        }

        static void Read(string guid, LoadedAsset asset)
        {
            var (path, before) = (PathOf(guid), asset.Parts);
            var images = new List<Image>();
            try
            {
                asset.Hash = HashOf(path);
                images = Importers.Import(path, guid);
            }
            catch (Exception error) when (error is FormatException or IOException)
            {
                Debug.LogError($"Unable to parse file {path}: [{error.Message}]");
            }
            asset.TopLevel = images.Where(image => image.Owner == 0)
                .OrderBy(image => image.Type != TypeNames.Of(typeof(GameObject)))
                .ThenBy(image => image.Provenance.FileId % 100000 != 0).Select(image => image.Id).ToList();
            asset.Dropped.Clear();
            var objects = Snapshots.Rebuild(images);
            Destruction.DestroyAll(before.Except(objects));
            NameAfterFile(guid, asset);
            Lifecycle.Loaded(objects);
        }

        static void NameAfterFile(string guid, LoadedAsset asset)
        {
            if (asset.Objects.FirstOrDefault() is not { } main || main is Shader || SettingsAsset.WithGuid(guid) != null)
                return;
            var path = PathOf(guid);
            main.StoredName = AssetIndex.At(path)?.IsFolder == true
                ? Path.GetFileName(path)
                : Path.GetFileNameWithoutExtension(path);
        }

        static string HashOf(string path)
        {
            var file = Packages.FileOf(path);
            return string.Concat(new[] { file, file + ".meta" }.Where(File.Exists).Select(WholeFile.Hash));
        }

        /// <param name="upToDate">The asset in memory, if the text came from it and need not be read back.</param>
        public static void WriteFile(string path, string text, LoadedAsset upToDate = null)
        {
            WholeFile.Write(Path.GetFullPath(Packages.FileOf(path)), Encoding.UTF8.GetBytes(text));
            if (upToDate != null) upToDate.Hash = HashOf(path);
            if (AssetIndex.IsUnderRoot(path)) AssetDatabase.ImportAsset(path);
        }

        public static void SaveIfDirty(string guid)
        {
            if (Loaded.TryGetValue(guid, out var asset) && asset.IsDirty) Save(guid);
        }

        public static void Save(string guid)
        {
            var (asset, path) = (Loaded[guid], PathOf(guid));
            if (!Importers.IsEditable(path)) return;
            var (writer, parts) = (new ObjectFileWriter(asset.Objects, isScene: false), asset.Parts);
            var text = writer.Write();
            foreach (var part in parts)
            {
                part.needsSaving = false;
                Addresses.Assign(part.id, new(guid, writer.FileIdOf(part), Importers.ReferenceTypeOf(path)));
            }
            writer.RememberFileIds();
            var exists = asset.TopLevel.Concat(asset.Dropped).ToLookup(id => (bool)Registry.Find(id));
            (asset.TopLevel, asset.Dropped) = (exists[true].ToList(), exists[false].ToList());
            // A prefab is read back, which is what updates its instances.
            WriteFile(path, text, Importers.TypeOf(path) == typeof(GameObject) ? null : asset);
        }
    }
}
