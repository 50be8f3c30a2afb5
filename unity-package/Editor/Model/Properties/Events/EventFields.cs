using System;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine.Events;

namespace DSH.UnityBridge
{
    /// <summary>Finds UnityEvents among serialized properties, and lets a path treat one as a list.</summary>
    static class EventFields
    {
        /// <summary>What leads from an event to its listeners.</summary>
        public const string Calls = ".m_PersistentCalls.m_Calls";

        static readonly Regex ListenerPath = new Regex($@"^.*{Regex.Escape(Calls)}\.Array\.data\[\d+\]");

        /// <summary>The listeners of an event, given the event or that list itself. Otherwise null.</summary>
        public static SerializedProperty ListOf(SerializedProperty property)
        {
            if (property.propertyType != SerializedPropertyType.Generic) return null;
            var list = property.isArray ? property : property.FindPropertyRelative(Calls.Substring(1));
            return list != null && list.propertyPath.EndsWith(Calls, StringComparison.Ordinal) && Passed(list) != null
                ? list
                : null;
        }

        /// <summary>The listener that a property is, or is a part of. Otherwise null.</summary>
        public static Listener ListenerAround(SerializedProperty property)
        {
            var path = property.propertyPath;
            if (!path.Contains(Calls) || !(ListenerPath.Match(path) is { Success: true } match)) return null;
            var passed = Passed(property);
            return passed == null ? null : new Listener(property.serializedObject.FindProperty(match.Value), passed);
        }

        /// <summary>The short form of a listener, or null for any other property.</summary>
        public static JsonObject Read(SerializedProperty property) =>
            property.propertyType == SerializedPropertyType.Generic && ListenerAround(property) is Listener listener &&
            listener.Saved.propertyPath == property.propertyPath
                ? listener.ToJson()
                : null;

        /// <summary>The types of the values that an event passes on, given a part of its listeners.</summary>
        public static Type[] Passed(SerializedProperty part)
        {
            var path = part.propertyPath;
            var field = part.serializedObject.FindProperty(
                path.Substring(0, path.LastIndexOf(Calls, StringComparison.Ordinal)));
            var type = DeclaredTypes.Held(field) ?? DeclaredTypes.Of(field);
            while (type != null && type.BaseType != typeof(UnityEventBase)) type = type.BaseType;
            return type?.GetGenericArguments();
        }

        /// <summary>Where a step of a path is looked up: onClick[0] is in the event's list.</summary>
        public static SerializedProperty Holding(SerializedProperty parent, string step) =>
            PropertyNames.Key(step) == "persistentcalls" ? parent : ListOf(parent) ?? parent;

        /// <summary>The field that a member of a listener's short form stands for, or null.</summary>
        public static SerializedProperty Member(SerializedProperty parent, string name)
        {
            if (!(ListenerAround(parent) is Listener listener) || listener.Saved.propertyPath != parent.propertyPath)
                return null;
            return name == "method" ? listener.MethodField
                : name == "state" ? listener.StateField
                : name == "argument" ? listener.ArgumentField(listener.Mode)
                : null;
        }

        /// <summary>The event behind a C# property with another name, such as InputField.onEndEdit, or null.</summary>
        public static SerializedProperty Exposed(SerializedObject owner, string name)
        {
            const BindingFlags own =
                BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
            var script = owner.targetObject;
            if (!DeclaredTypes.IsInScript(owner.GetIterator())) return null;
            var getter = script.GetType().GetProperties().FirstOrDefault(member => member.Name == name &&
                member.CanRead && typeof(UnityEventBase).IsAssignableFrom(member.PropertyType));
            if (!(getter?.GetValue(script) is UnityEventBase exposed)) return null;
            for (var level = script.GetType(); level != null; level = level.BaseType)
                if (level.GetFields(own).FirstOrDefault(field => field.GetValue(script) == exposed) is FieldInfo holder)
                    return owner.FindProperty(holder.Name);
            return null;
        }
    }
}
