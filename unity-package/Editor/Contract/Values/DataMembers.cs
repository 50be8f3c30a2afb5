using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The data of a plain object: its public fields and the properties that only store a value. Other getters are
    /// not called, since they can have effects, except on structs that show nothing else.
    /// </summary>
    static class DataMembers
    {
        const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance;

        static readonly ConcurrentDictionary<Type, MemberInfo[]> Known = new ConcurrentDictionary<Type, MemberInfo[]>();

        /// <summary>Null when the object has no data to show.</summary>
        public static IEnumerable<(string, object)> Of(object value)
        {
            var members = Known.GetOrAdd(value.GetType(), Find);
            return members.Length == 0 && !IsPlain(value.GetType())
                ? null
                : members.Select(member => (member.Name, Read(member, value)));
        }

        static bool IsPlain(Type type) => type.GetMethod("ToString", Type.EmptyTypes).DeclaringType == typeof(object) &&
            type.GetFields(BindingFlags.NonPublic | BindingFlags.Instance).Length == 0;

        static MemberInfo[] Find(Type type)
        {
            var properties = type.GetProperties(Public)
                .Where(property => property.GetGetMethod() != null && property.GetIndexParameters().Length == 0)
                .Where(property => !property.IsDefined(typeof(ObsoleteAttribute)))
                .ToArray();
            var stored = type.GetFields(Public).Concat<MemberInfo>(properties.Where(IsStored)).ToArray();
            var showsGetters = type.IsValueType ||
                type.FullName?.StartsWith("System.Tuple`", StringComparison.Ordinal) == true;
            return stored.Length == 0 && showsGetters
                ? properties.Where(property => property.PropertyType != type).ToArray<MemberInfo>()
                : stored;
        }

        static bool IsStored(PropertyInfo property) => new[] { "k__BackingField", "i__Field" }.Any(suffix =>
            property.DeclaringType.GetField($"<{property.Name}>{suffix}",
                BindingFlags.NonPublic | BindingFlags.Instance) != null);

        static object Read(MemberInfo member, object owner)
        {
            try
            {
                return member is FieldInfo field ? field.GetValue(owner) : ((PropertyInfo)member).GetValue(owner);
            }
            catch (TargetInvocationException error)
            {
                return $"[{error.InnerException?.GetType().Name}]";
            }
        }
    }
}
