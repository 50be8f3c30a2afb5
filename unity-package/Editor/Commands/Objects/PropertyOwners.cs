using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Which part of a GameObject a property belongs to, when the caller names no component.</summary>
    static class PropertyOwners
    {
        static readonly Memo<string, Dictionary<Type, Holding>> Known =
            new Memo<string, Dictionary<Type, Holding>>(_ => new Dictionary<Type, Holding>());

        [Flags]
        enum Holding { None = 0, Has = 1, IsSecondary = 2, IsField = 4 }

        /// <param name="preferred">A component type that wins if it has the property.</param>
        public static Object Find(Object target, string path, string preferred = null)
        {
            if (!(target is GameObject owner)) return target;
            var (matches, name) = (All(owner, path, preferred), PropertyPaths.Steps(path).FirstOrDefault());
            if (matches.Count == 1) return matches[0];
            if (matches.Count > 0) return Targets.Single(matches, $"parts of '{owner.name}' have '{name}'", "'component'");
            if (SerializedTree.Structural.Contains(name)) return owner;
            throw PropertyPaths.Unknown($"'{owner.name}'", path, PartsOf(owner).SelectMany(Names).Distinct().ToArray());
        }

        /// <summary>Every part that it may as well belong to.</summary>
        public static List<Object> All(GameObject owner, string path, string preferred)
        {
            var name = PropertyPaths.Steps(path).FirstOrDefault();
            if (name == null) return new List<Object> { owner };
            var matches = PartsOf(owner).FindAll(part => HoldingOf(part, name) != Holding.None);
            if (matches.Count <= 1) return matches;
            if (Accessor.Own(owner).Exists(own => own.Name == path)) return new List<Object> { owner };
            void Prefer(Predicate<Object> isBetter) => matches = matches.Exists(isBetter) ? matches.FindAll(isBetter) : matches;

            Prefer(part => !HoldingOf(part, name).HasFlag(Holding.IsSecondary));
            // Rigidbody.position and its like only mirror the Transform.
            if (matches.Contains(owner.transform)) Prefer(part => part is Transform || HoldingOf(part, name).HasFlag(Holding.IsField));
            if (preferred != null) Prefer(part => ComponentTypes.IsKindOf(part.GetType(), preferred));
            return matches;
        }

        static List<Object> PartsOf(GameObject owner)
        {
            var parts = new List<Object> { owner };
            parts.AddRange(owner.GetComponents<Component>());
            parts.RemoveAll(part => part == null);
            return parts;
        }

        static Holding HoldingOf(Object part, string name)
        {
            var (type, known) = (part.GetType(), Known.Of(name));
            if (known.TryGetValue(type, out var holding)) return holding;
            using (var properties = new PropertySet(part))
                if (properties.Find(name, mayAppend: true) is Property found)
                    holding = Holding.Has | (found.IsSecondary ? Holding.IsSecondary : 0) | (found.Serialized != null ? Holding.IsField : 0);
            if (ComponentTypes.HasOwnClass(part)) known[type] = holding;
            return holding;
        }

        static List<string> Names(Object target)
        {
            using (var properties = new PropertySet(target)) return properties.Shown().Select(one => one.Path).ToList();
        }
    }
}
