using System;
using System.Collections.Generic;
using System.Linq;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Without a word, Unity saves a prefab's reference to a scene object as an empty one.</summary>
    static class EmptiedReferences
    {
        const int MostNamed = 5;

        /// <param name="parts">Those that are about to go into a prefab.</param>
        public static void Tell(Effects effects, IEnumerable<Object> parts, Func<Object, bool> isOutside)
        {
            var emptied = parts.SelectMany(part => SavedParts.LinksOf(part)
                .Where(link => isOutside(link.target)).Select(link => SceneLinks.Describe(part, link.field, link.target))).ToList();
            if (emptied.Count == 0) return;
            effects.Tell($"Only the instance keeps these references, which are empty in the prefab: {string.Join("; ", emptied.Take(MostNamed))}" +
                (emptied.Count > MostNamed ? $"; and {emptied.Count - MostNamed} more." : "."));
        }
    }
}
