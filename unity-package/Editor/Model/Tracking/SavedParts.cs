using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>The objects that Unity writes to a file, and what each refers to.</summary>
    static class SavedParts
    {
        static readonly HashSet<string> OwnLinks = new HashSet<string>
        {
            "m_GameObject", "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset",
        };

        public static bool IsSaved(Object part) => part != null &&
            ((part.hideFlags & HideFlags.DontSaveInEditor) == 0 || EditorUtility.IsPersistent(part));

        /// <summary>Whether it is saved in the scene of what refers to it.</summary>
        public static bool IsEmbedded(Object part) =>
            (part is Material || part is ScriptableObject) && !EditorUtility.IsPersistent(part);

        public static IEnumerable<GameObject> RootsOf(Scene scene) => scene.GetRootGameObjects().Where(IsSaved);

        public static IEnumerable<Object> In(Scene scene) => RootsOf(scene).SelectMany(Under);

        /// <summary>The GameObject, its descendants and their components.</summary>
        public static IEnumerable<Object> Under(GameObject root)
        {
            var open = new Stack<GameObject>(new[] { root });
            while (open.Count > 0)
            {
                var owner = open.Pop();
                yield return owner;
                foreach (var component in owner.GetComponents<Component>().Where(IsSaved)) yield return component;
                for (var index = owner.transform.childCount - 1; index >= 0; index--)
                    if (owner.transform.GetChild(index).gameObject is var child && IsSaved(child)) open.Push(child);
            }
        }

        /// <summary>Those of an open scene, of the open prefab, or else of an asset.</summary>
        public static IEnumerable<Object> OfFile(string assetPath) =>
            UnsavedChanges.SceneOf(assetPath) is Scene scene ? In(scene) : AssetTargets.Contents(assetPath);

        /// <summary>In its fields, in order, with null for an empty one. The hierarchy is not among them.</summary>
        public static IEnumerable<Object> ReferencesOf(Object part) => ReferenceFields(part).Select(field => field.objectReferenceValue);

        /// <summary>Those that are not empty, each with the serialized path of its field.</summary>
        public static IEnumerable<(string field, Object target)> LinksOf(Object part) => ReferenceFields(part)
            .Where(field => field.objectReferenceValue != null).Select(field => (field.propertyPath, field.objectReferenceValue));

        // One iterator, which moves on.
        static IEnumerable<SerializedProperty> ReferenceFields(Object part)
        {
            if (part is GameObject || part is Transform) yield break;
            using var serialized = new SerializedObject(part);
            var (field, entered) = (serialized.GetIterator(), new HashSet<long>());
            for (var enters = true; field.Next(enters);)
            {
                var kind = field.propertyType;
                if (kind == SerializedPropertyType.ObjectReference && !OwnLinks.Contains(field.name))
                    yield return field;
                // Managed references may form a ring.
                enters = kind == SerializedPropertyType.ManagedReference
                    ? entered.Add(field.managedReferenceId)
                    : MayHoldReferences(field);
            }
        }

        static bool MayHoldReferences(SerializedProperty field) =>
            field.propertyType == SerializedPropertyType.ExposedReference ||
            field.propertyType == SerializedPropertyType.Generic && !field.isFixedBuffer && (!field.isArray ||
                field.arraySize > 0 && field.GetArrayElementAtIndex(0).propertyType is SerializedPropertyType.Generic
                    or SerializedPropertyType.ObjectReference or SerializedPropertyType.ManagedReference);
    }
}
