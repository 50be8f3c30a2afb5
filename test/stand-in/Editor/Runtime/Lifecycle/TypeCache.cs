using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;

namespace UnityEditor
{
    /// <summary>Knows Unity's and the project's assemblies, but none that a script loaded later.</summary>
    public static class TypeCache
    {
        const BindingFlags Declared = Scripts.AnyStatic | BindingFlags.Instance | BindingFlags.DeclaredOnly;

        static IEnumerable<Type> AllTypes => new[] { typeof(UnityEngine.Debug).Assembly, typeof(TypeCache).Assembly }
            .SelectMany(assembly => assembly.GetExportedTypes())
            .Concat(Scripts.Types);

        public static TypeCollection GetTypesDerivedFrom<T>() => GetTypesDerivedFrom(typeof(T));
        public static TypeCollection GetTypesWithAttribute<T>() where T : Attribute => GetTypesWithAttribute(typeof(T));

        public static MethodCollection GetMethodsWithAttribute<T>() where T : Attribute =>
            GetMethodsWithAttribute(typeof(T));

        public static TypeCollection GetTypesDerivedFrom(Type parentType) =>
            new(AllTypes.Where(type => type != parentType && Derives(type, parentType)).ToArray());

        public static TypeCollection GetTypesWithAttribute(Type attrType) =>
            new(AllTypes.Where(type => type.IsDefined(attrType, false)).ToArray());

        public static MethodCollection GetMethodsWithAttribute(Type attrType) => new(Scripts.Types
            .SelectMany(type => type.GetMethods(Declared))
            .Where(method => method.IsDefined(attrType, false))
            .ToArray());

        static bool Derives(Type type, Type parent)
        {
            if (!parent.IsGenericTypeDefinition) return parent.IsAssignableFrom(type);
            bool IsParent(Type other) => other.IsGenericType && other.GetGenericTypeDefinition() == parent;
            if (type == null) return false;
            return IsParent(type) || type.GetInterfaces().Any(IsParent) || Derives(type.BaseType, parent);
        }

        public struct TypeCollection : IList<Type>
        {
            readonly IList<Type> items;

            internal TypeCollection(Type[] found) => items = Array.AsReadOnly(found);

            public int Count => items.Count;
            public bool IsReadOnly => true;
            public Type this[int index] { get => items[index]; set => items[index] = value; }

            public bool Contains(Type item) => items.Contains(item);
            public int IndexOf(Type item) => items.IndexOf(item);
            public void CopyTo(Type[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);

            IEnumerator<Type> IEnumerable<Type>.GetEnumerator() => items.GetEnumerator();
            IEnumerator IEnumerable.GetEnumerator() => items.GetEnumerator();
            void ICollection<Type>.Add(Type item) => items.Add(item);
            void ICollection<Type>.Clear() => items.Clear();
            bool ICollection<Type>.Remove(Type item) => items.Remove(item);
            void IList<Type>.Insert(int index, Type item) => items.Insert(index, item);
            void IList<Type>.RemoveAt(int index) => items.RemoveAt(index);
        }

        public struct MethodCollection : IList<MethodInfo>
        {
            readonly IList<MethodInfo> items;

            internal MethodCollection(MethodInfo[] found) => items = Array.AsReadOnly(found);

            public int Count => items.Count;
            public bool IsReadOnly => true;
            public MethodInfo this[int index] { get => items[index]; set => items[index] = value; }

            public bool Contains(MethodInfo item) => items.Contains(item);
            public int IndexOf(MethodInfo item) => items.IndexOf(item);
            public void CopyTo(MethodInfo[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);

            IEnumerator<MethodInfo> IEnumerable<MethodInfo>.GetEnumerator() => items.GetEnumerator();
            IEnumerator IEnumerable.GetEnumerator() => items.GetEnumerator();
            void ICollection<MethodInfo>.Add(MethodInfo item) => items.Add(item);
            void ICollection<MethodInfo>.Clear() => items.Clear();
            bool ICollection<MethodInfo>.Remove(MethodInfo item) => items.Remove(item);
            void IList<MethodInfo>.Insert(int index, MethodInfo item) => items.Insert(index, item);
            void IList<MethodInfo>.RemoveAt(int index) => items.RemoveAt(index);
        }
    }
}
