using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    /// <summary>A creation or a destruction.</summary>
    class ExistenceStep : UndoStep
    {
        /// <summary>Null while the object exists.</summary>
        protected List<Image> images;

        /// <summary>For a component that has been destroyed, its GameObject.</summary>
        public int FormerOwner;

        public override void Swap()
        {
            if (images != null)
            {
                if (images[0].Owner == 0 || Registry.Find(images[0].Owner)) Snapshots.Restore(images);
                else Fail("the object's parent was destroyed without Undo");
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

    /// <summary>A registered creation. Redo brings back the object as it was registered, and no later change.</summary>
    sealed class CreationStep : ExistenceStep
    {
        List<Image> registered;

        public static CreationStep Of(Object target, string name)
        {
            var registered = Snapshots.Capture(target);
            foreach (var image in registered.Where(image => image.Payload is ScriptProgress)) image.Payload = null;
            return new CreationStep { registered = registered }.For<CreationStep>(target, name);
        }

        public override void Swap()
        {
            if (images == null && Registry.Find(Target) is GameObject root) CheckHierarchy(root);
            base.Swap();
            if (images != null) images = registered;
        }

        void CheckHierarchy(GameObject root)
        {
            if ((root.place.father?.owner.id ?? 0) != registered[0].Owner)
                Fail($"'{root.name}' was given another parent without Undo");
            var known = registered.Select(image => image.Id).ToHashSet();
            foreach (var child in root.WithDescendants().Where(one => !known.Contains(one.id)))
                Debug.LogError($"GameObject '{child.name}' became dangling during an undo operation. Deleting it.");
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
            if (parent != 0 && !newParent) Fail($"the former parent of '{target.name}' was destroyed without Undo");
            Take(target);
            Snapshots.Restore(new[] { newTransform });
            if (!newParent || !newParent.place.IsChildOf(target.place))
                target.place.Place(newParent?.place, Scenes.Find(newHome) ?? target.home, newIndex);
            Lifecycle.Refresh(target);
        }
    }

    /// <summary>A prefab operation: which objects the hierarchy has, and all their state.</summary>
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

    /// <summary>The order of a GameObject's children.</summary>
    sealed class ChildOrderStep : UndoStep
    {
        List<int> order;

        public static ChildOrderStep Of(GameObject parent, string name) =>
            new ChildOrderStep { order = OrderOf(parent) }.For<ChildOrderStep>(parent, name);

        static List<int> OrderOf(GameObject parent) =>
            parent.place.children?.Owners().ConvertAll(one => one.id) ?? new();

        public override void Swap()
        {
            if (Registry.Find(Target) is not GameObject parent) return;
            var now = OrderOf(parent);
            if (!now.ToHashSet().SetEquals(order)) Fail($"the children of '{parent.name}' were changed without Undo");
            else foreach (var id in order) ((GameObject)Registry.Find(id)).place.Place(parent.place, null);
            order = now;
        }
    }

    /// <summary>A component's place among those of its GameObject.</summary>
    sealed class ComponentOrderStep : UndoStep
    {
        public int Index;

        public override void Swap()
        {
            if (Registry.Find(Target) is not Component moved) return;
            var now = moved.owner.components.IndexOf(moved);
            moved.owner.Attach(moved, Index);
            Index = now;
        }
    }
}
