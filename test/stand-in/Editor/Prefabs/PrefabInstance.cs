using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    /// <summary>A view of one live prefab instance, as it is when the view is made.</summary>
    sealed class PrefabInstance
    {
        public readonly GameObject Root;

        /// <summary>The objects that come from the prefab, in hierarchy order.</summary>
        public readonly List<Object> Members;

        /// <summary>The components and child GameObjects that were added to members.</summary>
        public readonly List<Object> Added;

        public PrefabInstance(GameObject root)
        {
            var parts = root.WithAllParts();
            Root = root;
            Members = parts.FindAll(IsMember);
            Added = parts.FindAll(part => !IsMember(part) && IsMember(OwnerOf(part)));
        }

        public InstanceLink Link => Root.provenance.Link;
        public HashSet<int> Removed => Link.Sources.Except(Members.Select(one => one.provenance.Source)).ToHashSet();

        public IEnumerable<Override> Overrides =>
            Members.SelectMany(member => member.provenance.Overrides ?? new Override[0]).Concat(Link.Unused);

        public static GameObject RootOf(Object member) => Registry.Find(member.provenance.Root) as GameObject;

        public static GameObject OwnerOf(Object part) =>
            part is GameObject child ? child.place.father?.owner : (part as Component)?.owner;

        public static List<GameObject> RootsOf(string guid) =>
            Registry.All.Where(found => found.provenance.Link?.Guid == guid).Cast<GameObject>().ToList();

        bool IsMember(Object part) => part?.provenance.Root == Root.id;

        public IEnumerable<int> TopmostRemoved()
        {
            var removed = Removed;
            return removed.Where(id => !removed.Contains(OwnerOf(Registry.Find(id))?.id ?? 0));
        }

        public void RecordDirtyMembers()
        {
            foreach (var member in Members.Where(member => member.needsSaving)) PrefabOverrides.Record(member);
        }

        public InstanceRecipe Recipe() => new()
        {
            FileId = Link.FileId,
            Guid = Link.Guid,
            Overrides = Overrides.ToList(),
            Removed = Removed,
            Known = Members.Select(member => new UnloadedPart
            {
                Id = member.id, Source = member.provenance.Source, FileId = member.provenance.FileId,
                Class = NativeClasses.Of(member),
            }).Concat(Link.UnloadedParts).ToList(),
        };

        /// <summary>Builds the instance again from its prefab, in place. Objects keep their ids.</summary>
        public void Rebuild(InstanceRecipe recipe)
        {
            if (AssetStore.Main(recipe.Guid) is not GameObject prefab) return;
            Retarget(recipe, Root.provenance.Source, prefab.id);
            Retarget(recipe, Root.place.provenance.Source, prefab.place.id);
            var images = recipe.Build(_ => Registry.NewId());
            var place = Image.WithIndex(Root);
            (images[0].Owner, images[0].Scene, images[0].Index) = (place.Owner, place.Scene, place.Index);
            var kept = Snapshots.Restore(images);
            Destruction.DestroyAll(Members.Except(kept));
            foreach (var added in Added.Where(added => added))
            {
                if (added is Component component) component.owner.Attach(component);
                else ((GameObject)added).place.SetAsLastSibling();
            }
        }

        /// <summary>
        /// Cuts the link to the prefab. The instances nested in that prefab become instances of their own.
        /// </summary>
        public void UnpackOneLevel()
        {
            var ids = Members.ToDictionary(member => member.provenance.Source, member => member.id);
            foreach (var member in Members)
            {
                var nested = Registry.Find(member.provenance.Source)?.provenance ?? default;
                member.provenance = new()
                {
                    FileId = member.provenance.FileId,
                    Source = nested.Source,
                    Root = ids.GetValueOrDefault(nested.Root),
                    Link = nested.Link is not { } link ? null : new()
                    {
                        FileId = ObjectFileWriter.NewFileId(isScene: false),
                        Guid = link.Guid, Sources = link.Sources, Unused = link.Unused,
                    },
                };
            }
            Members.ForEach(PrefabOverrides.Record);
        }

        /// <summary>The root stays the root even if the prefab was replaced by one with other ids.</summary>
        static void Retarget(InstanceRecipe recipe, int from, int to)
        {
            foreach (var part in recipe.Known.Where(part => part.Source == from)) part.Source = to;
            recipe.Overrides = recipe.Overrides
                .ConvertAll(one =>
                    one.Target == from ? new() { Target = to, Path = one.Path, Value = one.Value } : one);
        }
    }
}
