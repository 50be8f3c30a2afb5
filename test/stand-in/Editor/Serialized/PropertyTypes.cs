using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using static UnityEditor.SerializedPropertyType;
using Numeric = UnityEditor.SerializedPropertyNumericType;
using Property = UnityEditor.SerializedPropertyType;

namespace UnityEditor
{
    public enum SerializedPropertyType
    {
        Generic = -1, Integer, Boolean, Float, String, Color, ObjectReference, LayerMask, Enum, Vector2, Vector3,
        Vector4, Rect, ArraySize, Character, AnimationCurve, Bounds, Gradient, Quaternion, ExposedReference,
        FixedBufferSize, Vector2Int, Vector3Int, RectInt, BoundsInt, ManagedReference, Hash128,
    }

    public enum SerializedPropertyNumericType
    {
        Unknown, Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float = 100, Double = 101,
    }
}

namespace StandIn
{
    /// <summary>What SerializedProperty says about a slot's type.</summary>
    static class PropertyTypes
    {
        static readonly Dictionary<TypeCode, (string Name, Numeric Numeric, long Min, long Max)> Numbers = new()
        {
            [TypeCode.Boolean] = ("bool", Numeric.UInt8, 0, 1),
            [TypeCode.Char] = ("char", Numeric.UInt16, 0, char.MaxValue),
            [TypeCode.SByte] = ("sbyte", Numeric.Int8, sbyte.MinValue, sbyte.MaxValue),
            [TypeCode.Byte] = ("byte", Numeric.UInt8, 0, byte.MaxValue),
            [TypeCode.Int16] = ("short", Numeric.Int16, short.MinValue, short.MaxValue),
            [TypeCode.UInt16] = ("ushort", Numeric.UInt16, 0, ushort.MaxValue),
            [TypeCode.Int32] = ("int", Numeric.Int32, int.MinValue, int.MaxValue),
            [TypeCode.UInt32] = ("uint", Numeric.UInt32, 0, uint.MaxValue),
            [TypeCode.Int64] = ("long", Numeric.Int64, long.MinValue, long.MaxValue),
            [TypeCode.UInt64] = ("ulong", Numeric.UInt64, long.MinValue, long.MaxValue),
            [TypeCode.Single] = ("float", Numeric.Float, 0, 0),
            [TypeCode.Double] = ("double", Numeric.Double, 0, 0),
        };

        // The built-in values that have a property type are named like it.
        static readonly Dictionary<string, Property> ByName = System.Enum.GetValues(typeof(Property)).Cast<Property>()
            .ToDictionary(type => type.ToString());

        public static Property Of(Slot slot)
        {
            var (shape, type) = (slot.Shape, slot.Shape.Type);
            return slot.Role == Slot.Part.Size ? ArraySize : shape.Kind switch
            {
                Kind.Integer when type.IsEnum => Property.Enum,
                Kind.Integer => type == typeof(bool) ? Property.Boolean : type == typeof(char) ? Character : Integer,
                Kind.Real => Float,
                Kind.Text when slot.Role != Slot.Part.Body => Property.String,
                Kind.Reference => ObjectReference,
                Kind.Managed => ManagedReference,
                Kind.Record when type == typeof(Color32) => Property.Color,
                Kind.Record when shape.BuiltIn is not (null or NativeAttribute) =>
                    ByName.GetValueOrDefault(type.Name.Split('`')[0], Generic),
                _ => Generic,
            };
        }

        public static bool ShowsChildren(Property type) => type is not (
            Property.String or Property.Color or ObjectReference or Property.LayerMask or Property.AnimationCurve or
            Property.Gradient or Property.Hash128);

        public static Numeric NumericOf(Slot slot) =>
            Of(slot) == Property.LayerMask ? Numeric.UInt32
            : Numbers.GetValueOrDefault(Type.GetTypeCode(slot.Shape.Type)).Numeric;

        public static long Clamp(long value, Type type) =>
            Numbers[Type.GetTypeCode(type)] is var number ? Math.Clamp(value, number.Min, number.Max) : value;

        public static string NameOf(Shape shape, bool isNative) => shape.Kind switch
        {
            Kind.Integer or Kind.Real => shape.Type.IsEnum ? "Enum" : Numbers[Type.GetTypeCode(shape.Type)].Name,
            Kind.Text => "string",
            Kind.Reference => $"PPtr<{(isNative ? "" : "$")}{shape.Type.Name}>",
            Kind.Managed => "managedReference<>",
            Kind.Array when shape.Element is { Kind: Kind.Record, BuiltIn: null } => shape.Element.Type.Name,
            Kind.Array => "vector",
            _ => shape.Type.Name,
        };

        /// <summary>A built-in component gives the names that its Inspector shows, not those of the C# enum.</summary>
        public static List<(string Name, string DisplayName, long Value)> EnumOf(Slot slot)
        {
            var entries = slot.Shape.Type.GetFields(BindingFlags.Public | BindingFlags.Static).Select(field =>
            {
                var label = field.GetCustomAttribute<InspectorNameAttribute>()?.displayName ??
                    ObjectNames.NicifyVariableName(field.Name);
                return (slot.IsNative ? label : field.Name, label, Value: Convert.ToInt64(field.GetValue(null)));
            }).OrderBy(entry => entry.Value);
            return (slot.IsNative ? entries.GroupBy(entry => entry.Value).Select(same => same.First()) : entries)
                .ToList();
        }
    }
}
