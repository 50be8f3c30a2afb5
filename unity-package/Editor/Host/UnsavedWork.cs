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
        /// <returns>Whether all was kept. One failure does not cost the rest.</returns>
        public static bool Keep()
        {
            Undo.FlushUndoRecordObjects();
            var folder = FormattableString.Invariant($"Logs/UnsavedScenes/{DateTime.UtcNow:yyyyMMdd-HHmmss}");
            var isWhole = true;
            foreach (var scene in UnsavedChanges.LoadedScenes.Where(scene => scene.isDirty).ToList())
                isWhole &= Try(() =>
                    Copy(scene, $"{folder}/{Path.ChangeExtension(UnsavedChanges.NameOf(scene), "unity")}"));
            return isWhole & Try(() => CopyOpenPrefab(folder)) & Try(AssetDatabase.SaveAssets);
        }

        static bool Try(Action keep)
        {
            try
            {
                keep();
                return true;
            }
            catch (Exception error)
            {
                UnityEngine.Debug.LogException(error);
                return false;
            }
        }

        // A prefab can be saved only as an asset, so its copy travels in a scene.
        static void CopyOpenPrefab(string folder)
        {
            var stage = PrefabMode.Stage;
            if (stage == null || !stage.scene.isDirty) return;
            var scene = SceneManager.GetActiveScene();
            SceneManager.MoveGameObjectToScene(UnityEngine.Object.Instantiate(stage.prefabContentsRoot), scene);
            Copy(scene, $"{folder}/{stage.assetPath}.unity");
        }

        static void Copy(Scene scene, string path)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Path.Combine(Folders.Project, path)));
            AssetFiles.Require(EditorSceneManager.SaveScene(scene, path, true), $"keep the unsaved scene as {path}");
        }
    }
}
