using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    /// <summary>All that is needed to build a prefab instance from its prefab.</summary>
    sealed class InstanceRecipe
    {
        public long FileId = ObjectFileWriter.NewFileId(isScene: false);
        public string Guid;
        public List<Override> Overrides = new();
        public HashSet<int> Removed = new();

        /// <summary>The instance's objects that already have ids.</summary>
        public List<UnloadedPart> Known = new();

        public static long FileIdOf(long instanceFileId, int source) =>
            (instanceFileId ^ Addresses.Of(source).FileId) & long.MaxValue;

        /// <summary>The root GameObject comes first and its transform second.</summary>
        public List<Image> Build(Func<long, int> idOfFileId)
        {
            var prefab = AssetStore.Main(Guid) as GameObject;
            var sources = prefab ? prefab.WithAllParts().ConvertAll(Image.Of) : Placeholder();
            var known = Known.ToLookup(part => part.Source);
            var ids = new Dictionary<int, int>();
            var images = new List<Image>();
            foreach (var image in sources)
            {
                var isRemoved = images.Count >= 2 && (Removed.Contains(image.Id) || ids[image.Owner] == 0);
                var part = known[image.Id].FirstOrDefault();
                var fileId = part?.FileId ?? FileIdOf(FileId, image.Id);
                ids[image.Id] = isRemoved ? 0 : part?.Id ?? idOfFileId(fileId);
                if (isRemoved) continue;
                image.Provenance = new() { FileId = fileId, Source = image.Id, Root = sources[0].Id };
                image.NeedsSaving = false;
                if (image.Payload is ScriptProgress) image.Payload = null;
                images.Add(image);
            }
            Snapshots.Renumber(images, ids);
            var overrides = Overrides.Where(one => one.Path != "m_RootOrder").ToLookup(one => one.Target);
            foreach (var image in images)
            {
                image.Provenance.Overrides = overrides[image.Provenance.Source].ToArray();
                PropertyPaths.SetAll(image.Data, image.Provenance.Overrides.Select(one => (one.Path, one.Value)));
            }
            if (!prefab) images[0].Data["m_Name"] = $"{images[0].Data["m_Name"]} (Missing Prefab)".TrimStart();
            images[0].Provenance.Link = new()
            {
                FileId = FileId,
                Guid = Guid,
                Sources = (prefab ? ids.Keys : ids.Keys.Union(Removed)).ToArray(),
                Unused = overrides.Where(group => !ids.ContainsKey(group.Key)).SelectMany(group => group).ToArray(),
                UnloadedParts = Known.FindAll(part => !prefab && !ids.ContainsKey(part.Source)),
            };
            return images;
        }

        /// <summary>
        /// For a prefab that is gone, or is a model: a bare root, found by the overrides that roots have.
        /// </summary>
        List<Image> Placeholder()
        {
            Image Bare(Type type, string path, long usualFileId) => new()
            {
                Id = Overrides.Find(one => one.Path == path)?.Target ??
                    Addresses.IdOf(new(Guid ?? new string('0', 32), usualFileId, Address.Imported)),
                Type = TypeNames.Of(type),
                Data = Codec.Read(Factory.Construct(type)),
            };
            var root = Bare(typeof(GameObject), "m_Name", 100000);
            var transform = Bare(typeof(Transform), "m_LocalRotation.w", 400000);
            transform.Owner = root.Id;
            return new() { root, transform };
        }
    }
}
