using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>The GameObjects that the Hierarchy window shows, inactive ones included.</summary>
    static class SceneObjects
    {
        static Scene kept;

        /// <summary>The asset path of the prefab that is open in Prefab Mode, or null.</summary>
        public static string OpenPrefab => PrefabMode.Stage is var stage && stage != null ? stage.assetPath : null;

        /// <summary>Whether this is the top object of a prefab asset, or of the prefab in Prefab Mode.</summary>
        public static bool IsPrefabRoot(GameObject target)
        {
            if (EditorUtility.IsPersistent(target)) return target.transform.parent == null;
            var stage = PrefabMode.Stage;
            return stage != null && stage.prefabContentsRoot == target;
        }

        public static IEnumerable<Scene> Scenes()
        {
            var stage = PrefabMode.Stage;
            if (stage != null) return new[] { stage.scene };
            var open = UnsavedChanges.LoadedScenes;
            return Application.isPlaying && DontDestroyOnLoad().rootCount > 0 ? open.Append(kept) : open;
        }

        // SceneManager does not list this scene. Only an object that is in it can tell.
        static Scene DontDestroyOnLoad()
        {
            if (kept.IsValid()) return kept;
            var probe = new GameObject();
            Object.DontDestroyOnLoad(probe);
            kept = probe.scene;
            Object.DestroyImmediate(probe);
            return kept;
        }

        public static IEnumerable<Transform> Roots() =>
            Scenes().SelectMany(scene => scene.GetRootGameObjects()).Select(root => root.transform);

        /// <summary>Depth first, without recursion: hierarchies can be thousands deep.</summary>
        public static IEnumerable<Transform> Walk(IEnumerable<Transform> roots, int mostLevels = int.MaxValue)
        {
            var open = new Stack<(Transform parent, int next)>();
            foreach (var root in roots)
            {
                yield return root;
                if (mostLevels > 1) open.Push((root, 0));
                while (open.Count > 0)
                {
                    var (parent, next) = open.Pop();
                    if (next >= parent.childCount) continue;
                    open.Push((parent, next + 1));
                    var child = parent.GetChild(next);
                    yield return child;
                    if (open.Count + 1 < mostLevels) open.Push((child, 0));
                }
            }
        }
    }
}
