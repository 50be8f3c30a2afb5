using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Moves an instance's changes into its prefab, and saves that.</summary>
    sealed class PrefabApplier
    {
        readonly PrefabInstance instance;
        readonly Dictionary<int, int> inPrefab;
        readonly List<Object> touched = new();

        public PrefabApplier(GameObject root)
        {
            // Unrecorded edits must be told apart from what is about to change in the prefab.
            foreach (var other in PrefabInstance.RootsOf(root.provenance.Link.Guid))
                new PrefabInstance(other).RecordDirtyMembers();
            instance = new(root);
            inPrefab = instance.Members.ToDictionary(member => member.id, member => member.provenance.Source);
        }

        public void ApplyAll()
        {
            Add(instance.Added);
            foreach (var member in instance.Members) Change(member, _ => true);
            Destruction.DestroyAll(instance.Removed.Select(Registry.Find));
        }

        public void Change(Object member, Predicate<Override> isChosen)
        {
            var source = Registry.Find(member.provenance.Source);
            var chosen = PrefabOverrides.Chosen(member).Where(one => isChosen(one)).ToList();
            // A reference into the scene cannot be in the prefab, so it stays an override.
            chosen.RemoveAll(one => one.Value is Ref { Id: not 0 } reference && Translate(reference).Id == 0);
            if (chosen.Count == 0) return;
            var data = Codec.Read(source);
            PropertyPaths.SetAll(
                data, chosen.Select(one => (one.Path, one.Value is Ref to ? Translate(to) : one.Value)));
            Codec.Write(Object.Changing(source), data);
            member.provenance.Overrides = PrefabOverrides.Of(member).Except(chosen).ToArray();
        }

        public void Add(List<Object> added)
        {
            var images = added.SelectMany(Snapshots.Capture).ToList();
            var originals = images.ConvertAll(image => Registry.Find(image.Id));
            foreach (var image in images)
            {
                (image.Provenance.FileId, image.Scene, image.Index) =
                    (ObjectFileWriter.NewFileId(false), 0, Image.Last);
                inPrefab[image.Id] = Addresses.IdOf(new(instance.Link.Guid, image.Provenance.FileId, Address.Imported));
                if (image.Payload is ScriptProgress) image.Payload = null;
            }
            Snapshots.Renumber(images, inPrefab);
            foreach (var image in images) image.Data = (Map)Trees.Copy(image.Data, Translate);
            Snapshots.Restore(images);
            foreach (var original in originals)
                original.provenance = new() { Source = inPrefab[original.id], Root = instance.Root.id };
            touched.AddRange(originals);
        }

        public void Save()
        {
            foreach (var member in touched) PrefabOverrides.Record(member);
            AssetStore.Save(instance.Link.Guid);
            EditorUtility.SetDirty(instance.Root);
        }

        Ref Translate(Ref reference) =>
            inPrefab.TryGetValue(reference.Id, out var id) ? new(id)
            : Addresses.Has(reference.Id) ? reference
            : Ref.Null;
    }
}
