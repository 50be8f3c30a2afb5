using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Enums and layer masks: by name, by several names or by number.</summary>
    static class EnumValues
    {
        public static object Read(SerializedProperty property)
        {
            var (index, names) = (property.enumValueIndex, property.enumNames);
            if (index >= 0 && index < names.Length) return names[index];
            var type = DeclaredTypes.EnumOf(property);
            var flags = type == null ? "" : Enum.ToObject(type, property.longValue).ToString();
            return flags.Contains(",") ? flags : (object)property.longValue;
        }

        public static void Write(SerializedProperty property, object json, string path)
        {
            if (JsonWriter.Write(json) == JsonWriter.Write(Read(property))) return;
            var index = json is string name ? IndexOf(name, property) : -1;
            var type = DeclaredTypes.EnumOf(property);
            if (index >= 0) property.enumValueIndex = index;
            else if (type != null) property.longValue = Number(type, json, path);
            else if (Shape.Unquoted(json) is long number) property.longValue = number;
            else throw Shape.Mismatch(json, path, "one of " + string.Join(", ", property.enumNames));
        }

        public static long Number(Type type, object json, string path)
        {
            var members = Enum.GetNames(type);
            long ValueOf(string member) => Convert.ToInt64(Enum.Parse(type, member));
            // Some of Unity's own enums combine without saying so.
            var combines = type.IsDefined(typeof(FlagsAttribute), false) || type.Name == "RigidbodyConstraints";
            var parts = Parts(json);
            var expected = (combines ? "any of " : "one of ") + string.Join(", ", members);
            if (!combines && parts.Count != 1) throw Shape.Mismatch(json, path, expected);
            var all = parts.Aggregate(0L, (bits, part) =>
            {
                if (Shape.Unquoted(part) is long number && (combines || members.Select(ValueOf).Contains(number)))
                    return bits | number;
                var member = PropertyNames.Match(part as string ?? "", members, one => one).FirstOrDefault();
                if (member != null) return bits | ValueOf(member);
                long allOrNone = (combines ? AllOrNone(part) : null) ?? throw Shape.Mismatch(json, path, expected);
                return bits | allOrNone;
            });
            // "Everything" is -1, which Unity would clamp to 0 in a field without a sign.
            return all >= 0 ? all : Type.GetTypeCode(type) switch
            {
                TypeCode.Byte => all & byte.MaxValue,
                TypeCode.UInt16 => all & ushort.MaxValue,
                TypeCode.UInt32 => all & uint.MaxValue,
                _ => all,
            };
        }

        public static int LayerMask(object json, string path)
        {
            if (Shape.Unquoted(json) is long bits && bits >= int.MinValue && bits <= uint.MaxValue) return (int)bits;
            if (!(json is string || json is List<object>)) throw Shape.Mismatch(json, path, "a mask or layer names");
            return Parts(json).Aggregate(0,
                (mask, part) => mask | (AllOrNone(part) ?? 1 << TagsAndLayers.Layer(Shape.Bind<string>(part, path))));
        }

        static int? AllOrNone(object part) =>
            Equals(part, "Everything") ? -1 : Equals(part, "Nothing") ? 0 : (int?)null;

        static List<object> Parts(object json) => Shape.Unquoted(json) as List<object> ?? (json is string text
            ? text.Split(',', '|').Select(part => (object)part.Trim()).ToList()
            : new List<object> { json });

        static int IndexOf(string name, SerializedProperty property) =>
            new[] { property.enumNames, property.enumDisplayNames }
                .SelectMany(names => PropertyNames.Match(name, Enumerable.Range(0, names.Length), at => names[at]))
                .DefaultIfEmpty(-1).First();
    }
}
