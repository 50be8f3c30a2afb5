using System;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.SceneManagement;
using static StandIn.Callbacks;
using Object = UnityEngine.Object;

namespace UnityEditor.SceneManagement
{
    public enum NewSceneSetup { EmptyScene = 0, DefaultGameObjects = 1 }

    public enum NewSceneMode { Single = 0, Additive = 1 }

    public enum OpenSceneMode { Single = 0, Additive = 1, AdditiveWithoutLoading = 2 }

    [Serializable]
    public class SceneSetup
    {
        public string path { get; set; }
        public bool isLoaded { get; set; }
        public bool isActive { get; set; }
    }

    public sealed partial class EditorSceneManager : SceneManager
    {
        public delegate void NewSceneCreatedCallback(Scene scene, NewSceneSetup setup, NewSceneMode mode);
        public delegate void SceneOpeningCallback(string path, OpenSceneMode mode);
        public delegate void SceneOpenedCallback(Scene scene, OpenSceneMode mode);
        public delegate void SceneClosingCallback(Scene scene, bool removingScene);
        public delegate void SceneClosedCallback(Scene scene);

        public static event NewSceneCreatedCallback newSceneCreated;
        public static event SceneOpeningCallback sceneOpening;
        public static event SceneOpenedCallback sceneOpened;
        public static event SceneClosingCallback sceneClosing;
        public static event SceneClosedCallback sceneClosed;

        public static event UnityAction<Scene, Scene> activeSceneChangedInEditMode
        {
            add => ActiveChangedInEditMode += value;
            remove => ActiveChangedInEditMode -= value;
        }

        public static int loadedRootSceneCount => loadedSceneCount;
        public static int previewSceneCount => MainThread.Checked(Scenes.All).Count(scene => scene.IsPreview);

        public static Scene NewScene(NewSceneSetup setup) => NewScene(setup, NewSceneMode.Single);

        public static Scene NewScene(NewSceneSetup setup, NewSceneMode mode)
        {
            RequireEditMode(", please use SceneManager.CreateScene() instead");
            if (mode == NewSceneMode.Single) CloseAll();
            else if (Scenes.Listed.Exists(scene => scene.Path == ""))
                throw new InvalidOperationException(
                    "Cannot create a new scene additively with an untitled scene unsaved.");
            var (previous, created) = (GetActiveScene(), Scenes.Add(new()));
            Scenes.ActiveHandle = created.Handle;
            SceneFiles.AddSettings(created);
            if (setup == NewSceneSetup.DefaultGameObjects) AddDefaultObjects();
            RaiseActiveChanged(previous);
            StageUtility.GoToMainStage();
            Raise(() => newSceneCreated?.Invoke(new(created), setup, mode));
            return new(created);
        }

        static void AddDefaultObjects()
        {
            var camera = new GameObject("Main Camera") { tag = "MainCamera" }.AddComponent<Camera>();
            camera.gameObject.AddComponent<AudioListener>();
            (camera.depth, camera.transform.position) = (-1, new(0, 1, -10));
            var light = new GameObject("Directional Light").AddComponent<Light>();
            (light.type, light.shadows) = (LightType.Directional, LightShadows.Soft);
            light.color = new Color32(255, 244, 214, 255);
            light.transform.SetPositionAndRotation(new(0, 3, 0), Quaternion.Euler(50, -30, 0));
        }

        public static Scene OpenScene(string scenePath) => OpenScene(scenePath, OpenSceneMode.Single);

