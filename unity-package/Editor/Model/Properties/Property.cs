using System;
using UnityEditor;
using Kind = UnityEditor.SerializedPropertyType;

namespace DSH.UnityBridge
{
    /// <summary>
    /// One property of an object: a serialized field, or an accessor or one member of its value. With both, the
    /// accessor counts, and the field gives the name and the form as long as it holds the same.
    /// </summary>
    sealed class Property
    {
        public SerializedProperty Serialized;
        public Accessor Accessor;
        public string Member;

        bool? isFieldTrue;

        /// <summary>The serialized field, if it holds the true value.</summary>
        public SerializedProperty Field =>
            Serialized != null && (isFieldTrue ??= Accessor == null || Agrees()) ? Serialized : null;

        public string Path => Field != null ? SerializedTree.ShortPath(Field) : AccessorPath;
        public string AccessorPath => Member == null ? Accessor.Name : $"{Accessor.Name}.{Member}";

        /// <summary>Whether it is to yield to another component's property of the same name.</summary>
        public bool IsSecondary => Serialized == null &&
            (Accessor.Set == null || Accessor.IsLabel || typeof(UnityEngine.Object).IsAssignableFrom(Accessor.Type));

        public object Read(int maxBytes) => Field != null ? ValueReader.Read(Field, maxBytes) : PartOf(Accessor.Get());

        /// <summary>What this property stands for in a value of its accessor, as JSON.</summary>
        public object PartOf(object value)
        {
            var json = PlainValues.ToJson(value);
            if (Member == null) return json;
            return json is JsonObject members && members.TryGetValue(Member, out var part)
                ? part
                : throw PropertyPaths.Unknown($"'{Accessor.Name}'", Member, new string[0]);
        }

        bool Agrees()
        {
            if (!Accessor.TryGet(out var value)) return true;
            var kind = Serialized.propertyType;
            if (kind == Kind.ObjectReference) return Serialized.objectReferenceValue == value as UnityEngine.Object;
            return value is Enum && kind is Kind.Enum or Kind.Integer
                ? Serialized.longValue == Convert.ToInt64(value)
                : Readback.Same(ValueReader.Read(Serialized, int.MaxValue), PartOf(value));
        }
    }
}
