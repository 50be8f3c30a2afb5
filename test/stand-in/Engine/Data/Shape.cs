using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.Serialization;
using Object = UnityEngine.Object;

namespace StandIn
{
    enum Kind { Integer, Real, Text, Reference, Array, Record, Managed }

    sealed class Member
    {
        public string Name;
        public string[] FormerNames;
        public FieldInfo Field;
        public Shape Shape;
        public bool IsHidden;
    }

    /// <summary>How a C# type is serialized, by Unity's rules.</summary>
    sealed class Shape
    {
        public const string VersionKey = "serializedVersion";

        const BindingFlags Declared =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<Type, Shape> Records = new();

        public readonly Kind Kind;

        /// <summary>For a reference, the type of its target.</summary>
        public readonly Type Type;

        public Shape Element { get; private set; }

        /// <summary>For a reference held as a Link, that Link type.</summary>
        public Type LinkType { get; private set; }

        public BuiltInValueAttribute BuiltIn { get; private set; }

        Member[] members;

        Shape(Kind kind, Type type) => (Kind, Type) = (kind, type);

        public Member[] Members => members ??= MembersOf(Type).ToArray();

        public Member Find(string name) => Array.Find(Members, member => member.Name == name);

        /// <summary>The fields of a type, which may be a UnityEngine.Object.</summary>
        public static Shape OfRecord(Type type)
        {
            if (Records.TryGetValue(type, out var shape)) return shape;
            var builtIn = type.GetCustomAttribute<BuiltInValueAttribute>();
            return Records[type] = new Shape(Kind.Record, type) { BuiltIn = builtIn };
        }

        /// <summary>The shape of a field of this type, or null if Unity would not serialize it.</summary>
        /// <param name="isNative">Only a built-in type can have a list of lists.</param>
        public static Shape OfField(Type type, bool byReference = false, bool isNative = false)
        {
            if (ElementOf(type) is { } elementType)
            {
                var element = isNative || ElementOf(elementType) == null ? OfField(elementType, byReference) : null;
                return element == null ? null : new Shape(Kind.Array, type) { Element = element };
            }
            if (typeof(Object).IsAssignableFrom(type)) return new Shape(Kind.Reference, type);
            if (typeof(ILink).IsAssignableFrom(type))
                return new Shape(Kind.Reference, type.GenericTypeArguments[0]) { LinkType = type };
            if (type == typeof(string)) return new Shape(Kind.Text, type);
            if (byReference && !type.IsValueType) return new Shape(Kind.Managed, type);
            var code = Type.GetTypeCode(type);
            if (code is TypeCode.Single or TypeCode.Double) return new Shape(Kind.Real, type);
            if (code is >= TypeCode.Boolean and <= TypeCode.UInt64)
                return type.IsEnum && code >= TypeCode.Int64 ? null : new Shape(Kind.Integer, type);
            return IsRecord(type) ? OfRecord(type) : null;
        }

        static bool IsRecord(Type type) =>
            type.IsDefined(typeof(BuiltInValueAttribute)) ||
            type.IsSerializable && !type.IsAbstract && !typeof(Delegate).IsAssignableFrom(type) &&
            type.Namespace?.Split('.')[0] != "System";

        static Type ElementOf(Type type) =>
            type.IsSZArray ? type.GetElementType()
            : type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>) ? type.GenericTypeArguments[0]
            : null;

        static IEnumerable<Member> MembersOf(Type type) => type == null
            ? Enumerable.Empty<Member>()
            : MembersOf(type.BaseType).Concat(
                type.GetFields(Declared).OrderBy(field => field.MetadataToken).Select(MemberOf).OfType<Member>());

        static Member MemberOf(FieldInfo field)
        {
            var saved = field.GetCustomAttribute<SavedAttribute>();
            var byReference = field.IsDefined(typeof(SerializeReference));
            var isAsked = saved != null || field.IsPublic || byReference || field.IsDefined(typeof(SerializeField));
            if (!isAsked || field.IsInitOnly || field.IsNotSerialized || saved is { CurrentName: null }) return null;
            if (OfField(field.FieldType, byReference, saved != null) is not { } shape) return null;
            return new Member
            {
                Name = saved?.CurrentName ?? field.Name,
                FormerNames = field.GetCustomAttributes<FormerlySerializedAsAttribute>()
                    .Select(former => former.oldName).ToArray(),
                Field = field,
                Shape = shape,
                IsHidden = saved?.Hidden ?? field.IsDefined(typeof(HideInInspector)),
            };
        }
    }
}
