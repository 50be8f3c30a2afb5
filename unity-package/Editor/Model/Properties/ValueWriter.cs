using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.Serialization;
using UnityEditor;
using Kind = UnityEditor.SerializedPropertyType;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Puts JSON into a serialized property, or throws. The object changes only when it is applied.</summary>
    sealed class ValueWriter
    {
        const int MostItems = 1000000;

        readonly ReferenceValues references;

        public ValueWriter(ReferenceValues references) =>
            (this.references, Events) = (references, new EventWriter(this, references));

        public EventWriter Events { get; }

        public void Write(SerializedProperty property, object json)
        {
            if (ValueReader.IsCut(json) || ValueReader.IsMissing(json)) return;
            if (Events.TryWrite(property, json)) return;
            var path = SerializedTree.ShortPath(property);
            if (SerializedTree.IsList(property)) WriteItems(property, json, path);
            else if (property.propertyType == Kind.Generic) WriteFields(property, json, path);
            else if (property.propertyType == Kind.ManagedReference) WriteManaged(property, json, path);
            else if (property.propertyType == Kind.ArraySize) WriteSize(property, json, path);
            else if (property.propertyType == Kind.Enum) EnumValues.Write(property, json, path);
            else if (property.propertyType == Kind.ObjectReference) WriteReference(property, json, path);
            else if (property.propertyType == Kind.ExposedReference)
                property.exposedReferenceValue = references.Bind(json, DeclaredTypes.ReferencedBy(property), path);
            else WriteLeaf(property, json, path);
        }

        /// <summary>New items get the defaults of their class.</summary>
        public static void Resize(SerializedProperty list, int length)
        {
            // Unity fills a list with copies of its last item, which would share their [SerializeReference] objects.
            var mayShare = Differences.MayHoldManaged(list.serializedObject.targetObject.GetType());
            var (before, distinct) = (list.arraySize, mayShare ? length : Math.Min(length, list.arraySize + 1));
            if (distinct != before) list.arraySize = distinct;
            foreach (var item in SerializedTree.Items(list, before)) ItemDefaults.Reset(item, null);
            if (length != distinct) list.arraySize = length;
        }

        static void WriteLeaf(SerializedProperty property, object json, string path)
        {
            var leaf = Leaves.For(property) ?? throw new CommandException("invalid_param",
                $"'{path}' is a {property.propertyType}, which only a script can set. Use eval.");
            // Built-in objects store many of their enums and switches as integers.
            if (property.propertyType == Kind.Integer && !DeclaredTypes.IsInScript(property))
            {
                if (json is bool isOn) json = isOn ? 1L : 0L;
                else if (!(Shape.Unquoted(json) is long) && DeclaredTypes.EnumOf(property) is Type type)
                    json = EnumValues.Number(type, json, path);
            }
            var current = leaf.Get(property);
            var value = PlainValues.Bind(leaf.Type, json, current, path);
            if (!ReferenceEquals(value, current)) leaf.Set(property, value);
        }

        static void WriteSize(SerializedProperty size, object json, string path)
        {
            var length = Shape.Bind<int>(json, path);
            if (length < 0 || length > MostItems) throw Shape.Mismatch(json, path, $"from 0 to {MostItems}");
            var listPath = size.propertyPath.Substring(0, size.propertyPath.Length - ".Array.size".Length);
            Resize(size.serializedObject.FindProperty(listPath), length);
        }

        void WriteItems(SerializedProperty list, object json, string path)
        {
            if (!(Shape.Unquoted(json) is List<object> items)) throw Shape.Mismatch(json, path, "an array");
            var before = SerializedTree.Length(list);
            if (!list.isFixedBuffer) Resize(list, items.Count);
            else if (items.Count != list.fixedBufferSize)
                throw Shape.Mismatch(json, path, $"an array of {list.fixedBufferSize}");
            var index = 0;
            foreach (var item in SerializedTree.Items(list))
            {
                if (index < before && Shape.Unquoted(items[index]) is JsonObject or List<object>)
                    ItemDefaults.Reset(item, null, items[index]);
                Write(item, items[index++]);
            }
        }

        void WriteFields(SerializedProperty parent, object json, string path)
        {
            var given = Shape.Unquoted(json) as JsonObject;
            // Light.shadows is an enum in C#, and a struct when serialized.
            if (given == null && path == "m_Shadows") given = new JsonObject { ["m_Type"] = json };
            if (given == null) throw Shape.Mismatch(json, path, "an object with some of " +
                string.Join(", ", SerializedTree.Fields(parent, includeHidden: false).Select(field => field.name)));
            foreach (var member in given)
                if (member.Key != ValueReader.TypeKey) Write(PropertyPaths.Child(parent, member.Key), member.Value);
        }

        void WriteReference(SerializedProperty property, object json, string path)
        {
            var value = references.Bind(json, DeclaredTypes.ReferencedBy(property), path);
            property.objectReferenceValue = value;
            // Unity empties the field when it does not take the object.
            if (property.objectReferenceValue != value) throw Shape.Mismatch(json, path, $"a {property.type}");
        }

        void WriteManaged(SerializedProperty property, object json, string path)
        {
            if (json is null or ReferenceValues.None)
            {
                property.managedReferenceValue = null;
                return;
            }
            var given = Shape.Unquoted(json) as JsonObject;
            var (held, name) = (DeclaredTypes.Held(property), given?.Text(ValueReader.TypeKey));
            if (name == null && held == null && TypesFor(property).Take(2).ToList() is { Count: 1 } only)
                name = only[0].FullName;
            if (given == null || name == null && held == null)
                throw Shape.Mismatch(json, path, $"null, or an object whose \"{ValueReader.TypeKey}\" is one of " +
                    string.Join(", ", TypesFor(property).Take(20).Select(type => type.Name)));
            var wanted = name == null || name == held?.FullName
                ? held
                : ComponentTypes.One(TypesFor(property), name, $"serializable type for '{path}' named");
            if (wanted != held)
                property.managedReferenceValue = wanted.GetConstructor(Type.EmptyTypes) != null
                    ? Activator.CreateInstance(wanted)
                    : FormatterServices.GetUninitializedObject(wanted);
            WriteFields(property, given, path);
        }

        static IEnumerable<Type> TypesFor(SerializedProperty property)
        {
            var declared = DeclaredTypes.Named(property.managedReferenceFieldTypename) ?? typeof(object);
            return TypeCache.GetTypesDerivedFrom(declared).Prepend(declared).Where(type => type.IsSerializable &&
                type.IsClass && !type.IsAbstract && !type.ContainsGenericParameters && type != typeof(string) &&
                !typeof(Object).IsAssignableFrom(type));
        }
    }
}
