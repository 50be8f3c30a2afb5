using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    enum SceneRole { Ordinary, Preview, DontDestroyOnLoad }

    sealed class SceneData
    {
        [NonSerialized] Siblings roots;

        public int Handle = Registry.NewId();
        public string Path = "", Name = "";
        public SceneRole Role;
        public bool IsLoaded = true, IsDirty;

        /// <summary>Of its file, when that was last read or written.</summary>
        public string Guid, FileHash;

        /// <summary>The objects of its file that are in no hierarchy, such as RenderSettings.</summary>
        public List<int> Loose = new();

        public Siblings Roots => roots ??= new();
        public bool IsPreview => Role == SceneRole.Preview;

        public void SetPath(string path) => (Path, Name) = (path, System.IO.Path.GetFileNameWithoutExtension(path));
    }

    static class Scenes
    {
        /// <summary>Every scene, including those that SceneManager does not list.</summary>
        public static List<SceneData> All = new();

        public static int ActiveHandle;
        public static bool HierarchyChanged;

        public static SceneData Active => Find(ActiveHandle);
        public static List<SceneData> Listed => All.FindAll(scene => scene.Role == SceneRole.Ordinary);

        public static IEnumerable<GameObject> WorldRoots =>
            All.Where(scene => !scene.IsPreview).SelectMany(scene => scene.Roots.Owners());

        public static SceneData DontDestroyOnLoad =>
            All.Find(scene => scene.Role == SceneRole.DontDestroyOnLoad) ??
            Add(new() { Role = SceneRole.DontDestroyOnLoad, Name = "DontDestroyOnLoad", Path = "DontDestroyOnLoad" });

        public static SceneData Find(int handle)
        {
            foreach (var scene in All)
                if (scene.Handle == handle) return scene;
            return null;
        }

        /// <summary>The scene whose file holds the object, as a part of a hierarchy or loose.</summary>
        public static SceneData Of(UnityEngine.Object target) =>
            GameObject.Of(target) is { } owner ? owner.home : All.Find(scene => scene.Loose.Contains(target.id));

        public static SceneData Add(SceneData scene)
        {
            All.Add(scene);
            if (Active == null && scene.Role == SceneRole.Ordinary) ActiveHandle = scene.Handle;
            return scene;
        }

        public static void Empty(SceneData scene)
        {
            while (scene.Roots.Count > 0) Destruction.DestroyAll(scene.Roots.Owners());
            Destruction.DestroyAll(scene.Loose.Select(Registry.Find));
            scene.Loose = new();
        }

        public static void Close(SceneData scene, bool remove = true)
        {
            Empty(scene);
            (scene.IsLoaded, scene.IsDirty) = (false, false);
            if (remove) All.Remove(scene);
            if (ActiveHandle == scene.Handle) ActiveHandle = Listed.Find(other => other.IsLoaded)?.Handle ?? 0;
        }
    }
}
