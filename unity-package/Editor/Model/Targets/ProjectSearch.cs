using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The GameObjects of the project's scenes and prefabs. What is open is read as it is in the Editor. Another scene
    /// is loaded as a preview, which the Hierarchy, Undo, Prefab Mode and the open scenes take no notice of.
    /// </summary>
    sealed class ProjectSearch
    {
        const int MostReasonChars = 160;

        // The one form that every version has.
        static readonly MethodInfo OpenPreview = typeof(EditorSceneManager).GetMethod("OpenPreviewScene",
            BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic, null, new[] { typeof(string), typeof(bool) }, null);

        /// <summary>In ordinal order. An open scene that has no file is "Untitled".</summary>
        public readonly List<string> Files;

        /// <summary>The files that could not be read, or not wholly, each with the reason.</summary>
        public readonly List<JsonObject> NotSearched = new List<JsonObject>();

        readonly ILookup<string, Scene> open;

        /// <param name="readsPrefabMode">False takes the open prefab from its asset too.</param>
        public ProjectSearch(ObjectQuery query, bool readsPrefabMode)
        {
            open = (readsPrefabMode ? UnsavedChanges.EditedScenes : UnsavedChanges.LoadedScenes).ToLookup(UnsavedChanges.NameOf);
            var folder = query.root?.Replace('\\', '/').TrimEnd('/');
            Files = AssetDatabase.GetAllAssetPaths()
                .Where(path => (IsPrefab(path) || IsScene(path)) && !PackageFolders.IsReadOnly(path) && !AssetDatabase.IsValidFolder(path))
                .Union(open.Select(scenes => scenes.Key))
                .Where(path => query.@in == ObjectQuery.Scope.project || IsPrefab(path))
                .Where(path => folder == null || ProjectPath.IsWithin(path, folder))
                .OrderBy(path => path, StringComparer.Ordinal).ToList();
            if (folder != null && Files.Count == 0 && !AssetDatabase.IsValidFolder(folder))
                throw new CommandException("not_found",
                    $"With in: \"{query.@in}\", 'root' is a folder or a file to search, such as Assets/Enemies. '{folder}' is none.");
        }

        /// <summary>Whether the file's objects exist only while they are being listed.</summary>
        public bool IsClosedScene(string file) => IsScene(file) && !open.Contains(file);

        public IEnumerable<Transform> ObjectsIn(string file)
        {
            if (open.Contains(file)) return open[file].SelectMany(ObjectsOf);
            if (IsScene(file)) return InPreview(file);
            var root = AssetDatabase.LoadAssetAtPath<GameObject>(file);
            if (root != null) return SceneObjects.Walk(new[] { root.transform });
            Skip(file, "Unity cannot load this prefab. It may be damaged, or be a variant of one that is gone.");
            return Enumerable.Empty<Transform>();
        }

        static bool IsScene(string path) => path.EndsWith(".unity", StringComparison.OrdinalIgnoreCase);

        static bool IsPrefab(string path) => path.EndsWith(".prefab", StringComparison.OrdinalIgnoreCase);

        static IEnumerable<Transform> ObjectsOf(Scene scene) => SceneObjects.Walk(scene.GetRootGameObjects().Select(root => root.transform));

        IEnumerable<Transform> InPreview(string file)
        {
            var scene = Load(file);
            if (!scene.IsValid()) yield break;
            try
            {
                foreach (var one in ObjectsOf(scene)) yield return one;
            }
            finally
            {
                EditorSceneManager.ClosePreviewScene(scene);
            }
        }

        Scene Load(string file)
        {
            var scene = default(Scene);
            var fault = EditorApplication.isPlayingOrWillChangePlaymode ? "A closed scene is not loaded in Play mode, where its scripts would run."
                : OpenPreview == null ? "This Unity cannot load a scene as a preview. Open it with open_scene."
                : null;

            // Of a damaged file, Unity loads what it can and logs the rest.
            void Listen(string message, string stack, LogType type) => fault ??= type == LogType.Error ? message : null;

            Application.logMessageReceived += Listen;
            try
            {
                if (fault == null) scene = (Scene)OpenPreview.Invoke(null, new object[] { file, false });
            }
            catch (TargetInvocationException error)
            {
                fault = error.GetBaseException().Message;
            }
            finally
            {
                Application.logMessageReceived -= Listen;
            }

            if (fault != null || !scene.IsValid()) Skip(file, fault ?? "Unity cannot load this scene.");
            return scene;
        }

        void Skip(string file, string reason) =>
            NotSearched.Add(new JsonObject { ["file"] = file, ["reason"] = Bounded.Text(reason, MostReasonChars) });
    }
}
