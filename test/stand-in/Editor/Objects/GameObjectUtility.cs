using System;
using System.Linq;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    [Flags]
    public enum StaticEditorFlags
    {
        ContributeGI = 1, OccluderStatic = 2, BatchingStatic = 4, OccludeeStatic = 16, ReflectionProbeStatic = 64,
    }

    public sealed class GameObjectUtility
    {
        public static StaticEditorFlags GetStaticEditorFlags(GameObject go) =>
            (StaticEditorFlags)Object.Self(go)._staticFlags;

        public static void SetStaticEditorFlags(GameObject go, StaticEditorFlags flags) =>
            Object.Changing(go)._staticFlags = (uint)flags;

        public static int GetMonoBehavioursWithMissingScriptCount(GameObject go) =>
            Object.Required(go, nameof(go)).components.Count(component => component is MissingBehaviour);

        public static int RemoveMonoBehavioursWithMissingScript(GameObject go)
        {
            var missing =
                Object.Required(go, nameof(go)).components.FindAll(component => component is MissingBehaviour);
            Destruction.DestroyAll(missing);
            if (missing.Count > 0) EditorUtility.SetDirty(go);
            return missing.Count;
        }

        public static string GetUniqueNameForSibling(Transform parent, string name)
        {
            var siblings = parent
                ? parent.Cast<Transform>().Select(child => child.name)
                : SceneManager.GetActiveScene().GetRootGameObjects().Select(root => root.name);
            return ObjectNames.GetUniqueName(siblings.ToArray(), name);
        }

        public static void SetParentAndAlign(GameObject child, GameObject parent)
        {
            if (!parent) return;
            child.transform.SetParent(parent.transform, false);
            child.transform.SetLocalPositionAndRotation(Vector3.zero, Quaternion.identity);
            child.transform.localScale = Vector3.one;
            foreach (var member in child.WithDescendants()) member.layer = parent.layer;
        }
    }

    public static class ObjectFactory
    {
        public static GameObject CreateGameObject(string name, params Type[] types) => Created(new(name, types));
        public static GameObject CreatePrimitive(PrimitiveType type) => Created(GameObject.CreatePrimitive(type));
        public static Component AddComponent(GameObject gameObject, Type type) => Undo.AddComponent(gameObject, type);
        public static T AddComponent<T>(GameObject gameObject) where T : Component => Undo.AddComponent<T>(gameObject);

        static GameObject Created(GameObject created)
        {
            Undo.RegisterCreatedObjectUndo(created, "Create " + created.name);
            return created;
        }
    }
}
