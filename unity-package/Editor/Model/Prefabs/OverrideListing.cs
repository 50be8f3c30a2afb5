using System;
using System.Collections.Generic;
using UnityEditor;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Overrides in a reply.</summary>
    static class OverrideListing
    {
        /// <summary>For inspecting an object: its overrides and its descendants', and the prefabs to choose from.</summary>
        public static void AddTo(JsonObject reply, Object target, int maxBytes, Func<object, bool> takeRoom)
        {
            var owner = References.OwnerOf(target);
            if (owner == null) return;
            var added = new JsonObject();
            var isAdded = target == owner && PrefabUtility.IsAddedGameObjectOverride(owner);
            if (isAdded) added["addedTo"] = PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(owner.transform.parent);
            if (PrefabLineage.IsLinked(owner))
            {
                if (PrefabLineage.Paths(owner) is { Count: > 1 } prefabs) added["prefabs"] = prefabs;
                var own = PrefabDifference.AllAround(owner).FindAll(one => one.IsIn(target));
                if (own.Count > 0) List(added, "overrides", own, one => one.ToJson(), maxBytes / 4);
            }
            if (added.Count > 0) takeRoom(added);
            foreach (var member in added) reply[member.Key] = member.Value;
        }

        /// <summary>As many as fit. The others are counted.</summary>
        public static JsonObject List<T>(JsonObject reply, string name, List<T> all, Func<T, JsonObject> describe, int room)
        {
            var shown = new List<object>();
            foreach (var one in all)
            {
                var entry = describe(one);
                if ((room -= JsonWriter.ByteCount(entry) + 1) < 0) break;
                shown.Add(entry);
            }
            reply[name] = shown;
            if (shown.Count < all.Count)
                reply[name + "Omitted"] = $"{all.Count - shown.Count} more. Name a child or a component, or raise maxBytes.";
            return reply;
        }
    }
}
