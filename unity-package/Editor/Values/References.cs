using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>How a reply names a Unity object, in terms that commands accept.</summary>
    static class References
    {
        public static JsonObject To(Object target)
        {
            if (target == null) return null;
            var gameObject = target is Component component ? component.gameObject : target as GameObject;
            return new JsonObject { ["id"] = ObjectIds.Of(target), ["name"] = target.name }
                .With("type", target.GetType().Name)
                .With("path", gameObject == null ? null : SceneObjects.PathOf(gameObject.transform))
                .With("assetPath", EditorUtility.IsPersistent(target) ? AssetDatabase.GetAssetPath(target) : null);
        }

        public static JsonObject To(Scene scene) => !scene.IsValid()
            ? null
            : new JsonObject { ["name"] = scene.name, ["path"] = scene.path, ["isDirty"] = scene.isDirty };
    }
}
