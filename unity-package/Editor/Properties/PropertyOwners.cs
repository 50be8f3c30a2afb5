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
            if (steps.Length == 0 || Has(owner, steps[0])) return owner;
            var components = owner.GetComponents<Component>().Where(component => component != null).ToList();
            var matches = components.FindAll(component => Has(component, steps[0]));
            if (matches.Count > 0)
                return Targets.Single(matches, $"components of '{owner.name}' have '{steps[0]}'", "'component'");
            if (SerializedTree.Structural.Contains(steps[0])) return owner;
            throw PropertyPaths.Unknown($"'{owner.name}'", path,
                components.Prepend<Object>(owner).SelectMany(Names).Distinct().ToArray());
        }

        static bool Has(Object target, string name)
        {
            using (var properties = new PropertySet(target)) return properties.Find(name, mayAppend: true) != null;
        }

        static List<string> Names(Object target)
        {
            using (var properties = new PropertySet(target)) return properties.Shown().Select(one => one.Path).ToList();
        }
    }
}
