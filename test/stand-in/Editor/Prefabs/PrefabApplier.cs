using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Moves an instance's changes into its prefab or an inner one, and saves that.</summary>
    sealed class PrefabApplier
    {
        public readonly string Guid;

        readonly PrefabInstance instance;
        readonly Dictionary<int, int> inPrefab;

        // The prefabs between the instance and the target that have lost overrides, by their depth.
        readonly SortedDictionary<int, string> cleared = new();

        /// <param name="member">Says which instance is meant, where the prefab is nested more than once.</param>
        public PrefabApplier(Object member, string guid)
        {
            // Unrecorded edits must be told apart from what is about to change in the prefab.
            foreach (var other in PrefabUtility.Lineage(member).Skip(1).SelectMany(level => PrefabInstance.RootsOf(GuidOf(level))))
                if (other.home != null) new PrefabInstance(other).RecordDirtyMembers();
            (Guid, instance) = (guid, new(PrefabInstance.RootOf(member)));
            var nested = NestedRootOf(member);
            inPrefab = instance.Members.Where(one => SourceOf(one) && NestedRootOf(one) == nested)
                .ToDictionary(one => one.id, one => SourceOf(one).id);
        }

        /// <summary>The files to be written, each before the prefabs that it is built from.</summary>
        public IEnumerable<string> Written => cleared.Values.Append(Guid);

        static string GuidOf(Object part) => Addresses.Of(part.id)?.Guid;

        Object SourceOf(Object member) => PrefabUtility.Lineage(member).FirstOrDefault(level => GuidOf(level) == Guid);

        List<Object> Between(Object member) =>
            PrefabUtility.Lineage(member).Skip(1).TakeWhile(level => GuidOf(level) != Guid).ToList();

        GameObject NestedRootOf(Object member)
        {
            var level = GameObject.Of(member);
            while (((GameObject)SourceOf(level)).place.father) level = PrefabInstance.OwnerOf(level);
            return level;
        }

        public bool CanHold(Override change) => change.Value is not Ref { Id: not 0 } to || Translate(to).Id != 0;

        public void ApplyAll()
        {
            Add(instance.Added);
            foreach (var member in instance.Members) ChangeAll(member);
            Destruction.DestroyAll(instance.Removed.Select(Registry.Find));
        }

        /// <summary>All but the name and the place of the target prefab's root.</summary>
        public void ChangeAll(Object member) => Change(member, one =>
            GameObject.Of(SourceOf(member)).place.father || !PrefabOverrides.IsDefaultOnRoot(member, one.Path));

        public void Change(Object member, Predicate<Override> isChosen)
        {
            var source = SourceOf(member);
            // A reference into the scene cannot be in the prefab, so it stays an override.
            var chosen = PrefabOverrides.Of(member).Where(one => isChosen(one) && CanHold(one)).ToList();
            if (chosen.Count == 0) return;
            var data = Codec.Read(source);
            PropertyPaths.SetAll(
                data, chosen.Select(one => (one.Path, one.Value is Ref to ? Translate(to) : one.Value)));
            Codec.Write(Object.Changing(source), data);
            member.provenance.Overrides = PrefabOverrides.Of(member).Except(chosen).ToArray();
            var (paths, levels) = (chosen.Select(one => one.Path).ToHashSet(), Between(member));
            foreach (var level in levels.Where(level => PrefabOverrides.Of(level).Any(one => paths.Contains(one.Path))))
            {
                level.provenance.Overrides = PrefabOverrides.Of(level).Where(one => !paths.Contains(one.Path)).ToArray();
                cleared[levels.IndexOf(level)] = GuidOf(level);
            }
        }

        public void Add(List<Object> added)
        {
            if (added.Count == 0) return;
            var levels = Enumerable.Reverse(Between(PrefabInstance.OwnerOf(added[0]))).ToList();
            var images = added.SelectMany(Snapshots.Capture).ToList();
            var originals = images.ConvertAll(image => Registry.Find(image.Id));
            foreach (var image in images)
            {
                (image.Provenance.FileId, image.Scene, image.Index) =
                    (ObjectFileWriter.NewFileId(false), 0, Image.Last);
                inPrefab[image.Id] = Addresses.IdOf(new(Guid, image.Provenance.FileId, Address.Imported));
                if (image.Payload is ScriptProgress) image.Payload = null;
            }
            Snapshots.Renumber(images, inPrefab);
            foreach (var image in images)
            {
                image.Data = (Map)Trees.Copy(image.Data, Translate);
                image.Provenance.Overrides = image.Provenance.Overrides?.Where(CanHold).ToArray();
            }
            Snapshots.Restore(images);
            foreach (var original in originals)
            {
                var source = levels.Aggregate(inPrefab[original.id], IdInOuter);
                var kept = PropertyPaths.Leaves(Codec.Read(original))
                    .Select(leaf => new Override { Target = source, Path = leaf.Path, Value = leaf.Value })
                    .Where(one => !CanHold(one));
                original.provenance = new() { Source = source, Root = instance.Root.id, Overrides = kept.ToArray() };
                original.needsSaving = false;
            }
        }

        // The id that an inner prefab's object has in the prefab in which `neighbour` is.
        static int IdInOuter(int inner, Object neighbour) => Addresses.IdOf(new(GuidOf(neighbour),
            InstanceRecipe.FileIdOf(PrefabInstance.RootOf(neighbour).provenance.Link.FileId, inner), Address.Imported));

        public void Save()
        {
            foreach (var guid in Written) AssetStore.Save(guid);
            EditorUtility.SetDirty(instance.Root);
        }

        Ref Translate(Ref reference) =>
            inPrefab.TryGetValue(reference.Id, out var id) ? new(id)
            : Addresses.Has(reference.Id) ? reference
            : Ref.Null;
    }
}
