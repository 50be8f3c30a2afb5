using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace StandIn
{
    /// <summary>
    /// One recorded change. It holds the state that the world is not in, so one swap both undoes and redoes.
    /// </summary>
    abstract class UndoStep
    {
        public int Group, Target, Scene;
        public string Name;

        public abstract void Swap();

        public T For<T>(Object target, string name) where T : UndoStep
        {
            (Target, Name, Scene) = (target.id, name, GameObject.Of(target)?.home?.Handle ?? 0);
            return (T)this;
        }

        public virtual void MarkDirty()
        {
            if (Registry.Find(Target) is { } target) EditorUtility.SetDirty(target);
            EditorSceneManager.Dirty(Scenes.Find(Scene));
        }
    }

    /// <summary>Some or all of an object's fields.</summary>
    sealed class FieldsStep : UndoStep
    {
        public Map Fields;
        public Override[] Overrides;

        public static FieldsStep Of(Object target, string name)
        {
            if (target.needsSaving) PrefabOverrides.Record(target);
            return new FieldsStep { Fields = Codec.Read(target), Overrides = target.provenance.Overrides }
                .For<FieldsStep>(target, name);
        }

        /// <summary>Drops the fields that have not changed since, and says whether any is left.</summary>
        public bool KeepChanges()
        {
            if (Registry.Find(Target) is not { } target) return false;
            var now = Codec.Read(target);
            var hasChanged = !Trees.Same(Fields, now);
            // Managed references are numbered across all fields, so they stand or fall together.
            if (now["references"] != null || Fields["references"] != null) return hasChanged;
            foreach (var (key, value) in now)
                if (Trees.Same(value, Fields[key])) Fields.Remove(key);
            return hasChanged;
        }

        public override void Swap()
        {
            if (Registry.Find(Target) is not { } target) return;
            var (data, other) = (Codec.Read(target), new Map());
            if (data["references"] != null) Fields["references"] ??= new Map();
            foreach (var (key, value) in Fields)
            {
                other.Add(key, data[key] ?? new Map());
                data[key] = value;
            }
            Fields = other;
            (Overrides, target.provenance.Overrides) = (target.provenance.Overrides, Overrides);
            Codec.Write(target, data);
            Lifecycle.Changed(target);
        }
    }

    /// <summary>A creation or a destruction.</summary>
    sealed class ExistenceStep : UndoStep
    {
        /// <summary>Null while the object exists.</summary>
        List<Image> images;

        /// <summary>For a component that has been destroyed, its GameObject.</summary>
        public int FormerOwner;

        public override void Swap()
        {
            if (images != null)
            {
                if (images[0].Owner == 0 || Registry.Find(images[0].Owner)) Snapshots.Restore(images);
                images = null;
            }
            else if (Registry.Find(Target) is { } target)
            {
                (images, FormerOwner) = (Snapshots.Capture(target), (target as Component)?.owner.id ?? 0);
                foreach (var image in images.Where(image => image.Payload is ScriptProgress)) image.Payload = null;
                if (PrefabInstance.OwnerOf(target) is { } owner) owner.needsSaving = true;
                Destruction.Destroy(target);
            }
        }
    }

    /// <summary>A GameObject's parent, scene and sibling index, and its transform.</summary>
    sealed class PlacementStep : UndoStep
    {
        int parent, home, index;
        Image transform;

        public static PlacementStep Of(GameObject target, string name)
        {
            var step = new PlacementStep().For<PlacementStep>(target, name);
            step.Take(target);
            return step;
        }

        void Take(GameObject target)
        {
            (parent, home) = (target.place.father?.owner.id ?? 0, target.home?.Handle ?? 0);
            (index, transform) = (target.place.GetSiblingIndex(), Image.Of(target.place));
        }

        public override void Swap()
        {
            if (Registry.Find(Target) is not GameObject target) return;
            var (newParent, newHome, newIndex, newTransform) =
                (Registry.Find(parent) as GameObject, home, index, transform);
            Take(target);
            Snapshots.Restore(new[] { newTransform });
            if (!newParent || !newParent.place.IsChildOf(target.place))
                target.place.Place(newParent?.place, Scenes.Find(newHome) ?? target.home, newIndex);
            Lifecycle.Refresh(target);
        }
    }

    /// <summary>A whole hierarchy: which objects it has, and all their state.</summary>
    sealed class HierarchyStep : UndoStep
    {
        List<Image> images;

        public static HierarchyStep Of(GameObject root, string name) =>
            new HierarchyStep { images = Snapshots.Capture(root) }.For<HierarchyStep>(root, name);

        public override void Swap()
        {
            if (Registry.Find(Target) is not GameObject root) return;
            var (parts, now) = (root.WithAllParts(), Snapshots.Capture(root));
            Destruction.DestroyAll(parts.Except(Snapshots.Restore(images)));
            images = now;
        }
    }

    /// <summary>A group's name. It makes the group a step even if nothing else is in it.</summary>
    sealed class NameStep : UndoStep
    {
        public override void Swap() { }
        public override void MarkDirty() { }
    }

    sealed class SelectionStep : UndoStep
    {
        public int[] Ids;

        public override void Swap() => Ids = Selection.Exchange(Ids);
        public override void MarkDirty() { }
    }
}
