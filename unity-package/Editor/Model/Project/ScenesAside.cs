using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Unity opens a dialog when it imports a new version of a loaded scene. So such scenes are unloaded for the
    /// import and loaded again after it. So is the open prefab: Unity leaves it when a scene opens, and takes in its
    /// new file only on a later tick, with a dialog if it has been edited by then. The public fields outlive a reload.
    /// </summary>
    sealed class ScenesAside
    {
        public List<string> paths = new List<string>();
        public string active, prefab;
        public bool hasPlaceholder;

        /// <summary>Checks that no unsaved work is in the way, and changes nothing.</summary>
        /// <param name="replaced">The files that are about to be replaced or deleted.</param>
        /// <param name="refreshesAll">Whether other programs' changes will be imported too.</param>
        /// <param name="dropped">The files whose unsaved changes are meant to go.</param>
        public static ScenesAside Plan(IReadOnlyCollection<ProjectPath> replaced, bool refreshesAll,
            ICollection<string> dropped = null)
        {
            bool Stays(string path) => dropped?.Contains(path) != true;
            UnsavedChanges.RequireNoneIn(replaced.Where(path => Stays(path.Owner.Asset)));
            var stale = new HashSet<string>(replaced.Select(path => path.Owner.Asset));
            if (refreshesAll) stale.UnionWith(UnsavedChanges.OpenFiles().Where(DiskStamps.HasChanged));
            UnsavedChanges.Refuse(UnsavedChanges.DirtyFiles(path => stale.Contains(path) && Stays(path)),
                "Its file has changed on disk too. Keep the Editor's version with save_scene and overwrite: true, " +
                "or the file's with open_scene (close_prefab for a prefab) and discardChanges: true.");
            var aside = new ScenesAside
            {
                paths = UnsavedChanges.LoadedScenes.Select(scene => scene.path).Where(stale.Contains).ToList(),
            };
            if (aside.paths.Count == 0 && !stale.Contains(SceneObjects.OpenPrefab)) return aside;
            aside.prefab = SceneObjects.OpenPrefab;
            var open = aside.paths.FirstOrDefault() ?? aside.prefab;
            Effects.RefuseIfAtomic($"Replacing or deleting {open}, which is open,");
            EditMode.Require($"Importing a change to {open}, which is open,");
            if (Stays(aside.prefab)) UnsavedChanges.RequireNoneInPrefabMode();
            return aside;
        }

        public JsonObject During(Func<JsonObject> import)
        {
            Unload();
            try
            {
                return Tell(import());
            }
            finally
            {
                Reload();
            }
        }

        public JsonObject Tell(JsonObject reply) =>
            reply.With("reloadedScenes", paths.Any(Exists) ? paths.FindAll(Exists) : null);

        public void Unload()
        {
            if (prefab != null) PrefabMode.Leave();
            if (paths.Count == 0) return;
            active = SceneManager.GetActiveScene().path;
            // The last loaded scene cannot be closed.
            hasPlaceholder = UnsavedChanges.LoadedScenes.Count() == paths.Count;
            if (hasPlaceholder) EditorSceneManager.NewScene(NewSceneSetup.EmptyScene, NewSceneMode.Additive);
            foreach (var path in paths)
                EditorSceneManager.CloseScene(SceneManager.GetSceneByPath(path), removeScene: false);
        }

        public void Reload()
        {
            foreach (var path in paths)
            {
                var scene = Exists(path)
                    ? EditorSceneManager.OpenScene(path, OpenSceneMode.Additive)
                    : SceneManager.GetSceneByPath(path);
                if (!scene.isLoaded && scene.IsValid()) EditorSceneManager.CloseScene(scene, removeScene: true);
                else if (scene.isLoaded && path == active) SceneManager.SetActiveScene(scene);
            }
            var placeholder = UnsavedChanges.LoadedScenes.FirstOrDefault(scene => string.IsNullOrEmpty(scene.path));
            if (hasPlaceholder && paths.Any(Exists) && placeholder.IsValid() && !placeholder.isDirty)
                EditorSceneManager.CloseScene(placeholder, removeScene: true);
            if (prefab != null && AssetDatabase.LoadMainAssetAtPath(prefab) is UnityEngine.GameObject)
                PrefabMode.Enter(prefab);
        }

        static bool Exists(string path) => PackageFolders.FileOf(path).Exists;
    }
}
