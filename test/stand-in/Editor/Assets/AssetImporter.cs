using System.Collections.Generic;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    /// <summary>The settings in a .meta file. Changes stay in memory until an import or SaveAssets.</summary>
    [Native(ClassId)]
    public class AssetImporter : Object
    {
        const int ClassId = 1003;

        [Saved("m_UserData", Hidden = true)] string _userData = "";
        [Saved("m_AssetBundleName", Hidden = true)] string _bundle = "";
        [Saved("m_AssetBundleVariant", Hidden = true)] string _variant = "";

        public string assetPath => AssetStore.PathOf(Addresses.Of(Self(this).id).Guid) ?? "";
        public string userData { get => Get(_userData); set => Set(ref _userData, value); }
        public string assetBundleName { get => Get(_bundle); set => Set(ref _bundle, value.ToLowerInvariant()); }
        public string assetBundleVariant { get => Get(_variant); set => Set(ref _variant, value.ToLowerInvariant()); }

        internal static List<AssetImporter> Loaded => Registry.All.OfType<AssetImporter>().ToList();

        /// <summary>Each serialized property, with its path in the importer's section of the .meta.</summary>
        internal virtual IEnumerable<(string Property, string Key)> Keys => new[]
        {
            ("m_UserData", "userData"), ("m_AssetBundleName", "assetBundleName"),
            ("m_AssetBundleVariant", "assetBundleVariant"),
        };

        string MetaPath => Packages.FileOf(assetPath) + ".meta";

        public static AssetImporter GetAtPath(string path)
        {
            if (AssetIndex.At(MainThread.Checked(path)) is not { MetaHash: not "" } record) return null;
            if (LoadedAt(path) is { } known) return known;
            var importer = (record.IsFolder ? null : MetaFile.ImporterOf(path)) switch
            {
                nameof(TextureImporter) => new TextureImporter(),
                nameof(AudioImporter) => new AudioImporter(),
                nameof(ModelImporter) => new ModelImporter(),
                _ => new AssetImporter(),
            };
            Registry.Add(importer, IdOf(record.Guid)).Read();
            return importer;
        }

        public void SaveAndReimport() => AssetDatabase.ImportAsset(assetPath);

        public void SetAssetBundleNameAndVariant(string assetBundleName, string assetBundleVariant) =>
            (this.assetBundleName, this.assetBundleVariant) = (assetBundleName, assetBundleVariant);

        internal static AssetImporter LoadedAt(string path) =>
            AssetIndex.At(path) is { } record ? Registry.Find(IdOf(record.Guid)) as AssetImporter : null;

        internal static void Synchronize(IEnumerable<string> importedPaths)
        {
            Destruction.DestroyAll(Loaded.Where(importer => importer.assetPath == ""));
            foreach (var path in importedPaths) LoadedAt(path)?.Read();
        }

        internal bool SaveIfDirty()
        {
            if (!needsSaving || !File.Exists(MetaPath)) return false;
            var (meta, data) = (YamlParser.ParseMap(File.ReadAllText(MetaPath)), Codec.Read(this));
            foreach (var (property, key) in Keys)
            {
                var steps = key.Split('.');
                var holder = steps[..^1].Aggregate(SectionOf(meta), (map, step) => (Map)(map[step] ??= new Map()));
                holder[steps[^1]] = PropertyPaths.Get(data, property);
            }
            File.WriteAllText(MetaPath, YamlWriter.Write(meta));
            needsSaving = false;
            return true;
        }

        static int IdOf(string guid) => Addresses.IdOf(new(guid, -ClassId, Address.Imported));

        internal void Read()
        {
            var section = SectionOf(YamlParser.ParseMap(File.ReadAllText(MetaPath)));
            var data = Codec.Read(Factory.Construct(GetType()));
            PropertyPaths.SetAll(data, Keys.Select(one => (one.Property, Value: PropertyPaths.Get(section, one.Key)))
                .Where(one => one.Value != null));
            Codec.Write(this, data);
            needsSaving = false;
        }

        Map SectionOf(Map meta)
        {
            var isPlain = GetType() == typeof(AssetImporter);
            var name = isPlain ? "DefaultImporter" : GetType().Name;
            foreach (var (key, _) in meta)
                if (isPlain && key.EndsWith("Importer")) name = key;
            return (Map)(meta[name] ??= new Map());
        }
    }
}
