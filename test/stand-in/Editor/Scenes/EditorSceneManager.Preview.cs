using System;
using System.IO;
using StandIn;
using UnityEngine.SceneManagement;

namespace UnityEditor.SceneManagement
{
    public sealed partial class EditorSceneManager
    {
        /// <summary>Internal in Unity too. The scene is not listed, and leaves Prefab Mode as it is.</summary>
        internal static Scene OpenPreviewScene(string scenePath, bool allocateSceneCullingMask)
        {
            if (Importers.TypeOf(scenePath) != typeof(SceneAsset) || !File.Exists(Packages.FileOf(scenePath)))
                throw new ArgumentException($"Scene file not found: '{scenePath}'.");
            var scene = NewPreviewScene();
            scene.Data().SetPath(scenePath);
            SceneFiles.Read(scene.Data());
            return scene;
        }
    }
}
