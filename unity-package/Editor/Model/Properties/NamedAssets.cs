using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The assets, and the parts of assets, that have a name and that a field of some type can hold.</summary>
    static class NamedAssets
    {
        public static List<Object> Find(string name, Type type)
        {
            // A colon would make a filter of the word before it.
            var words = name.Replace(':', ' ').Trim();
            if (words == "" || AssetTargets.LooksLikeOne(name)) return new List<Object>();
            var isComponent = typeof(Component).IsAssignableFrom(type);
            var named = AssetDatabase.FindAssets($"{words} t:{(isComponent ? nameof(GameObject) : type.Name)}")
                .Distinct().Select(guid => AssetDatabase.GUIDToAssetPath(guid))
                .Where(path => !AssetDatabase.IsValidFolder(path))
                .SelectMany(path => Parts(path).Where(part => part != null && part.name == name)).Distinct();
            return (isComponent ? named.OfType<GameObject>().SelectMany(root => root.GetComponents(type)) : named)
                .Where(part => Fits(part, type)).ToList();
        }

        // An object is often named after its script, whose file is not what the name then means.
        static bool Fits(Object part, Type type) =>
            type.IsInstanceOfType(part) && (!(part is MonoScript) || type == typeof(MonoScript));

        // A prefab's components and children bear names too, but are not what a bare name means.
        static IEnumerable<Object> Parts(string path) => AssetTargets.Contents(path)
            .Where(part => References.OwnerOf(part) == null).Prepend(AssetDatabase.LoadMainAssetAtPath(path));
    }
}
