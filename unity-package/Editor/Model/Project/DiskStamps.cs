using UnityEditor;
using UnityEditor.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>Notices when another program changes the file of an open scene or prefab.</summary>
    static class DiskStamps
    {
        const string Key = "DSHUnityBridge.Stamp.";

        /// <summary>Takes the file as it is now for the one that the Editor has loaded.</summary>
        public static void Note(string assetPath) => SessionState.SetString(Key + assetPath, StampOf(assetPath));

        /// <summary>False for a file that is gone, about which Unity asks nothing.</summary>
        public static bool HasChanged(string assetPath)
        {
            var (then, now) = (SessionState.GetString(Key + assetPath, ""), StampOf(assetPath));
            return then != "" && now != "" && then != now;
        }

        public static void Forget(string assetPath) => SessionState.EraseString(Key + assetPath);

        /// <summary>For what was opened before the bridge loaded, or has been moved.</summary>
        public static void NoteUnknown()
        {
            EditorApplication.update -= NoteUnknown;
            foreach (var path in UnsavedChanges.OpenFiles())
                if (SessionState.GetString(Key + path, "") == "") Note(path);
        }

        [InitializeOnLoadMethod]
        static void Watch()
        {
            EditorSceneManager.sceneOpened += (scene, _) => Note(scene.path);
            EditorSceneManager.sceneSaved += scene => Note(scene.path);
            EditorSceneManager.sceneClosing += (scene, _) => Forget(scene.path);
            PrefabStage.prefabStageOpened += stage => Note(stage.assetPath);
            PrefabStage.prefabSaved += _ => Note(SceneObjects.OpenPrefab);
            EditorApplication.projectChanged += NoteUnknown;
            EditorApplication.update += NoteUnknown;
        }

        static string StampOf(string assetPath)
        {
            if (string.IsNullOrEmpty(assetPath)) return "";
            var file = PackageFolders.FileOf(assetPath);
            return file.Exists ? $"{file.LastWriteTimeUtc.Ticks} {file.Length}" : "";
        }
    }
}
