using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>What Unity's calls do to a hierarchy's parts and its prefab, which no value shows.</summary>
    sealed class Shapes
    {
        readonly Dictionary<GameObject, History> byRoot = new Dictionary<GameObject, History>();
        readonly Dictionary<GameObject, bool> wasInstance = new Dictionary<GameObject, bool>();
        readonly List<(GameObject root, string shape, List<Object> parts)> inCall =
            new List<(GameObject, string, List<Object>)>();

        // Null for an instance that had overrides already.
        readonly Dictionary<GameObject, string> plainInstances = new Dictionary<GameObject, string>();
        readonly NewObjects made;
        bool isRolledBack;

        public Shapes(NewObjects made) => this.made = made;

        /// <summary>To apply or revert only the script's own edits leaves an instance as it was.</summary>
        public void WillEdit(GameObject member)
        {
            var root = PrefabUtility.GetOutermostPrefabInstanceRoot(member);
            if (root == null || plainInstances.ContainsKey(root) || PrefabUtility.IsPrefabAssetMissing(root)) return;
            plainInstances[root] = byRoot.ContainsKey(root) || PrefabUtility.HasPrefabInstanceAnyOverrides(root, false)
                ? null
                : OlderShapeOf(root);
        }

        /// <summary>A call that threw never ended, and counts as one that has changed something.</summary>
        public void BeginCall() => inCall.Clear();

        /// <param name="isUntouched">The script has changed nothing yet.</param>
        public void WillRebuild(GameObject root, bool isUntouched)
        {
            var (shape, parts) = (ShapeOf(root), SavedParts.Under(root).ToList());
            foreach (var part in parts.OfType<GameObject>().Prepend(root))
                wasInstance.TryAdd(part, PrefabUtility.IsPartOfPrefabInstance(part));
            if (!byRoot.TryGetValue(root, out var history))
                history = byRoot[root] = new History { BeforeScript = isUntouched ? shape : null };
            if (history.Changes++ == 0) history.BeforeChanges = shape;
            inCall.Add((root, shape, parts));
        }

        public void EndCall()
        {
            foreach (var (root, shape, parts) in inCall.Where(one => one.root != null))
                if (ShapeOf(root) == shape) byRoot[root].Changes--;
                else byRoot[root].Gained.AddRange(SavedParts.Under(root).Except(parts));
            inCall.Clear();
        }

        /// <summary>From here on, a hierarchy is held against what is known of it from before the script.</summary>
        public void Return() => isRolledBack = true;

        public bool HasChanged(Object target)
        {
            if (!(target is GameObject root) || !byRoot.TryGetValue(root, out var history)) return false;
            if (!isRolledBack)
                return history.Changes > 0 && ShapeOf(root) != history.BeforeChanges &&
                    !(plainInstances.TryGetValue(root, out var plain) && plain == OlderShapeOf(root));
            return history.BeforeScript != null
                ? ShapeOf(root) != history.BeforeScript
                : PrefabUtility.IsPartOfPrefabInstance(root) != wasInstance[root] ||
                    history.Gained.Exists(part => part != null);
        }

        string OlderShapeOf(GameObject root) => ShapeOf(root, part => !made.Has(part));

        static string ShapeOf(GameObject root, Func<Object, bool> counts = null)
        {
            counts ??= part => true;
            var parts = ObjectState.HashOf(SavedParts.Under(root).Where(counts));
            return !PrefabUtility.IsPartOfPrefabInstance(root) || PrefabUtility.IsPrefabAssetMissing(root)
                ? $"{parts}"
                : $"{parts} {PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(root)} " +
                    $"{PrefabUtility.GetObjectOverrides(root).Count(one => counts(one.instanceObject))} " +
                    $"{PrefabUtility.GetAddedComponents(root).Count(one => counts(one.instanceComponent))} " +
                    $"{PrefabUtility.GetAddedGameObjects(root).Count(one => counts(one.instanceGameObject))} " +
                    $"{PrefabUtility.GetRemovedComponents(root).Count}";
        }

        sealed class History
        {
            public readonly List<Object> Gained = new List<Object>();
            public string BeforeScript, BeforeChanges;

            /// <summary>The calls that have changed it, or may have.</summary>
            public int Changes;
        }
    }
}
