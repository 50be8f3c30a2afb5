using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using Kind = UnityEditor.SerializedPropertyType;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Gives a list's item the values that `new` would. Unity makes it a copy of the last item, or else all zero.
    /// </summary>
    static class ItemDefaults
    {
        /// <summary>Null if the class has no constructor without parameters, or that one throws.</summary>
        static object New(Type type)
        {
            try
            {
                return type == null || type.IsAbstract ? null : Activator.CreateInstance(type, nonPublic: true);
            }
            catch (Exception error) when (error is MissingMethodException || error is TargetInvocationException)
            {
                return null;
            }
        }

        /// <param name="value">The default as a C# value; null for that of the type.</param>
        /// <param name="coming">The JSON that is written next. What its markers stand for stays.</param>
        public static void Reset(SerializedProperty property, object value, object coming = null)
        {
            var (kind, given) = (property.propertyType, Shape.Unquoted(coming));
            // What is about to be replaced whole is left alone, so that writing a list back changes nothing.
            if (ValueReader.IsCut(given) || given is string or bool or long or double) return;
            if (kind != Kind.ObjectReference && given is JsonObject members && IsAsGiven(property, members)) return;
            if (kind == Kind.ObjectReference)
            {
                if (given == null || ValueReader.IsMissing(given) && property.objectReferenceValue != null)
                    property.objectReferenceValue = value as Object;
            }
            else if (kind == Kind.ManagedReference) ResetManaged(property, value, given as JsonObject);
            else if (kind == Kind.Enum) property.longValue = value is Enum ? Convert.ToInt64(value) : 0;
            else if (kind == Kind.Character) property.intValue = value as char? ?? 0;
            else if (kind == Kind.String) property.stringValue = value as string ?? "";
            else if (Leaves.For(property) is Leaves leaf && leaf.Type != typeof(string))
            {
                if (value is Color32 bytes) value = (Color)bytes;
                leaf.Set(property, leaf.Type.IsInstanceOfType(value) ? value : Activator.CreateInstance(leaf.Type));
            }
            // A list or an event that is given whole depends on nothing that it held.
            else if (given != null && (SerializedTree.IsList(property) || EventFields.ListOf(property) != null)) return;
            else if (SerializedTree.IsList(property)) ResetItems(property, value as IList);
            else ResetFields(property, value ?? New(DeclaredTypes.Of(property)), given as JsonObject);
        }

        static void ResetItems(SerializedProperty list, IList items)
        {
            if (!list.isFixedBuffer) list.arraySize = items?.Count ?? 0;
            var index = 0;
            foreach (var item in SerializedTree.Items(list)) Reset(item, items?[index++]);
        }

        static void ResetFields(SerializedProperty parent, object value, JsonObject given)
        {
            var coming = new Dictionary<string, object>();
            foreach (var member in given ?? new JsonObject())
                if (member.Key != ValueReader.TypeKey)
                    coming[PropertyPaths.Child(parent, member.Key).name] = member.Value;
            foreach (var field in SerializedTree.Fields(parent, includeHidden: true))
                Reset(field, DeclaredTypes.Field(value?.GetType(), field.name)?.GetValue(value),
                    coming.TryGetValue(field.name, out var json) ? json : null);
        }

        // An object that stays of its type is kept, since a marker may stand for a part of it, and others may share it.
        static void ResetManaged(SerializedProperty property, object value, JsonObject given)
        {
            var (held, name) = (DeclaredTypes.Held(property), given?.Text(ValueReader.TypeKey));
            if (held != null && name != null && ComponentTypes.IsNamed(held, name) && HasMarker(given))
                ResetFields(property, New(held), given);
            else property.managedReferenceValue = name == null ? value : null;
        }

        static bool IsAsGiven(SerializedProperty property, JsonObject given) =>
            JsonWriter.Write(given) == JsonWriter.Write(ValueReader.Read(property, JsonWriter.ByteCount(given) * 2));

        static bool HasMarker(object json) => ValueReader.IsCut(json) || ValueReader.IsMissing(json) ||
            json is JsonObject members && members.Any(member => HasMarker(member.Value)) ||
            json is List<object> items && items.Exists(HasMarker);
    }
}
