using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The scenes and the prefab that are open, and the way back to them. Unlike Unity's SceneSetup, it knows untitled
    /// scenes, and leaves loaded what is still as it was.
    /// </summary>
    sealed class OpenSetup
    {
        readonly List<Entry> entries = OpenScenes.All.Select(scene => new Entry
        {
            Scene = scene,
            Path = scene.path ?? "",
            IsLoaded = scene.isLoaded,
            IsEmpty = !scene.isLoaded || scene.rootCount == 0,
        }).ToList();

        readonly Scene active = SceneManager.GetActiveScene();
        readonly string prefab = SceneObjects.OpenPrefab;

        public bool Differs => !OpenScenes.All.Select(scene => (scene, scene.isLoaded))
            .SequenceEqual(entries.Select(entry => (entry.Scene, entry.IsLoaded)));

        /// <summary>Null for a scene that was opened later.</summary>
        public string PathOf(Scene scene) => entries.Find(entry => entry.Scene == scene)?.Path;

        /// <summary>For a scene that keeps the name under which it has been saved.</summary>
        public void Rename(Scene scene) =>
            entries.FindAll(one => one.Scene == scene).ForEach(one => one.Path = scene.path);

        /// <param name="isStale">Whether a scene's file is about to be replaced.</param>
        public void Return(Func<Scene, bool> isStale, Action restoreFiles)
        {
            var closing = OpenScenes.All.Where(scene => scene.isLoaded
                ? !entries.Exists(entry => entry.Scene == scene && entry.IsLoaded) || isStale(scene)
                : PathOf(scene) == null).ToList();
            var stage = PrefabMode.Stage;
            if (stage != null && (closing.Count > 0 || Differs || stage.assetPath != prefab || isStale(stage.scene)))
                PrefabMode.Leave();
            // The last loaded scene cannot be closed.
            var hasPlaceholder = UnsavedChanges.LoadedScenes.All(closing.Contains);
            if (hasPlaceholder) EditorSceneManager.NewScene(NewSceneSetup.EmptyScene, NewSceneMode.Single);
            else closing.ForEach(scene => EditorSceneManager.CloseScene(scene, string.IsNullOrEmpty(PathOf(scene)) ||
                scene.path != PathOf(scene)));
            try
            {
                restoreFiles();
            }
            finally
            {
                Reopen(hasPlaceholder);
            }
        }

        void Reopen(bool hasPlaceholder)
        {
            var missing = entries.Where(one => !one.Scene.IsValid() || one.IsLoaded && !one.Scene.isLoaded)
                .Where(one => one.Path == "" || PackageFolders.FileOf(one.Path).Exists).ToList();
            var first = hasPlaceholder ? missing.Find(one => one.IsLoaded) : null;
            var activeEntry = entries.Find(one => one.Scene == active);
            foreach (var entry in missing.OrderBy(one => one != first))
                entry.Scene = entry.Path == ""
                    ? EditorSceneManager.NewScene(
                        entry.IsEmpty ? NewSceneSetup.EmptyScene : NewSceneSetup.DefaultGameObjects,
                        entry == first ? NewSceneMode.Single : NewSceneMode.Additive)
                    : EditorSceneManager.OpenScene(entry.Path, entry == first ? OpenSceneMode.Single
                        : entry.IsLoaded ? OpenSceneMode.Additive : OpenSceneMode.AdditiveWithoutLoading);
            if (activeEntry?.Scene is Scene scene && scene.isLoaded && scene != SceneManager.GetActiveScene())
                SceneManager.SetActiveScene(scene);
            if (prefab != null && PrefabMode.Stage == null && AssetDatabase.LoadMainAssetAtPath(prefab) is GameObject)
                PrefabMode.Enter(prefab);
        }

        sealed class Entry
        {
            public Scene Scene;
            public string Path;
            public bool IsLoaded, IsEmpty;
        }
    }
}
