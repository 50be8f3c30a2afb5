using System.Collections.Generic;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>How a reply names a Unity object, in terms that commands accept.</summary>
    static class References
    {
        const int MostNameChars = 200, MostPathChars = 600;

        public static string NameOf(Object target) => Bounded.Text(target.name, MostNameChars);

        public static string PathOf(Transform transform) => WholePathOf(transform, MostPathChars);

        /// <param name="mostChars">A longer path starts with "…".</param>
        public static string WholePathOf(Transform transform, int mostChars = int.MaxValue)
        {
            var names = new Stack<string>();
            for (var level = transform; level != null && mostChars >= 0; level = level.parent)
            {
                var name = level.name;
                names.Push((mostChars -= name.Length + 1) < 0 ? "…" : name);
            }
            return string.Join("/", names);
        }

        public static GameObject OwnerOf(Object target) =>
            target is Component component ? component.gameObject : target as GameObject;

        /// <summary>The object that a reply is about. It names its scene, or the open prefab.</summary>
        public static JsonObject ToSubject(Object target)
        {
            var (owner, stage) = (OwnerOf(target), PrefabStageUtility.GetCurrentPrefabStage());
            var isInStage = owner != null && stage != null && owner.scene == stage.scene;
            return To(target).With(isInStage ? "openPrefab" : "scene",
                owner != null && owner.scene.IsValid() ? FileOf(owner.scene) : null);
        }

        /// <summary>The path of a scene, or of the prefab that it holds in Prefab Mode.</summary>
        public static string FileOf(Scene scene) =>
            PrefabStageUtility.GetCurrentPrefabStage() is var stage && stage != null && stage.scene == scene
                ? stage.assetPath
                : string.IsNullOrEmpty(scene.path) ? "Untitled" : scene.path;

        public static JsonObject To(Object target)
        {
            if (target == null) return null;
            var gameObject = OwnerOf(target);
            return new JsonObject { ["id"] = ObjectIds.Of(target), ["name"] = NameOf(target) }
                .With("type", target.GetType().Name)
                .With("path", gameObject == null ? null : PathOf(gameObject.transform))
                .With("assetPath", EditorUtility.IsPersistent(target) ? AssetDatabase.GetAssetPath(target) : null);
        }

        public static JsonObject To(Scene scene) => !scene.IsValid()
            ? null
            : new JsonObject { ["name"] = scene.name, ["path"] = scene.path, ["isDirty"] = scene.isDirty };
    }
}
