using System;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine;
using UnityEngine.UIElements;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true, Inherited = false)]
    public class CustomEditor : Attribute
    {
        readonly Type inspected;
        readonly bool isForChildren;

        public CustomEditor(Type inspectedType, bool editorForChildClasses = false) =>
            (inspected, isForChildren) = (inspectedType, editorForChildClasses);

        internal bool Serves(Type type, bool isBase) => inspected == type && (isForChildren || !isBase);
    }

    public sealed class CanEditMultipleObjects : Attribute { }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true, Inherited = false)]
    public sealed class CustomPropertyDrawer : Attribute
    {
        public CustomPropertyDrawer(Type type, bool useForChildren = false) { }
    }

    /// <summary>There is no Inspector. A script can make an editor, but drawing its fields throws.</summary>
    public class Editor : ScriptableObject
    {
        static Object pending;

        Object inspected = pending;
        SerializedObject serialized;

        public Object target => inspected;
        public Object[] targets => new[] { inspected };
        public SerializedObject serializedObject => serialized ??= new(inspected);

        public static Editor CreateEditor(Object targetObject, Type editorType = null)
        {
            if (!targetObject) return null;
            // Its OnEnable runs while it is made, and has the target already.
            pending = targetObject;
            var editor = (Editor)CreateInstance(editorType ?? TypeFor(targetObject.GetType(), isBase: false));
            (pending, editor.hideFlags) = (null, HideFlags.HideAndDontSave);
            return editor;
        }

        public virtual void OnInspectorGUI() => DrawDefaultInspector();
        public virtual VisualElement CreateInspectorGUI() => null;
        public bool DrawDefaultInspector() => throw Lacks();
        public void Repaint() => MainThread.Check();

        internal static Exception Lacks() => new NotSupportedException("The stand-in draws no fields or handles.");

        static Type TypeFor(Type type, bool isBase) => type == null
            ? typeof(Editor)
            : TypeCache.GetTypesWithAttribute<CustomEditor>().FirstOrDefault(editor =>
                editor.GetCustomAttributes<CustomEditor>().Any(one => one.Serves(type, isBase))) ??
            TypeFor(type.BaseType, isBase: true);
    }

    public abstract class PropertyDrawer
    {
        public PropertyAttribute attribute => throw Editor.Lacks();
        public FieldInfo fieldInfo => throw Editor.Lacks();

        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) => throw Editor.Lacks();
        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => 18;
        public virtual VisualElement CreatePropertyGUI(SerializedProperty property) => null;
    }

    public class Handles
    {
        public static Color color { get; set; } = Color.white;
        public static Matrix4x4 matrix { get; set; } = Matrix4x4.identity;

        public static Vector2 GetMainGameViewSize() => Screen.GameSize;
        public static void Label(Vector3 position, string text) => throw Editor.Lacks();
        public static void DrawLine(Vector3 p1, Vector3 p2) => throw Editor.Lacks();
        public static void DrawWireDisc(Vector3 center, Vector3 normal, float radius) => throw Editor.Lacks();
        public static void DrawWireCube(Vector3 center, Vector3 size) => throw Editor.Lacks();
        public static Vector3 PositionHandle(Vector3 position, Quaternion rotation) => throw Editor.Lacks();
        public static float RadiusHandle(Quaternion rotation, Vector3 position, float radius) => throw Editor.Lacks();
    }

    public enum MessageType { None = 0, Info = 1, Warning = 2, Error = 3 }

    public sealed partial class EditorGUI
    {
        public static int indentLevel { get; set; }

        public static void BeginChangeCheck() => throw Editor.Lacks();
        public static bool EndChangeCheck() => throw Editor.Lacks();
        public static void EndProperty() => throw Editor.Lacks();
        public static void LabelField(Rect position, string label) => throw Editor.Lacks();

        public static GUIContent BeginProperty(Rect totalPosition, GUIContent label, SerializedProperty property) =>
            throw Editor.Lacks();

        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label = null,
            bool includeChildren = false) => throw Editor.Lacks();
    }

    public sealed partial class EditorGUILayout
    {
        public static void LabelField(string label, params GUILayoutOption[] options) => GUILayout.Label(label);
        public static void HelpBox(string message, MessageType type) => GUILayout.Label(message);

        public static bool PropertyField(SerializedProperty property, params GUILayoutOption[] options) =>
            throw Editor.Lacks();

        public static float FloatField(string label, float value, params GUILayoutOption[] options) =>
            throw Editor.Lacks();

        public static bool Toggle(string label, bool value, params GUILayoutOption[] options) => throw Editor.Lacks();
    }
}
