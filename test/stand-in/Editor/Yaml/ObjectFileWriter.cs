using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Turns objects into the YAML of a scene, prefab or asset.</summary>
    sealed partial class ObjectFileWriter
    {
        static readonly System.Random Dice = new();

        readonly Dictionary<int, long> fileIds = new();
        readonly HashSet<long> taken = new() { 0 };
        readonly List<Object> objects = new();
        readonly List<Document> documents = new();
        readonly List<GameObject> roots;
        readonly bool isScene;
        readonly Func<Object, long> preferredId;

        /// <param name="preferredId">0 for an object that needs a new file id.</param>
        public ObjectFileWriter(IEnumerable<Object> topLevel, bool isScene, Func<Object, long> preferredId = null)
        {
            (this.isScene, this.preferredId) = (isScene, preferredId ?? (target => target.provenance.FileId));
            var saved = topLevel.Where(IsSaved).ToList();
            roots = saved.OfType<GameObject>().ToList();
            var skipped = new HashSet<Object>();
            foreach (var part in saved.SelectMany(top => (top as GameObject)?.WithAllParts() ?? new() { top }))
            {
                var isSkipped = part is not Transform && !IsSaved(part);
                if (isSkipped || skipped.Contains(PrefabInstance.OwnerOf(part))) skipped.Add(part);
                else Include(part);
            }
        }

        public static long NewFileId(bool isScene) =>
            isScene ? Dice.Next(100, int.MaxValue) : (long)Dice.Next() << 32 | (uint)Dice.Next();

        public long FileIdOf(Object target) => fileIds.GetValueOrDefault(target.id);

        /// <summary>Makes the objects keep their file ids for the next save.</summary>
        public void RememberFileIds()
        {
            foreach (var target in objects) target.provenance.FileId = fileIds[target.id];
        }

        /// <summary>What the file holds besides its hierarchies.</summary>
        public List<int> Loose => objects.Where(one => GameObject.Of(one) is null).Select(one => one.id).ToList();

        public string Write()
        {
            // Writing an object of a scene can bring in another, such as a material that is no asset.
            for (var index = 0; index < objects.Count; index++)
            {
                var target = objects[index];
                if (target.provenance.Link != null) AddInstance((GameObject)target);
                else if (!IsInInstance(target)) Add(NativeClasses.Of(target), fileIds[target.id], BodyOf(target));
            }
            if (isScene)
            {
                var body = new Map { ["m_ObjectHideFlags"] = 0L, ["m_Roots"] = roots.ConvertAll(RootEntry) };
                Add(new() { Id = NativeClasses.SceneRoots, Name = "SceneRoots" }, long.MaxValue, body);
            }
            AddStrippedParts();
            return YamlWriter.Write(isScene ? documents.OrderBy(document => document.FileId) : documents);
        }

        static bool IsSaved(Object target) => target && (target.hideFlags & HideFlags.DontSaveInEditor) == 0;

        bool IsInInstance(Object target) =>
            fileIds.ContainsKey(target.provenance.Root) || target.provenance.Link != null;

        void Include(Object target)
        {
            var fileId = preferredId(target);
            if (fileId == 0 && IsInInstance(target)) fileId = DerivedId(target);
            while (!taken.Add(fileId)) fileId = NewFileId(isScene);
            fileIds[target.id] = fileId;
            objects.Add(target);
            foreach (var part in target.provenance.Link?.UnloadedParts ?? new()) fileIds[part.Id] = part.FileId;
        }

        void Add(DocumentClass type, long fileId, Map body, bool isStripped = false)
        {
            body = (Map)Trees.Copy(body, Pointer);
            if (type.Id == NativeClasses.Material) Dialects.WriteMaterial(body);
            documents.Add(new() { Class = type, FileId = fileId, Body = body, IsStripped = isStripped });
        }

        object RootEntry(GameObject root) => root.provenance.Link is { } link ? Local(link.FileId) : Ref.To(root.place);

        Map BodyOf(Object target)
        {
            var data = Codec.Read(target);
            var body = new Map(data.Count + 6) { ["m_ObjectHideFlags"] = data["m_ObjectHideFlags"] };
            if (target is not (UnmodelledObject or RenderSettings) && SettingsAsset.Of(target.GetType()) == null)
                foreach (var key in new[] { "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset" })
                    body.Add(key, Ref.Null);
            if (target is Component or ScriptableObject) body.Add("m_GameObject", Ref.To((target as Component)?.owner));
            foreach (var (key, value) in data)
            {
                if (key == "m_Layer" && target is GameObject owner)
                    body.Add("m_Component", Saved(owner.components, one => new Map { ["component"] = Ref.To(one) }));
                if (key != "m_ObjectHideFlags") body.Add(key, value);
            }
            if (target is not Transform transform) return body;
            var children = transform.children?.Owners().Select(child => child.place) ?? new Transform[0];
            body.Add("m_Children", Saved(children, Ref.To));
            body.Add("m_Father", Ref.To(transform.father));
            return body;
        }

        List<object> Saved<T>(IEnumerable<T> parts, Func<T, object> entry) where T : Object =>
            parts.Where(part => fileIds.ContainsKey(part.id)).Select(entry).ToList();

        static Map Local(long fileId) => new(1, inline: true) { ["fileID"] = fileId };

        static Map External(Address address) => new(3, inline: true)
        {
            ["fileID"] = address.FileId, ["guid"] = address.Guid, ["type"] = (long)address.Type,
        };

        /// <summary>A reference that the file cannot hold, such as one into another scene, is saved as null.</summary>
        object Pointer(Ref reference)
        {
            var target = Registry.Find(reference.Id);
            if (!fileIds.ContainsKey(reference.Id))
            {
                if (Addresses.Of(reference.Id) is { } address) return External(address);
                if (!isScene || !IsSaved(target) || GameObject.Of(target) is not null) return Local(0);
                Include(target);
            }
            if (target is not null && IsInInstance(target)) referredTo.Add(target);
            return Local(fileIds[reference.Id]);
        }
    }
}
