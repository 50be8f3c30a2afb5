using System;
using System.Collections;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public partial class Transform : IEnumerable
    {
        internal Transform father;
        internal Siblings children;
        internal int slot;

        Siblings siblings;

        public int childCount => Get(children)?.Count ?? 0;
        public Transform parent { get => Get(father); set => SetParent(value); }
        public int hierarchyCount => root.owner.WithDescendants().Count();

        public Transform root
        {
            get
            {
                var top = Self(this);
                while (top.father is not null) top = top.father;
                return top;
            }
        }

        public Transform GetChild(int index) =>
            index >= 0 && index < childCount
                ? children[index]
                : throw new UnityException("Transform child out of bounds");

        public int GetSiblingIndex() => Get(siblings)?.IndexOf(this) ?? 0;
        public void SetAsFirstSibling() => SetSiblingIndex(0);
        public void SetAsLastSibling() => SetSiblingIndex(-1);
        public void SetParent(Transform p) => SetParent(p, true);

        public void SetSiblingIndex(int index)
        {
            if (!Get(owner).provenance.IsInsideInstance) Changing(this).Place(father, owner.home, index);
            else Debug.LogError("Children of a Prefab instance cannot be reordered.", this);
        }

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            Use();
            if (!parent) parent = null;
            if (parent == father || !CanMoveUnder(parent)) return;
            var (worldPosition, worldRotation, worldScale) = (position, rotation, lossyScale);
            var wasActive = owner.activeInHierarchy;
            Changing(this).Place(parent, owner.home);
            if (worldPositionStays) SetWorld(worldPosition, worldRotation, worldScale);
            if (wasActive != owner.activeInHierarchy) Lifecycle.Refresh(owner);
        }

        internal bool CanMoveUnder(Transform parent)
        {
            string Refusal(string place, string reason) =>
                $"Setting the parent of a transform which resides in a {place} {reason} (GameObject: '{name}').";
            var refusal = Addresses.Has(id) || parent is not null && Addresses.Has(parent.id)
                ? Refusal("Prefab Asset", "is disabled to prevent data corruption")
                : owner.provenance.IsInsideInstance ? Refusal("Prefab instance", "is not possible") : null;
            if (refusal != null) Debug.LogError(refusal, this);
            // Unity ignores a cycle without a word.
            return refusal == null &&
                (parent is null || parent != this && (childCount == 0 || !parent.IsChildOf(this)));
        }

        public void DetachChildren()
        {
            foreach (var child in Get(children)?.Owners() ?? new()) child.place.SetParent(null);
        }

        public bool IsChildOf(Transform parent)
        {
            Required(parent, nameof(parent));
            for (var level = Self(this); level is not null; level = level.father)
                if (level == parent) return true;
            return false;
        }

        public Transform Find(string n)
        {
            if (n == null) throw new ArgumentNullException("Name cannot be null");
            Use("FindRelativeTransformWithPath");
            if (n == "") return this;
            var steps = n.Split(new[] { '/' }, 2);
            var rest = steps.Length == 2 ? steps[1] : "";
            if (steps[0] == "..") return father?.Find(rest);
            for (var index = 0; index < childCount; index++)
                if (children[index].StoredName == steps[0] && children[index].Find(rest) is { } found) return found;
            return null;
        }

        public IEnumerator GetEnumerator()
        {
            for (var index = 0; index < childCount; index++) yield return children[index];
        }

        /// <summary>Moves this under a parent, or else to the roots of a scene, with no checks.</summary>
        internal void Place(Transform parent, SceneData scene, int index = -1)
        {
            Detach();
            father = parent;
            if (parent is not null) scene = parent.owner.home;
            siblings = parent is null ? scene?.Roots : parent.children ??= new();
            siblings?.Insert(index, this);
            if (owner.home == scene) return;
            if (children == null) owner.home = scene;
            else foreach (var member in owner.WithDescendants()) member.home = scene;
        }

        internal void Detach()
        {
            Scenes.HierarchyChanged = true;
            siblings?.Remove(this);
            (siblings, father) = (null, null);
        }

        internal void ForgetFamily() => (siblings, father, children) = (null, null, null);

        internal void TakeOverFrom(Transform previous)
        {
            var (parent, index) = (previous.father, previous.GetSiblingIndex());
            children = previous.children;
            for (var child = 0; child < children?.Count; child++) children[child].father = this;
            previous.Detach();
            Place(parent, owner.home, index);
        }
    }
}
