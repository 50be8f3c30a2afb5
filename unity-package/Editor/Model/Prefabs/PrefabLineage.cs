using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The prefabs that an object of an instance comes from: outer ones and variants first.</summary>
    static class PrefabLineage
    {
        public static bool IsLinked(Object part) =>
            PrefabUtility.IsPartOfPrefabInstance(part) && !PrefabUtility.IsPrefabAssetMissing(part) && Sources(part).Any();

        /// <summary>Its counterpart in each of them.</summary>
        public static IEnumerable<Object> Sources(Object part)
        {
            while ((part = PrefabUtility.GetCorrespondingObjectFromSource(part)) != null) yield return part;
        }

        public static List<string> Paths(Object part) => Sources(part).Select(PathOf).ToList();

        public static string PathOf(Object source) => AssetDatabase.GetAssetPath(source);

        /// <summary>Its counterpart in that prefab, which may be the object itself, or null.</summary>
        public static Object In(string prefab, Object part) =>
            Sources(part).Prepend(part).FirstOrDefault(level => PathOf(level) == prefab);

        /// <summary>The root of the instance of that prefab of which the object is a part, or null.</summary>
        public static GameObject InstanceOf(string prefab, Object part)
        {
            if (In(prefab, part) == null) return null;
            var level = References.OwnerOf(part).transform;
            for (var source = (Transform)In(prefab, level); source.parent != null; source = source.parent)
                level = level.parent;
            return level.gameObject;
        }
    }
}
