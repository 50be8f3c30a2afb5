using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace DSH.UnityBridge
{
    /// <summary>What a type holds while it runs: the fields of the project's code whatever their access, and the getters that only read.</summary>
    sealed class RuntimeMembers
    {
        const BindingFlags Declared =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        static readonly Dictionary<Type, RuntimeMembers> Known = new Dictionary<Type, RuntimeMembers>();

        public readonly List<(string name, MemberInfo member)> OfInstance = new List<(string, MemberInfo)>();
        public readonly List<(string name, MemberInfo member)> Statics = new List<(string, MemberInfo)>();

        /// <summary>The properties whose getters may have effects.</summary>
        public readonly List<string> Unread = new List<string>();

        RuntimeMembers(Type type)
        {
            for (var level = type; level != null; level = level.BaseType)
            {
                var isLibrary = SafeGetters.IsLibrary(level);
                // The fields of automatic properties are the compiler's, and have names in angle brackets.
                foreach (var field in level.GetFields(Declared).Where(field => field.Name[0] != '<' && !field.IsLiteral))
                    if (!isLibrary || field.IsPublic && !field.IsStatic && type.IsValueType) Add(field, field.IsStatic);
                foreach (var property in level.GetProperties(Declared).Where(IsPlain))
                    if (!isLibrary) AddOwn(property, type);
                    else if (SafeGetters.EngineState.Contains(property.Name) && property.GetMethod is { IsPublic: true, IsStatic: false } getter &&
                        typeof(UnityEngine.Component).IsAssignableFrom(type) && SafeGetters.Allow(getter))
                        Add(property, isStatic: false);
            }
        }

        public static RuntimeMembers Of(Type type)
        {
            ProjectCode.Note(type);
            return Known.TryGetValue(type, out var known) ? known : Known[type] = new RuntimeMembers(type);
        }

        public static object Read(MemberInfo member, object owner)
        {
            try
            {
                return member is FieldInfo field ? field.GetValue(owner) : ((PropertyInfo)member).GetValue(owner);
            }
            catch (Exception error) when (error is TargetInvocationException or TypeInitializationException or NotSupportedException)
            {
                return $"[threw {error.GetBaseException().GetType().Name}]";
            }
        }

        static bool IsPlain(PropertyInfo property) => property.GetMethod != null && property.GetIndexParameters().Length == 0 &&
            !property.Name.Contains('.') && !property.PropertyType.IsByRef && !property.PropertyType.IsByRefLike &&
            !property.IsDefined(typeof(ObsoleteAttribute), false);

        void AddOwn(PropertyInfo property, Type type)
        {
            var getter = property.GetMethod;
            // Reading it would run the override, which has been judged already.
            if (getter.IsVirtual && property.DeclaringType != type && (Unread.Contains(property.Name) || OfInstance.Exists(one => one.name == property.Name)))
                return;
            if (SafeGetters.Allow(getter)) Add(property, getter.IsStatic);
            else Unread.Add(property.Name);
        }

        void Add(MemberInfo member, bool isStatic)
        {
            var list = isStatic ? Statics : OfInstance;
            list.Add((list.Exists(one => one.name == member.Name) ? $"{member.Name} ({member.DeclaringType.Name})" : member.Name, member));
        }
    }
}
