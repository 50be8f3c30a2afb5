using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using StandIn;

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        internal Scene(SceneData data) => handle = data?.Handle ?? 0;

        public int handle { get; }
        public string path => Data()?.Path;
        public bool isLoaded => Data()?.IsLoaded == true;
        public bool isDirty => Data()?.IsDirty == true;
        public int rootCount => Data()?.Roots.Count ?? 0;
        public int buildIndex => Array.IndexOf(Project.Current.BuildScenes, path);

        public string name
        {
            get => Data()?.Name;
            set => Loaded().Name = path == ""
                ? value
                : throw new InvalidOperationException("Setting a name on a saved scene is not allowed.");
        }

        internal SceneData Data([CallerMemberName] string member = null)
        {
            MainThread.Check(member);
            return Scenes.Find(handle);
        }

        internal SceneData Loaded([CallerMemberName] string member = null) =>
            Data(member) is not { } data ? throw new ArgumentException("The scene is invalid.")
            : data.IsLoaded ? data : throw new ArgumentException("The scene is not loaded.");

        public bool IsValid() => Data() != null;
        public GameObject[] GetRootGameObjects() => Loaded().Roots.Owners().ToArray();

        public void GetRootGameObjects(List<GameObject> rootGameObjects)
        {
            rootGameObjects.Clear();
            rootGameObjects.AddRange(Loaded().Roots.Owners());
        }

        public static bool operator ==(Scene lhs, Scene rhs) => lhs.handle == rhs.handle;
        public static bool operator !=(Scene lhs, Scene rhs) => lhs.handle != rhs.handle;

        public override bool Equals(object other) => other is Scene scene && scene == this;
        public override int GetHashCode() => handle;
    }
}
