using System;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>What the engine needs from the project's files. The Editor supplies it.</summary>
    abstract class Project
    {
        public static readonly Project Current =
            (Project)Activator.CreateInstance(TypeNames.Find("StandIn.ProjectFiles, UnityEditor.CoreModule"));

        public abstract void LoadAsset(string guid);
        public abstract Object LoadResource(string path, Type type);
        public abstract UnityEngine.Shader FindShader(string name);

        /// <summary>The instance id of the script asset that declares a class, or 0.</summary>
        public abstract int ScriptOf(Type type);

        public abstract Type ClassOf(int scriptId);

        /// <summary>The enabled scenes of the build settings.</summary>
        public abstract string[] BuildScenes { get; }

        public abstract void ReadScene(SceneData scene);
    }
}
