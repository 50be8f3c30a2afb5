using System;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The C# type behind a serialized property, which Unity tells only by a short name, if at all.</summary>
    static class DeclaredTypes
    {
        const BindingFlags Own =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static bool IsInScript(SerializedProperty property) =>
            property.serializedObject.targetObject is MonoBehaviour ||
            property.serializedObject.targetObject is ScriptableObject;

        /// <summary>The type of a script's field; null in a built-in object.</summary>
        public static Type Of(SerializedProperty property)
        {
            if (!IsInScript(property)) return null;
            var owner = property.serializedObject;
            var (type, path) = (owner.targetObject.GetType(), "");
            foreach (var step in PropertyPaths.Steps(property.propertyPath))
            {
                if (step[0] == '[')
                {
                    type = type.IsArray ? type.GetElementType() : type.GetGenericArguments().FirstOrDefault();
                    path += ".Array.data" + step;
                }
                else
                {
                    var field = Field(type, step) ?? Field(Held(owner.FindProperty(path)), step);
                    (type, path) = (field?.FieldType, path == "" ? step : $"{path}.{step}");
                }
                if (type == null) return null;
            }
            return type;
        }

        /// <summary>For a built-in object, the enum of the C# property that has the field's name.</summary>
        public static Type EnumOf(SerializedProperty property)
        {
            if (IsInScript(property)) return Of(property) is Type type && type.IsEnum ? type : null;
            if (property.depth > 0) return null;
            var enums = property.serializedObject.targetObject.GetType().GetProperties()
                .Where(member => member.PropertyType.IsEnum);
            return PropertyNames.Match(property.name, enums, member => member.Name).FirstOrDefault()?.PropertyType;
        }

        public static Type ReferencedBy(SerializedProperty property)
        {
            var type = Of(property);
            if (type != null && property.propertyType == SerializedPropertyType.ExposedReference)
                return type.GetGenericArguments()[0];
            if (type != null) return type;
            var name = property.type.Replace("PPtr<", "").Trim('$', '>');
            return TypeCache.GetTypesDerivedFrom<Object>().FirstOrDefault(one => one.Name == name &&
                one.Namespace?.StartsWith("UnityE", StringComparison.Ordinal) == true &&
                !one.IsDefined(typeof(ObsoleteAttribute), false)) ?? typeof(Object);
        }

        /// <summary>The type of what a SerializeReference field holds now, or null.</summary>
        public static Type Held(SerializedProperty property) =>
            property?.propertyType == SerializedPropertyType.ManagedReference
                ? Named(property.managedReferenceFullTypename)
                : null;

        /// <param name="typename">As Unity writes it: "Assembly Namespace.Outer/Inner".</param>
        public static Type Named(string typename)
        {
            // An assembly's name may have spaces, and so may the arguments of a generic type.
            var space = typename.Split('[')[0].LastIndexOf(' ');
            return space < 0
                ? null
                : Type.GetType($"{typename.Substring(space + 1).Replace('/', '+')}, {typename.Substring(0, space)}");
        }

        public static FieldInfo Field(Type type, string name) =>
            type == null ? null : type.GetField(name, Own) ?? Field(type.BaseType, name);
    }
}
