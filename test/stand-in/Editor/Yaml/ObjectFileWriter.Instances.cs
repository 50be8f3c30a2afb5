using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    sealed partial class ObjectFileWriter
    {
        readonly HashSet<Object> referredTo = new();

        static InstanceLink LinkOf(Object member) => Registry.Find(member.provenance.Root).provenance.Link;

        static long DerivedId(Object member) =>
            InstanceRecipe.FileIdOf(LinkOf(member).FileId, member.provenance.Source);

        void AddInstance(GameObject root)
        {
            var instance = new PrefabInstance(root);
            instance.RecordDirtyMembers();
            var (link, removed) = (root.provenance.Link, instance.TopmostRemoved().ToList());
            List<object> Removed(bool gameObjects) => removed
                .Where(id => Registry.Find(id) is GameObject == gameObjects).Select(id => (object)new Ref(id)).ToList();
            var changes = new Map
            {
                [Shape.VersionKey] = 3L,
                ["m_TransformParent"] = Ref.To(root.place.father),
                ["m_Modifications"] = instance.Overrides.Select(Modification).ToList(),
                ["m_RemovedComponents"] = Removed(false),
                ["m_RemovedGameObjects"] = Removed(true),
                ["m_AddedGameObjects"] =
                    Saved(instance.Added.OfType<GameObject>(), one => Addition(one.place.father, one.place)),
                ["m_AddedComponents"] = Saved(instance.Added.OfType<Component>(), one => Addition(one.owner, one)),
            };
            Add(new() { Id = NativeClasses.PrefabInstance, Name = "PrefabInstance" }, link.FileId, new()
            {
                ["m_ObjectHideFlags"] = 0L,
                [Shape.VersionKey] = 2L,
                ["m_Modification"] = changes,
                ["m_SourcePrefab"] = link.Guid == null
                    ? Ref.Null
                    : External(new(link.Guid, 100100000, Address.Imported)),
            });
            foreach (var part in link.UnloadedParts) Add(part.Class, part.FileId, Stripped(part.Source, link), true);
        }

        static object Modification(Override change) => new Map
        {
            ["target"] = new Ref(change.Target),
            ["propertyPath"] = change.Path,
            ["value"] = change.Value is Ref ? "" : change.Value,
            ["objectReference"] = change.Value as Ref ?? Ref.Null,
        };

        static object Addition(Object member, Object added) => new Map
        {
            ["targetCorrespondingSourceObject"] = new Ref(member.provenance.Source),
            ["insertIndex"] = -1L,
            ["addedObject"] = Ref.To(added),
        };

        static Map Stripped(int source, InstanceLink link) => new()
        {
            ["m_CorrespondingSourceObject"] = new Ref(source),
            ["m_PrefabInstance"] = Local(link.FileId),
            ["m_PrefabAsset"] = Ref.Null,
        };

        /// <summary>
        /// An instance's object needs a document if it is referred to, or if its id cannot be derived.
        /// </summary>
        void AddStrippedParts()
        {
            foreach (var member in objects.Where(IsInInstance).ToList())
            {
                if (!referredTo.Contains(member) && (isScene || fileIds[member.id] == DerivedId(member))) continue;
                var body = Stripped(member.provenance.Source, LinkOf(member));
                if (member is MonoBehaviour script) body.Add("m_Script", new Ref(script._script.Id));
                Add(NativeClasses.Of(member), fileIds[member.id], body, isStripped: true);
            }
        }
    }
}
