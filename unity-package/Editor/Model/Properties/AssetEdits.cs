using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Brings a change to an asset's objects to disk. For a scene object, it does nothing.</summary>
    static class AssetEdits
    {
        static readonly HashSet<Object> Saved = new HashSet<Object>();

        /// <summary>Refuses an object whose change Unity would accept and then forget.</summary>
        /// <returns>What keeps a copy of the file; null for a scene object.</returns>
        public static FileChange RequireEditable(Object target)
        {
            if (!EditorUtility.IsPersistent(target)) return null;
            var path = AssetDatabase.GetAssetPath(target);
            var file = new FileChange(PathGuard.Writable(path));
            var isImported = References.OwnerOf(target) != null
                ? PrefabUtility.IsPartOfImmutablePrefab(target)
                : !IsSettings(path) && !AssetDatabase.IsNativeAsset(target);
            if (isImported)
                throw new CommandException("invalid_param", $"Unity makes this {target.GetType().Name} by importing " +
                    $"'{path}', so a change would not last. Change the file, or its AssetImporter with eval.");
            if (SceneObjects.OpenPrefab == path && PrefabMode.Stage.scene.isDirty)
                throw new CommandException("unsaved_changes",
                    $"'{path}' has unsaved changes in Prefab Mode. Name the object in the open prefab instead.");
            // The old file would come back without them.
            if (Effects.Current.IsAtomic && !IsSettings(path)) UnsavedChanges.RequireNoneIn(file.Paths);
            return file;
        }

        public static void Save(Object target)
        {
            if (!EditorUtility.IsPersistent(target)) return;
            new FileChange(PathGuard.Writable(AssetDatabase.GetAssetPath(target))).Run(() =>
            {
                Write(target);
                return new JsonObject();
            });
        }

        static void Write(Object target)
        {
            Undo.FlushUndoRecordObjects();
            Saved.Add(target);
            var (path, owner) = (AssetDatabase.GetAssetPath(target), References.OwnerOf(target));
            if (owner != null)
            {
                PrefabUtility.SavePrefabAsset(owner.transform.root.gameObject, out var isSaved);
                AssetFiles.Require(isSaved, $"save {path}");
                return;
            }
            AssetDatabase.SaveAssetIfDirty(target);
            // Settings are outside the asset database, and go to disk with the whole project.
            if (IsSettings(path) && EditorUtility.IsDirty(target)) AssetDatabase.SaveAssets();
        }

        /// <summary>Undo changes only memory. This saves again what a command saved and the action changed.</summary>
        public static void Following(Action undoOrRedo)
        {
            Saved.RemoveWhere(asset => asset == null);
            var clean = Saved.Where(asset => !EditorUtility.IsDirty(asset)).ToList();
            undoOrRedo();
            foreach (var asset in clean.Where(asset => asset != null && EditorUtility.IsDirty(asset))) Save(asset);
        }

        static bool IsSettings(string path) => path.StartsWith("ProjectSettings/", StringComparison.Ordinal);
    }
}
