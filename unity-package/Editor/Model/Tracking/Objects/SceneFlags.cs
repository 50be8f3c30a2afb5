using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>Keeps scenes' dirty flags true over a task. Undo sets them too soon, and never clears them.</summary>
    sealed class SceneFlags : IDisposable
    {
        static readonly MethodInfo ClearDirtiness = typeof(EditorSceneManager)
            .GetMethod("ClearSceneDirtiness", BindingFlags.Static | BindingFlags.NonPublic);

        readonly List<Scene> dirtyBefore = Editable().Where(scene => scene.isDirty).ToList();

        // Clean until the task dirtied them, with nothing unseen since.
        readonly HashSet<Scene> dirtiedHere = new HashSet<Scene>();
        readonly HashSet<Scene> dirtiedByOthers = new HashSet<Scene>();
        readonly HashSet<Scene> changedSinceSave = new HashSet<Scene>();
        readonly Dictionary<Scene, (string path, string hash)> firstFiles = new Dictionary<Scene, (string, string)>();

        public SceneFlags()
        {
            EditorSceneManager.sceneSaving += WillSave;
            EditorSceneManager.sceneSaved += Saved;
            EditorSceneManager.sceneDirtied += Dirtied;
            PrefabStage.prefabSaving += WillSavePrefab;
        }

        public bool MayClean => dirtiedHere.Count > 0;

        public static IEnumerable<Scene> Editable() => PrefabMode.Stage is var stage && stage != null
            ? UnsavedChanges.LoadedScenes.Append(stage.scene)
            : UnsavedChanges.LoadedScenes;

        public static void Clean(Scene scene)
        {
            if (!scene.IsValid() || !scene.isDirty) return;
            if (PrefabMode.Stage is var stage && stage != null && stage.scene == scene) stage.ClearDirtiness();
            else ClearDirtiness?.Invoke(null, new object[] { scene });
        }

        /// <summary>For a call of Undo that is no change in itself.</summary>
        public static void Preserved(Action action)
        {
            var clean = Editable().Where(scene => !scene.isDirty).ToList();
            action();
            clean.ForEach(Clean);
        }

        public bool WasDirtyBefore(Scene scene) => dirtyBefore.Contains(scene);

        public void WillDirty(Scene scene)
        {
            if (scene.IsValid() && !scene.isDirty) dirtiedHere.Add(scene);
        }

        public void NoteChange(Scene scene)
        {
            WillDirty(scene);
            changedSinceSave.Add(scene);
            if (scene.IsValid() && scene.isLoaded && !scene.isDirty && CanMark(scene))
                EditorSceneManager.MarkSceneDirty(scene);
        }

        /// <summary>Something unseen may have changed the scenes that are dirty now.</summary>
        public void KeepFlags() => dirtiedHere.Clear();

        /// <summary>Cleans those that the task dirtied, and that came out as their files have them.</summary>
        public void Tidy(ICollection<Scene> changedInAll)
        {
            foreach (var scene in dirtiedHere)
                if (!(firstFiles.ContainsKey(scene) ? changedSinceSave : changedInAll).Contains(scene)) Clean(scene);
        }

        /// <summary>After a rollback, in which something was left in the given scenes.</summary>
        public void Return(ICollection<Scene> left, bool isAllSeen)
        {
            foreach (var scene in Editable().ToList())
            {
                var isSaved = firstFiles.TryGetValue(scene, out var file);
                if (left.Contains(scene) || isSaved && (WasDirtyBefore(scene) || file != FileOf(scene)))
                    NoteChange(scene);
                else if (isAllSeen && !dirtiedByOthers.Contains(scene) ? !WasDirtyBefore(scene)
                    : dirtiedHere.Contains(scene))
                    Clean(scene);
                if (!scene.isDirty) UnseenEdits.Reveal(scene);
            }
        }

        /// <summary>The open files that a save has changed, as Auto Save may between a script's frames.</summary>
        public IEnumerable<string> Rewritten() => Editable()
            .Where(scene => firstFiles.TryGetValue(scene, out var file) && file != FileOf(scene))
            .Select(scene => FileOf(scene).path);

        public void Dispose()
        {
            EditorSceneManager.sceneSaving -= WillSave;
            EditorSceneManager.sceneSaved -= Saved;
            EditorSceneManager.sceneDirtied -= Dirtied;
            PrefabStage.prefabSaving -= WillSavePrefab;
        }

        static bool CanMark(Scene scene) => !EditorApplication.isPlaying || EditorSceneManager.IsPreviewScene(scene);

        // Between a script's frames, a tool may dirty a scene without Undo.
        void Dirtied(Scene scene)
        {
            if (!dirtiedHere.Contains(scene) && Transaction.Current != null && Transaction.OnThisThread == null)
                dirtiedByOthers.Add(scene);
        }

        void WillSave(Scene scene, string _)
        {
            if (!firstFiles.ContainsKey(scene)) firstFiles[scene] = FileOf(scene);
        }

        void WillSavePrefab(UnityEngine.GameObject root)
        {
            WillSave(root.scene, null);
            changedSinceSave.Remove(root.scene);
        }

        // Saving a copy raises the event too, and leaves the scene dirty.
        void Saved(Scene scene) => changedSinceSave.RemoveWhere(each => each == scene && !scene.isDirty);

        static (string path, string hash) FileOf(Scene scene)
        {
            var path = PrefabMode.Stage is var stage && stage != null && stage.scene == scene
                ? stage.assetPath
                : scene.path;
            var file = string.IsNullOrEmpty(path) ? null : PackageFolders.FileOf(path).FullName;
            return (path, File.Exists(file) ? Files.Sha256(Files.Read(file)) : null);
        }
    }
}