        /// <summary>Single mode discards unsaved changes without a word.</summary>
        public static Scene OpenScene(string scenePath, OpenSceneMode mode)
        {
            RequireEditMode(", please use SceneManager.LoadScene()/SceneManager.LoadSceneAsync() instead");
            var path = ProjectRelative(scenePath);
            path = AssetIndex.At(path)?.Path ?? path;
            if (Importers.TypeOf(path) != typeof(SceneAsset) || !File.Exists(Packages.FileOf(path)))
                throw new ArgumentException($"Scene file not found: '{scenePath}'.");
            Raise(() => sceneOpening?.Invoke(path, mode));
            if (mode == OpenSceneMode.Single) CloseAll();
            var scene = Scenes.Listed.Find(open => open.Path == path) ?? Scenes.Add(new() { IsLoaded = false });
            scene.SetPath(path);
            if (!scene.IsLoaded && mode != OpenSceneMode.AdditiveWithoutLoading) SceneFiles.Read(scene);
            if (mode == OpenSceneMode.Single) RaiseActiveChanged(default);
            // Prefab Mode ends with any scene that opens, an additive one too.
            StageUtility.GoToMainStage();
            Raise(() => sceneOpened?.Invoke(new(scene), mode));
            return new(scene);
        }

        public static bool CloseScene(Scene scene, bool removeScene)
        {
            RequireEditMode(", please use SceneManager.UnloadSceneAsync() instead");
            if (scene.Data() is not { Role: SceneRole.Ordinary } data) return false;
            if (data.IsLoaded && loadedSceneCount == 1)
            {
                Debug.LogWarning($"Unloading the last loaded scene {data.Path} is not supported.");
                return false;
            }
            var previous = GetActiveScene();
            Close(data, removeScene);
            if (previous == scene) RaiseActiveChanged(previous);
            return true;
        }

        static void CloseAll()
        {
            StageUtility.GoToMainStage();
            foreach (var scene in Scenes.Listed) Close(scene, true);
        }

        static void Close(SceneData scene, bool remove)
        {
            Raise(() => sceneClosing?.Invoke(new(scene), remove));
            UndoHistory.Current.Forget(scene);
            Scenes.Close(scene, remove);
            Raise(() => sceneClosed?.Invoke(new(scene)));
        }

        public static SceneSetup[] GetSceneManagerSetup() => MainThread.Checked(Scenes.Listed)
            .Where(scene => scene.Path != "")
            .Select(scene =>
                new SceneSetup { path = scene.Path, isLoaded = scene.IsLoaded, isActive = scene == Scenes.Active })
            .ToArray();

        public static void RestoreSceneManagerSetup(SceneSetup[] value)
        {
            RequireEditMode();
            if (value.Count(setup => setup.isActive && setup.isLoaded) != 1)
                throw new ArgumentException("Invalid SceneManagerSetup: exactly one loaded scene must be active.");
            CloseAll();
            foreach (var setup in value)
            {
                var scene = OpenScene(
                    setup.path, setup.isLoaded ? OpenSceneMode.Additive : OpenSceneMode.AdditiveWithoutLoading);
                if (setup.isActive) SetActiveScene(scene);
            }
        }

        public static Scene NewPreviewScene() =>
            new(Scenes.Add(MainThread.Checked(new SceneData { Role = SceneRole.Preview, Name = "Preview Scene" })));

        public static bool IsPreviewScene(Scene scene) => scene.Data()?.IsPreview == true;

        public static bool IsPreviewSceneObject(Object obj) =>
            GameObject.Of(obj) is { } part && IsPreviewScene(part.scene);

        /// <summary>The scene's Undo steps stay behind, and fail when their turn comes.</summary>
        public static bool ClosePreviewScene(Scene scene)
        {
            if (!IsPreviewScene(scene)) return false;
            Scenes.Close(scene.Data());
            return true;
        }

        static string ProjectRelative(string path) => AssetIndex.Normalize(
            Path.IsPathRooted(path) ? Path.GetRelativePath(Launch.ProjectPath, path) : path);

        static void RequireEditMode(string advice = "")
        {
            MainThread.Check(nameof(EditorSceneManager));
            if (Application.isPlaying)
                throw new InvalidOperationException($"This cannot be used during play mode{advice}.");
        }
    }
}
