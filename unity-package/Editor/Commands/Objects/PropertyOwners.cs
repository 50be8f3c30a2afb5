using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Which part of a GameObject a property belongs to, when the caller names no component.</summary>
    static class PropertyOwners
    {
        public static Object Find(Object target, string path)
        {
            if (!(target is GameObject owner)) return target;
            var steps = PropertyPaths.Steps(path);
            if (steps.Length == 0 || Accessor.Own(owner).Exists(own => own.Name == path)) return owner;
            var parts = owner.GetComponents<Component>().Where(part => part != null).Prepend<Object>(owner).ToList();
            var matches = parts.FindAll(part => Has(part, steps[0], found => true));
            if (matches.Count > 1 && matches.Exists(part => Has(part, steps[0], found => !found.IsSecondary)))
                matches.RemoveAll(part => Has(part, steps[0], found => found.IsSecondary));
            // Rigidbody.position and its like only mirror the Transform.
            if (matches.Contains(owner.transform))
                matches.RemoveAll(part => !(part is Transform) &&
                    Has(part, steps[0], found => found.Serialized == null));
            if (matches.Count > 0)
                return Targets.Single(matches, $"parts of '{owner.name}' have '{steps[0]}'", "'component'");
            if (SerializedTree.Structural.Contains(steps[0])) return owner;
            throw PropertyPaths.Unknown($"'{owner.name}'", path, parts.SelectMany(Names).Distinct().ToArray());
        }

        static bool Has(Object target, string name, System.Func<Property, bool> isWanted)
        {
            using (var properties = new PropertySet(target))
                return properties.Find(name, mayAppend: true) is Property found && isWanted(found);
        }

        static List<string> Names(Object target)
        {
            using (var properties = new PropertySet(target)) return properties.Shown().Select(one => one.Path).ToList();
        }
    }
}
