using System;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Where an object lives, which decides what is done about a change to it.</summary>
    enum Home
    {
        /// <summary>In an open scene in Edit mode, or in the open prefab.</summary>
        Scene,

        /// <summary>A material, mesh or the like that is no asset. A scene that uses it saves it.</summary>
        Loose,

        Asset,

        /// <summary>Built in, or made by an importer. Unity never saves a change.</summary>
        Imported,

        Importer,
        Play,

        /// <summary>Hidden, or in a preview scene, where Undo does harm.</summary>
        Scratch,
    }

    static class Homes
    {
        public static Home Of(Object target)
        {
            if (target is AssetImporter) return Home.Importer;
            var owner = References.OwnerOf(target);
            if (EditorUtility.IsPersistent(owner ?? target)) return IsSaved(target, owner) ? Home.Asset : Home.Imported;
            if (((owner ?? target).hideFlags & HideFlags.DontSaveInEditor) != 0 || target is EditorWindow)
                return Home.Scratch;
            if (owner is object && EditorSceneManager.IsPreviewScene(owner.scene))
                return PrefabMode.Stage is var stage && stage != null && stage.scene == owner.scene
                    ? Home.Scene
                    : Home.Scratch;
            return EditorApplication.isPlaying ? Home.Play : owner is null ? Home.Loose : Home.Scene;
        }

        public static bool IsOnDisk(this Home home) => home is Home.Asset or Home.Imported or Home.Importer;

        static bool IsSaved(Object asset, GameObject owner)
        {
            if (owner is object) return !PrefabUtility.IsPartOfImmutablePrefab(owner);
            var path = AssetDatabase.GetAssetPath(asset);
            bool IsIn(string folder) => path.StartsWith(folder, StringComparison.Ordinal);
            return IsIn("ProjectSettings/") || (IsIn("Assets/") || IsIn("Packages/")) &&
                AssetDatabase.IsNativeAsset(asset);
        }
    }
}
