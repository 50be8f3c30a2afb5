using System.Collections.Generic;
using UnityEditor;
using Kind = UnityEditor.SerializedPropertyType;

namespace DSH.UnityBridge
{
    /// <summary>
    /// A serialized value as JSON that <see cref="ValueWriter"/> takes back. A value is whole or else a marker, which
    /// the writer skips, so writing back what was read never shortens anything.
    /// </summary>
    sealed class ValueReader
    {
        public const string CutKey = "$cut", MissingKey = "$missing", TypeKey = "$type";
        const int MostLevels = 20;

        readonly HashSet<long> ancestors = new HashSet<long>();
        int room;

        ValueReader(int room) => this.room = room;

        public static object Read(SerializedProperty property, int maxBytes)
        {
            var reader = new ValueReader(maxBytes);
            var json = reader.Value(property, 0);
            // A curve or a reference has no parts that could be asked for.
            return reader.room >= 0 || !HasParts(property) && JsonWriter.ByteCount(json) < maxBytes * 3L
                ? json
                : Cut(SizeOf(property));
        }

        public static bool IsCut(object json) => json is JsonObject members && members.ContainsKey(CutKey);

        public static bool IsMissing(object json) => (json as JsonObject)?.Get(MissingKey) != null;

        public static bool HasParts(SerializedProperty property) => property.propertyType == Kind.String ||
            property.propertyType == Kind.Generic || property.propertyType == Kind.ManagedReference;

        static JsonObject Cut(string what) => new JsonObject { [CutKey] = what };

        static string SizeOf(SerializedProperty property) =>
            SerializedTree.IsList(property) ? $"{SerializedTree.Length(property)} items"
            : property.propertyType == Kind.String ? $"{property.stringValue.Length} characters"
            : $"a large {property.type}";

        object Value(SerializedProperty property, int level)
        {
            if (level > MostLevels) return Counted(Cut("nested too deep"));
            if (EventFields.Read(property) is JsonObject listener) return Counted(listener);
            property = EventFields.ListOf(property) ?? property;
            if (SerializedTree.IsList(property)) return Items(property, level);
            switch (property.propertyType)
            {
                case Kind.Generic: return Fields(property, new JsonObject(), level);
                case Kind.ManagedReference: return Managed(property, level);
                case Kind.Enum: return Counted(EnumValues.Read(property));
                case Kind.ArraySize: return Counted(property.intValue);
                case Kind.ObjectReference: return Counted(ReferenceValues.Read(property));
                case Kind.ExposedReference: return Counted(References.To(property.exposedReferenceValue));
            }
            var leaf = Leaves.For(property);
            return Counted(
                leaf == null ? Cut($"{property.propertyType} needs eval") : PlainValues.ToJson(leaf.Get(property)));
        }

        object Counted(object json)
        {
            room -= json is string text && text.Length > room ? text.Length : JsonWriter.ByteCount(json) + 1;
            return json;
        }

        object Items(SerializedProperty list, int level)
        {
            var items = new List<object>();
            room -= 3;
            foreach (var item in SerializedTree.Items(list))
            {
                if (room < 0) break;
                items.Add(Value(item, level + 1));
            }
            return items;
        }

        object Fields(SerializedProperty parent, JsonObject members, int level)
        {
            room -= 3;
            // Writing a list back resets what its items leave out.
            var isInList = parent.propertyPath.Contains("[");
            foreach (var field in SerializedTree.Fields(parent, includeHidden: isInList))
            {
                if (room < 0) break;
                members[(string)Counted(field.name)] = Value(field, level + 1);
            }
            return members;
        }

        object Managed(SerializedProperty property, int level)
        {
            var type = DeclaredTypes.Held(property);
            if (type == null) return Counted(null);
            var id = property.managedReferenceId;
            if (!ancestors.Add(id)) return Counted(Cut("a cycle"));
            var json = Fields(property, (JsonObject)Counted(new JsonObject { [TypeKey] = type.FullName }), level);
            ancestors.Remove(id);
            return json;
        }
    }
}
