using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>The parts of a serialized property, each as a copy that stays where it is.</summary>
    static class SerializedTree
    {
        /// <summary>What ties an object to its script, hierarchy and prefab. Writing these corrupts scenes.</summary>
        public static readonly HashSet<string> Structural = new HashSet<string>
        {
            "m_Script", "m_GameObject", "m_Component", "m_Children", "m_Father", "m_RootOrder", "m_ObjectHideFlags",
            "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset", "m_EditorClassIdentifier",
            "m_EditorHideFlags", "m_Name",
        };

        /// <summary>Whether a field of an object is for no caller. Unity 6 keeps m_audioClip, but ignores it.</summary>
        public static bool IsOffLimits(SerializedObject owner, string name) => Structural.Contains(name) ||
            name == "m_audioClip" && owner.targetObject.GetType().Name == "AudioSource" &&
            owner.FindProperty("m_Resource") != null;

        public static bool IsRoot(SerializedProperty property) => property.propertyPath == "";

        // Unity counts strings as arrays.
        public static bool IsList(SerializedProperty property) =>
            property.propertyType == SerializedPropertyType.Generic && (property.isArray || property.isFixedBuffer);

        public static int Length(SerializedProperty list) => list.isFixedBuffer ? list.fixedBufferSize : list.arraySize;

        public static SerializedProperty Item(SerializedProperty list, int index) =>
            list.isFixedBuffer ? list.GetFixedBufferElementAtIndex(index) : list.GetArrayElementAtIndex(index);

        /// <summary>Steps from one to the next, because Unity finds an index by counting from the start.</summary>
        public static IEnumerable<SerializedProperty> Items(SerializedProperty list, int first = 0)
        {
            var length = Length(list);
            if (first >= length) yield break;
            var item = Item(list, first);
            yield return item.Copy();
            for (var index = first + 1; index < length && item.Next(false); index++) yield return item.Copy();
        }

        public static IEnumerable<SerializedProperty> Fields(SerializedProperty parent, bool includeHidden)
        {
            var isRoot = IsRoot(parent);
            var depth = isRoot ? -1 : parent.depth;
            var field = parent.Copy();
            for (var enter = true; includeHidden ? field.Next(enter) : field.NextVisible(enter); enter = false)
            {
                if (field.depth <= depth) yield break;
                if (!isRoot || !IsOffLimits(parent.serializedObject, field.name)) yield return field.Copy();
            }
        }

        /// <summary>What the Inspector shows of an object, some of which it draws from hidden fields.</summary>
        public static IEnumerable<SerializedProperty> Shown(SerializedObject owner) =>
            new[] { "m_Enabled", "m_SortingLayerID", "m_SortingOrder" }.Select(owner.FindProperty)
                .Where(property => property != null)
                .Concat(Fields(owner.GetIterator(), includeHidden: false))
                .GroupBy(property => property.name, (name, same) => same.First());

        /// <summary>The path with "list[0]" for "list.Array.data[0]", and the same for an event.</summary>
        public static string ShortPath(SerializedProperty property) => ShortPath(property.propertyPath);

        public static string ShortPath(string path) => path.Replace(".Array.data[", "[").Replace(EventFields.Calls, "");
    }
}
