using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    static class OpenScenes
    {
        /// <summary>Those that the Hierarchy window lists outside Prefab Mode, loaded or not.</summary>
        public static IEnumerable<Scene> All =>
            Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt);

        /// <param name="name">A path, a name or "Untitled", in any letter case.</param>
        public static Scene Named(string name, List<Scene> among)
        {
            bool Same(string other) => name.Replace('\\', '/').Equals(other, StringComparison.OrdinalIgnoreCase);
            var matches = among.FindAll(scene => Same(scene.name) || Same(UnsavedChanges.NameOf(scene)));
            if (matches.Count == 1) return matches[0];
            throw new CommandException(matches.Count == 0 ? "not_found" : "ambiguous_target",
                $"'{name}' must name one of {string.Join(", ", among.Select(UnsavedChanges.NameOf))}.");
        }
    }
}
