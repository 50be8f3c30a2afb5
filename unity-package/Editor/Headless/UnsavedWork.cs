using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>What a quitting Editor would ask a person about. EditorApplication.Exit just drops it.</summary>
    static class UnsavedWork
    {
        /// <summary>Saves assets, as Unity does when a person quits. Scenes are not overwritten, but copied.</summary>
        public static void Keep()
        {
            Undo.FlushUndoRecordObjects();
            var folder = FormattableString.Invariant($"Logs/UnsavedScenes/{DateTime.UtcNow:yyyyMMdd-HHmmss}");
            foreach (var scene in UnsavedChanges.LoadedScenes.Where(scene => scene.isDirty).ToList())
                Copy(scene, $"{folder}/{Path.ChangeExtension(UnsavedChanges.NameOf(scene), "unity")}");

            // A prefab can be saved only as an asset, so its copy travels in a scene.
            var stage = PrefabStageUtility.GetCurrentPrefabStage();
            if (stage != null && stage.scene.isDirty)
            {
                var scene = SceneManager.GetActiveScene();
                SceneManager.MoveGameObjectToScene(UnityEngine.Object.Instantiate(stage.prefabContentsRoot), scene);
                Copy(scene, $"{folder}/{stage.assetPath}.unity");
            }
            AssetDatabase.SaveAssets();
        }

        static void Copy(Scene scene, string path)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Path.Combine(Folders.Project, path)));
            AssetFiles.Require(EditorSceneManager.SaveScene(scene, path, true), $"keep the unsaved scene as {path}");
        }
    }
}
