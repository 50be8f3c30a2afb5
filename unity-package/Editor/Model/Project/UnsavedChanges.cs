using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Refuses where Unity would ask about unsaved work in a dialog, or drop it without a word.</summary>
    static class UnsavedChanges
    {
        public const string OrDiscard = ", or pass discardChanges: true";

        /// <summary>The scenes of the main stage, in Prefab Mode too.</summary>
        public static IEnumerable<Scene> LoadedScenes => OpenScenes.All.Where(one => one.isLoaded);

        /// <summary>The loaded scenes, and the one that holds the prefab in Prefab Mode.</summary>
        public static IEnumerable<Scene> EditedScenes =>
            PrefabMode.Stage is var stage && stage != null ? LoadedScenes.Append(stage.scene) : LoadedScenes;

        public static string NameOf(Scene scene) => References.FileOf(scene);

        public static Scene? SceneOf(string assetPath) =>
            EditedScenes.Where(scene => NameOf(scene) == assetPath).Cast<Scene?>().FirstOrDefault();

        /// <summary>Unlike Scene.isDirty, this also sees what project code has changed without telling Unity.</summary>
        public static bool IsDirty(Scene scene)
        {
            if (!scene.isDirty) UnseenEdits.Reveal(scene);
            return scene.isDirty;
        }

        /// <summary>For the open scenes and the prefab in Prefab Mode.</summary>
        /// <param name="otherWay">Ends the advice, as <see cref="OrDiscard"/> does.</param>
        public static void RequireNone(string otherWay = "")
        {
            Undo.FlushUndoRecordObjects();
            var scenes = LoadedScenes.Where(IsDirty).Select(NameOf).ToList();
            var how = scenes.Contains("Untitled") ? "Call save_scene with a path" : "Call save_scene";
            Refuse(scenes.Concat(DirtyPrefab()), $"{how} first{otherWay}.");
        }

        public static void RequireNoneInPrefabMode(string otherWay = "") =>
            Refuse(DirtyPrefab(), $"Call close_prefab first, which saves them{otherWay}.");

        /// <summary>For files that are about to be replaced or deleted.</summary>
        public static void RequireNoneIn(IEnumerable<ProjectPath> files)
        {
            var paths = new HashSet<string>(files.Select(file => file.Owner.Asset));
            Refuse(DirtyFiles(paths.Contains), "Call save_scene first.");
            Refuse(paths.Where(IsDirtyAsset), "Call save_assets first.");
        }

        /// <summary>The paths of the loaded scenes and of the prefab in Prefab Mode.</summary>
        public static IEnumerable<string> OpenFiles() => LoadedScenes.Select(scene => scene.path)
            .Append(SceneObjects.OpenPrefab).Where(path => !string.IsNullOrEmpty(path));

        /// <summary>The paths of the open scenes and the open prefab that have unsaved changes.</summary>
        public static IEnumerable<string> DirtyFiles() => DirtyFiles(_ => true);

        public static IEnumerable<string> DirtyFiles(Func<string, bool> among) =>
            EditedScenes.Where(scene => among(NameOf(scene)) && IsDirty(scene)).Select(NameOf);

        /// <summary>The objects that AssetDatabase.SaveAssets would write, by their files.</summary>
        public static IEnumerable<IGrouping<string, Object>> DirtyAssetParts() =>
            Resources.FindObjectsOfTypeAll<Object>().Where(NeedsSaving)
                .GroupBy(part => AssetDatabase.GetAssetPath(part))
                .Where(file => PathGuard.IsUnderRoot(file.Key) && !PackageFolders.IsReadOnly(file.Key));

        public static IEnumerable<string> DirtyAssets() => DirtyAssetParts().Select(file => file.Key);

        /// <summary>What an importer made, such as a shader, may be marked dirty but is never saved.</summary>
        public static bool NeedsSaving(Object part) =>
            EditorUtility.IsPersistent(part) && EditorUtility.IsDirty(part) &&
            (part is GameObject || part is Component || !AssetDatabase.IsForeignAsset(part));

        public static void Refuse(IEnumerable<string> unsaved, string advice)
        {
            var names = unsaved.Take(20).ToList();
            if (names.Count > 0)
                throw new CommandException("unsaved_changes",
                    $"There are unsaved changes in {string.Join(", ", names)}. {advice}").With("unsaved", names);
        }

        public static bool IsDirtyAsset(string path) => AssetDatabase.IsMainAssetAtPathLoaded(path) &&
            !(AssetDatabase.LoadMainAssetAtPath(path) is SceneAsset) &&
            AssetDatabase.LoadAllAssetsAtPath(path).Any(part => part != null && NeedsSaving(part));

        public static IEnumerable<string> DirtyPrefab()
        {
            var stage = PrefabMode.Stage;
            if (stage != null && IsDirty(stage.scene)) yield return stage.assetPath;
        }
    }
}
