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
            foreach (var scene in UnsavedChanges.LoadedScenes.Where(UnsavedChanges.IsDirty).ToList())
                isWhole &= Try(() =>
                    Copy(scene, $"{folder}/{Path.ChangeExtension(UnsavedChanges.NameOf(scene), "unity")}"));
            return isWhole & Try(() => CopyOpenPrefab(folder)) & Try(() => SaveAssets(folder));
        }

        // Another program's version of a file stays, and the Editor's is kept as text.
        static void SaveAssets(string folder)
        {
            foreach (var parts in UnsavedChanges.DirtyAssetParts().Where(file => DiskStamps.HasChanged(file.Key)))
            {
                var copy = Path.Combine(Folders.Project, folder, parts.Key + ".json");
                Directory.CreateDirectory(Path.GetDirectoryName(copy));
                var texts = parts.Select(part => EditorJsonUtility.ToJson(part));
                File.WriteAllText(copy, $"[{string.Join(",\n", texts)}]");
                foreach (var part in parts) EditorUtility.ClearDirty(part);
            }
            AssetDatabase.SaveAssets();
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
            if (stage == null || !UnsavedChanges.IsDirty(stage.scene)) return;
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
