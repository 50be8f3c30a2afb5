using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>
    /// A scene as it was in memory at one time. Unlike its file, this does not depend on which Unity saved it, and it
    /// shows edits of prefab instances that are not yet overrides.
    /// </summary>
    sealed class SceneState
    {
        const string Roots = "roots";

        readonly Scene scene;
        readonly Dictionary<string, ObjectState> states = new Dictionary<string, ObjectState>();
        readonly Dictionary<string, int> overrides = new Dictionary<string, int>();
        readonly HashSet<string> ofInstances = new HashSet<string>();

        /// <summary>A prefab was imported since, which changes its instances, though not the scene.</summary>
        public bool PrefabsHaveChanged;

        public SceneState(Scene scene)
        {
            this.scene = scene;
            states[Roots] = new ObjectState(ObjectState.HashOf(SavedParts.RootsOf(scene)), 0);
            foreach (var part in SavedParts.In(scene))
            {
                var id = ObjectIds.Of(part);
                states[id] = ObjectState.Of(part);
                if (!PrefabUtility.IsPartOfPrefabInstance(part)) continue;
                ofInstances.Add(id);
                if (part is GameObject root && PrefabUtility.IsOutermostPrefabInstanceRoot(root))
                    overrides[id] = OverridesOf(root);
            }
        }

        public bool HasInstances => ofInstances.Count > 0;

        /// <summary>Makes overrides of what has changed in prefab instances, which a save would drop.</summary>
        /// <returns>Whether the scene differs now.</returns>
        public bool RecordDifferences()
        {
            var now = new SceneState(scene);
            var changed = Differences(now).ToList();
            foreach (var id in changed.Where(now.ofInstances.Contains))
                PrefabUtility.RecordPrefabInstancePropertyModifications(ObjectIds.Find(id));
            if (changed.Count == 0 || !PrefabsHaveChanged) return changed.Count > 0;
            return changed.Exists(id => !ofInstances.Contains(id) && !now.ofInstances.Contains(id)) ||
                overrides.Count != now.overrides.Count ||
                overrides.Any(one => !(ObjectIds.Find(one.Key) is GameObject root) || OverridesOf(root) != one.Value);
        }

        /// <summary>Takes what has happened since a later state for a part of this one.</summary>
        public void AcceptChangesSince(SceneState later)
        {
            var now = new SceneState(scene);
            foreach (var id in later.Differences(now))
            {
                if (now.states.TryGetValue(id, out var state)) states[id] = state;
                else states.Remove(id);
            }
        }

        IEnumerable<string> Differences(SceneState other) => states.Keys.Union(other.states.Keys).Where(id =>
            !states.TryGetValue(id, out var mine) || !other.states.TryGetValue(id, out var its) || !mine.Matches(its));

        static int OverridesOf(GameObject root)
        {
            var values = (PrefabUtility.GetPropertyModifications(root) ?? new PropertyModification[0])
                .Where(one => one.target != null && !PrefabUtility.IsDefaultOverride(one))
                .Select(one => $"{ObjectState.HashOf(new[] { one.target, one.objectReference })} " +
                    $"{one.propertyPath}={one.value}");
            var removed = PrefabUtility.IsPrefabAssetMissing(root) ? 0
                : PrefabUtility.GetRemovedComponents(root).Count + PrefabUtility.GetRemovedGameObjects(root).Count;
            // Default overrides are the root's name and place.
            return ObjectState.HashOf($"{string.Join("\n", values.OrderBy(text => text))} {removed} {root.name} " +
                $"{ObjectState.Of(root.transform).Values} {ObjectState.HashOf(new[] { root.transform.parent })}");
        }
    }
}
