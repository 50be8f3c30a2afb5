using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.Serialization;
using StandIn;

namespace UnityEngine
{
    public sealed partial class GameObject
    {
        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            Use("Internal_AddComponentWithType");
            if (componentType == null || !componentType.IsSubclassOf(typeof(Component)))
                throw new ArgumentException("AddComponent asking for invalid type");
            if (ComponentRules.WhyNotAdd(this, componentType) is { } refusal)
            {
                Debug.Log(refusal, this);
                return null;
            }
            foreach (var required in ComponentRules.RequiredBy(componentType))
                if (!components.Exists(required.IsInstanceOfType)) AddComponent(required);
            var added = (Component)Factory.Create(componentType);
            if (added is Transform) Codec.Write(added, Codec.Read(place));
            Attach(added);
            needsSaving = true;
            added.Added();
            return added;
        }

        /// <summary>A transform takes the place of the one that is there.</summary>
        internal void Attach(Component component, int index = -1)
        {
            component.owner = this;
            if (component is not Transform next)
            {
                components.Remove(component);
                components.Insert(index < 0 ? components.Count : Math.Min(index, components.Count), component);
            }
            else if (components.Count == 0 || components[0] is not Transform previous) components.Insert(0, next);
            else if (previous != next)
            {
                components[0] = next;
                next.TakeOverFrom(previous);
                Registry.Remove(previous);
            }
        }

        IEnumerable<Component> Visible =>
            Self(this, "GetComponents").components.Where(c => c is not UnmodelledComponent);

        static bool Is(Component component, Type type) =>
            type.IsInstanceOfType(component) && component is not IUnavailable;

        static Type Searchable(Type type) =>
            type == null ? throw new ArgumentException("Type cannot be null.")
            : type.IsInterface || typeof(Component).IsAssignableFrom(type) || type == typeof(Object) ? type
            : throw new ArgumentException($"GetComponent requires that the requested component '{type.Name}' " +
                "derives from MonoBehaviour or Component or is an interface.");

        public T GetComponent<T>() => (T)(object)GetComponent(typeof(T));

        public Component GetComponent(Type type)
        {
            if (TryGetComponent(type, out var found) || type.IsInterface || Factory.IsScript(type)) return found;
            // As in Unity's Editor, this equals null but is not: `??` and `?.` go wrong on it.
            var absent = FormatterServices.GetUninitializedObject(type) as Component;
            absent.missingFrom = StoredName;
            return absent;
        }

        public Component GetComponent(string type) => Visible.FirstOrDefault(component =>
        {
            if (component is IUnavailable) return false;
            for (var level = component.GetType(); level != null; level = level.BaseType)
                if (level.Name == type || level.FullName == type) return true;
            return false;
        });

        public bool TryGetComponent<T>(out T component)
        {
            var isFound = TryGetComponent(typeof(T), out var found);
            component = (T)(object)found;
            return isFound;
        }

        public bool TryGetComponent(Type type, out Component component)
        {
            Use("GetComponentFastPath");
            Searchable(type);
            foreach (var candidate in components)
                if (Is(candidate, type)) return component = candidate;
            component = null;
            return false;
        }

        public int GetComponentCount() => Visible.Count();
        public int GetComponentIndex(Component component) => Visible.ToList().IndexOf(component);
        public T GetComponentAtIndex<T>(int index) where T : Component => (T)GetComponentAtIndex(index);

        public Component GetComponentAtIndex(int index) => index >= 0 && index < GetComponentCount()
            ? GetComponents<Component>()[index]
            : throw new ArgumentOutOfRangeException(nameof(index), "Valid range is 0 to GetComponentCount() - 1.");

        public T[] GetComponents<T>() => Collect<T>(typeof(T), new[] { this }).ToArray();
        public Component[] GetComponents(Type type) => Collect<Component>(type, new[] { this }).ToArray();
        public void GetComponents<T>(List<T> results) => Collect(typeof(T), new[] { this }, results);
        public void GetComponents(Type type, List<Component> results) => Collect(type, new[] { this }, results);

        public T GetComponentInChildren<T>() => GetComponentInChildren<T>(false);
        public T GetComponentInChildren<T>(bool includeInactive) => (T)(object)First(typeof(T), Down(includeInactive));
        public Component GetComponentInChildren(Type type) => GetComponentInChildren(type, false);
        public Component GetComponentInChildren(Type type, bool includeInactive) => First(type, Down(includeInactive));
        public T[] GetComponentsInChildren<T>() => GetComponentsInChildren<T>(false);
        public Component[] GetComponentsInChildren(Type type) => GetComponentsInChildren(type, false);
        public void GetComponentsInChildren<T>(List<T> results) => GetComponentsInChildren(false, results);

        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            Collect<T>(typeof(T), Down(includeInactive)).ToArray();

        public Component[] GetComponentsInChildren(Type type, bool includeInactive) =>
            Collect<Component>(type, Down(includeInactive)).ToArray();

        public void GetComponentsInChildren<T>(bool includeInactive, List<T> results) =>
            Collect(typeof(T), Down(includeInactive), results);

        public T GetComponentInParent<T>() => GetComponentInParent<T>(false);
        public T GetComponentInParent<T>(bool includeInactive) => (T)(object)First(typeof(T), Up(includeInactive));
        public Component GetComponentInParent(Type type) => GetComponentInParent(type, false);
        public Component GetComponentInParent(Type type, bool includeInactive) => First(type, Up(includeInactive));
        public T[] GetComponentsInParent<T>() => GetComponentsInParent<T>(false);
        public Component[] GetComponentsInParent(Type type) => GetComponentsInParent(type, false);

        public T[] GetComponentsInParent<T>(bool includeInactive) =>
            Collect<T>(typeof(T), Up(includeInactive)).ToArray();

        public Component[] GetComponentsInParent(Type type, bool includeInactive) =>
            Collect<Component>(type, Up(includeInactive)).ToArray();

        public void GetComponentsInParent<T>(bool includeInactive, List<T> results) =>
            Collect(typeof(T), Up(includeInactive), results);

        IEnumerable<GameObject> Down(bool includeInactive) =>
            includeInactive || Self(this).IsActiveInItsTree ? WithDescendants(includeInactive) : new[] { this };

        IEnumerable<GameObject> Up(bool includeInactive)
        {
            for (var level = place; level is not null; level = level.father)
                if (includeInactive || level.owner.activeInHierarchy) yield return level.owner;
        }

        Component First(Type type, IEnumerable<GameObject> owners)
        {
            Use("GetComponent");
            foreach (var owner in owners)
                if (owner.TryGetComponent(type, out var found)) return found;
            return null;
        }

        /// <summary>A missing script is a null entry.</summary>
        List<T> Collect<T>(Type type, IEnumerable<GameObject> owners, List<T> results = null)
        {
            Use("GetComponentsInternal");
            Searchable(type);
            (results ??= new()).Clear();
            foreach (var owner in owners)
                foreach (var component in owner.components)
                    if (Is(component, type)) results.Add((T)(object)component);
                    else if (component is MissingBehaviour && type.IsInstanceOfType(component)) results.Add(default);
            return results;
        }
    }
}
