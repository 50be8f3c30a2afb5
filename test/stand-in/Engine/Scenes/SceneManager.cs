using System;
using System.Linq;
using StandIn;
using UnityEngine.Events;

namespace UnityEngine.SceneManagement
{
    public enum LoadSceneMode { Single = 0, Additive = 1 }

    public class SceneManager
    {
        public static event UnityAction<Scene, LoadSceneMode> sceneLoaded;
        public static event UnityAction<Scene> sceneUnloaded;
        public static event UnityAction<Scene, Scene> activeSceneChanged;

        internal static UnityAction<Scene, Scene> ActiveChangedInEditMode;

        public static int sceneCount => MainThread.Checked(Scenes.Listed).Count;
        public static int loadedSceneCount => MainThread.Checked(Scenes.Listed).Count(scene => scene.IsLoaded);
        public static int sceneCountInBuildSettings => MainThread.Checked(Project.Current).BuildScenes.Length;

        public static Scene GetActiveScene() => First(scene => scene.Handle == Scenes.ActiveHandle);
        public static Scene GetSceneByPath(string scenePath) => First(scene => IsNamed(scene.Path, scenePath));

        public static Scene GetSceneByName(string name) =>
            First(scene => scene.Name == name || IsNamed(scene.Path, name));

        public static Scene GetSceneAt(int index) => index >= 0 && index < sceneCount
            ? new(Scenes.Listed[index])
            : throw new IndexOutOfRangeException($"Scene index \"{index}\" is out of range.");

        static Scene First(Predicate<SceneData> matches)
        {
            MainThread.Check("GetScene");
            return new(Scenes.Listed.Find(matches));
        }

        static bool IsNamed(string path, string name) =>
            ("/" + path).EndsWith($"/{name}.unity", StringComparison.OrdinalIgnoreCase) ||
            path.Equals(name, StringComparison.OrdinalIgnoreCase);

        public static bool SetActiveScene(Scene scene)
        {
            var previous = GetActiveScene();
            if (scene.Loaded().Role != SceneRole.Ordinary)
                throw new ArgumentException($"SceneManager.SetActiveScene failed; scene '{scene.name}' is not listed.");
            if (previous == scene) return false;
            Scenes.ActiveHandle = scene.handle;
            RaiseActiveChanged(previous);
            return true;
        }

        internal static void RaiseActiveChanged(Scene previous) => Callbacks.Raise(() =>
        {
            if (PlayLoop.IsPlaying) activeSceneChanged?.Invoke(previous, GetActiveScene());
            else ActiveChangedInEditMode?.Invoke(previous, GetActiveScene());
        });

        internal static void RaiseLoaded(SceneData scene, LoadSceneMode mode) =>
            Callbacks.Raise(() => sceneLoaded?.Invoke(new(scene), mode));

        public static void MoveGameObjectToScene(GameObject go, Scene scene)
        {
            if (Object.Required(go, nameof(go)).transform.parent)
                throw new ArgumentException("Gameobject is not a root in a scene");
            if (go.home == null) throw new ArgumentException("Gameobject is not in a scene");
            if (go.home != scene.Loaded()) go.place.Place(null, scene.Loaded());
        }

        public static Scene CreateScene(string sceneName)
        {
            RequirePlayMode("EditorSceneManager.NewScene()");
            if (string.IsNullOrEmpty(sceneName) || GetSceneByName(sceneName).IsValid())
                throw new ArgumentException($"Scene name \"{sceneName}\" is empty or already exists.");
            return new(Scenes.Add(new() { Name = sceneName }));
        }

        public static void LoadScene(int sceneBuildIndex) => LoadScene(sceneBuildIndex, LoadSceneMode.Single);
        public static void LoadScene(string sceneName) => LoadScene(sceneName, LoadSceneMode.Single);

        public static void LoadScene(int sceneBuildIndex, LoadSceneMode mode) =>
            LoadScene(Project.Current.BuildScenes.ElementAtOrDefault(sceneBuildIndex) ?? $"{sceneBuildIndex}", mode);

        public static void LoadScene(string sceneName, LoadSceneMode mode)
        {
            RequirePlayMode("EditorSceneManager.OpenScene()");
            var known = Project.Current.BuildScenes.Concat(Scenes.Listed.Select(scene => scene.Path));
            if (known.FirstOrDefault(path => IsNamed(path, sceneName)) is { Length: > 0 } found)
                PlayLoop.NextFrame += () => Load(found, mode);
            else Debug.LogError($"Scene '{sceneName}' couldn't be loaded because it has not been added to the build " +
                "settings or the AssetBundle has not been loaded.");
        }

        static void Load(string path, LoadSceneMode mode)
        {
            foreach (var old in mode == LoadSceneMode.Single ? Scenes.Listed : new())
            {
                Scenes.Close(old);
                Callbacks.Raise(() => sceneUnloaded?.Invoke(new(old)));
            }
            var scene = Scenes.Add(new());
            scene.SetPath(path);
            Project.Current.ReadScene(scene);
            if (mode == LoadSceneMode.Single)
            {
                Time.Clock.LevelStart = Time.Clock.Now;
                RaiseActiveChanged(default);
            }
            RaiseLoaded(scene, mode);
        }

        static void RequirePlayMode(string instead)
        {
            if (!MainThread.Checked(PlayLoop.IsPlaying))
                throw new InvalidOperationException(
                    $"This can only be used during play mode, please use {instead} instead.");
        }
    }
}
