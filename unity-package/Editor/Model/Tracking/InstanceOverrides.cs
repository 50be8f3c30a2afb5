using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Undo gives a prefab instance its old values and overrides, and marks it dirty. While its prefab is still the
    /// new one, Unity would then record each old value that differs as one more override.
    /// </summary>
    static class InstanceOverrides
    {
        /// <param name="isRestored">Whether an asset's file is put back after the Undo.</param>
        public static void KeepThrough(Action undo, Func<string, bool> isRestored)
        {
            DirtyMembers(isRestored).ForEach(PrefabUtility.RecordPrefabInstancePropertyModifications);
            undo();
            DirtyMembers(isRestored).ForEach(EditorUtility.ClearDirty);
        }

        static List<Object> DirtyMembers(Func<string, bool> isRestored) => SceneFlags.Editable()
            .SelectMany(SavedParts.In)
            .Where(part => EditorUtility.IsDirty(part) && PrefabUtility.IsPartOfPrefabInstance(part))
            .GroupBy(SourceOf)
            .Where(members => !string.IsNullOrEmpty(members.Key) && AssetDatabase.GetDependencies(members.Key, true)
                .Any(path => path.EndsWith(".prefab", StringComparison.OrdinalIgnoreCase) && isRestored(path)))
            .SelectMany(members => members).ToList();

        static string SourceOf(Object member) =>
            PrefabUtility.GetOutermostPrefabInstanceRoot(member) is GameObject root && root != null
                ? PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(root)
                : null;
    }
}
