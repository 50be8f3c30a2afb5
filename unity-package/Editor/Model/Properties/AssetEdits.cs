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
        static List<Object> postponed;

        /// <summary>Refuses an object whose change Unity would accept and then forget.</summary>
        /// <returns>What keeps a copy of the file; null for a scene object.</returns>
        public static FileChange RequireEditable(Object target, bool overwrite = false)
        {
            if (!EditorUtility.IsPersistent(target)) return null;
            var path = AssetDatabase.GetAssetPath(target);
            var file = new FileChange(PathGuard.Writable(path));
            var isImported = References.OwnerOf(target) != null
                ? PrefabUtility.IsPartOfImmutablePrefab(target)
                : !IsSettings(path) && !AssetDatabase.IsNativeAsset(target);
            if (isImported)
                throw new CommandException("invalid_param", $"Unity makes this {target.GetType().Name} by importing " +
                    $"'{path}', so a change would not last. For its import settings, pass component: \"Importer\".");
            if (SceneObjects.OpenPrefab == path && UnsavedChanges.DirtyPrefab().Any())
                throw new CommandException("unsaved_changes",
                    $"'{path}' has unsaved changes in Prefab Mode. Name the object in the open prefab instead.");
            // The old file would come back without them.
            if (Effects.Current.IsAtomic && !IsSettings(path)) UnsavedChanges.RequireNoneIn(file.Paths);
            SaveGuard.Require(path, overwrite);
            if (UnsavedChanges.IsDirtyAsset(path)) EarlierEdits.Note(path);
            return file;
        }

        /// <summary>For several edits of one prefab, which is saved and imported only after the last.</summary>
        public static void SavingOnce(Action edits)
        {
            var edited = postponed = new List<Object>();
            try
            {
                edits();
            }
            finally
            {
                postponed = null;
            }

            Saved.UnionWith(edited);
            if (edited.Count > 0) Save(edited[0]);
        }

        public static void Save(Object target)
        {
            if (!EditorUtility.IsPersistent(target)) return;
            postponed?.Add(target);
            if (postponed != null) return;
            new FileChange(PathGuard.Writable(AssetDatabase.GetAssetPath(target))).Run(() =>
            {
                Write(target);
                return new JsonObject();
            });
        }

        /// <summary>A step of a <see cref="FileChange"/>.</summary>
        public static void Write(Object target)
        {
            Undo.FlushUndoRecordObjects();
            Saved.Add(target);
            var (path, owner) = (AssetDatabase.GetAssetPath(target), References.OwnerOf(target));
            DiskStamps.ExpectSave(path);
            if (owner != null)
            {
                UnseenEdits.BeforePrefabsChange();
                PrefabUtility.SavePrefabAsset(owner.transform.root.gameObject, out var isSaved);
                AssetFiles.Require(isSaved, $"save {path}");
                return;
            }
            SettingsFiles.Save(target);
        }

        /// <summary>Undo changes only memory. This saves again what a command saved and the action changed.</summary>
        /// <returns>The files that stay unsaved, because they have changed on disk.</returns>
        public static List<string> Following(Action undoOrRedo)
        {
            Saved.RemoveWhere(asset => asset == null);
            var clean = Saved.Where(asset => !IsDirty(asset)).ToList();
            undoOrRedo();
            var changed = clean.Where(asset => asset != null && IsDirty(asset))
                .ToLookup(asset => DiskStamps.HasChanged(AssetDatabase.GetAssetPath(asset)));
            foreach (var file in changed[false].GroupBy(asset => AssetDatabase.GetAssetPath(asset)).ToList()) Save(file.First());
            return changed[true].Select(asset => AssetDatabase.GetAssetPath(asset)).Distinct().ToList();
        }

        // A component that has come back may be all that is marked.
        static bool IsDirty(Object asset) => EditorUtility.IsDirty(asset) || asset is UnityEngine.GameObject owner &&
            owner.GetComponents<UnityEngine.Component>().Any(part => part != null && EditorUtility.IsDirty(part));

        static bool IsSettings(string path) => path.StartsWith("ProjectSettings/", StringComparison.Ordinal);
    }
}
