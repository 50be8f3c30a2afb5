using System.Collections.Generic;
using System.Linq;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>The files that a revert saves again after Undo, because no old copy of them would be right.</summary>
    sealed class Resaves
    {
        readonly List<ProjectPath> paths;

        public Resaves(IEnumerable<string> assetPaths)
        {
            paths = assetPaths.Distinct().Select(path => PathGuard.Writable(path)).ToList();
            SaveGuard.Require(paths.Select(path => path.Asset));
            // For its checks, and for a dry run's list.
            _ = new FileChange(paths.ToArray());
        }

        public static bool IsPossible(string assetPath) =>
            UnsavedChanges.SceneOf(assetPath) != null || AssetTargets.Contents(assetPath).Count > 0;

        public void Run() => paths.ForEach(path => new FileChange(path).Run(() => Save(path.Asset)));

        static JsonObject Save(string path)
        {
            if (path == SceneObjects.OpenPrefab) PrefabMode.Save();
            else if (UnsavedChanges.SceneOf(path) is Scene scene)
                AssetFiles.Require(EditorSceneManager.SaveScene(scene), $"save {path}");
            else AssetEdits.Write(AssetTargets.Contents(path)[0]);
            return null;
        }
    }
}
