using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>
    /// A scene's roots by position. Unity gives them only all at once, so the last list is kept. No event tells of
    /// every change in time; instead an entry is used only if the object itself says that it is still in that place.
    /// </summary>
    sealed class SceneRoots
    {
        static readonly List<SceneRoots> Known = new List<SceneRoots>();

        readonly Scene scene;
        GameObject[] roots = new GameObject[0];
        long fetchTicks;

        SceneRoots(Scene scene) => this.scene = scene;

        public static IEnumerable<Transform> Of(Scene scene) => For(scene).From(0);

        public static IEnumerable<Transform> After(Transform root)
        {
            var list = For(root.gameObject.scene);
            var index = root.GetSiblingIndex();
            if (index >= list.roots.Length || list.roots[index] != root.gameObject)
            {
                list.Fetch();
                index = System.Array.IndexOf(list.roots, root.gameObject);
            }
            return list.From(index + 1);
        }

        static SceneRoots For(Scene scene)
        {
            Known.RemoveAll(list => !list.scene.IsValid() || !list.scene.isLoaded);
            if (!Known.Exists(list => list.scene == scene)) Known.Add(new SceneRoots(scene));
            return Known.First(list => list.scene == scene);
        }

        IEnumerable<Transform> From(int index)
        {
            var (count, checking) = (scene.rootCount, new Stopwatch());
            // Checking stops paying once it has cost as much as a new list.
            for (; index < count && checking.ElapsedTicks <= fetchTicks; index++)
            {
                checking.Start();
                var root = Confirmed(index);
                checking.Stop();
                if (root == null) break;
                yield return root;
            }
            if (index >= count) yield break;
            for (var fresh = Fetch(); index < fresh.Length; index++) yield return fresh[index].transform;
        }

        Transform Confirmed(int index)
        {
            if (index >= roots.Length || roots[index] == null || roots[index].scene != scene) return null;
            var root = roots[index].transform;
            return root.parent == null && root.GetSiblingIndex() == index ? root : null;
        }

        GameObject[] Fetch()
        {
            var start = Stopwatch.GetTimestamp();
            roots = scene.GetRootGameObjects();
            fetchTicks = Stopwatch.GetTimestamp() - start;
            return roots;
        }
    }
}
