using System;
using System.Collections.Generic;
using UnityEditor;
using Kind = UnityEditor.SerializedPropertyType;
using Numeric = UnityEditor.SerializedPropertyNumericType;

namespace DSH.UnityBridge
{
    /// <summary>The accessor for each kind of plain serialized value. Unity only logs the use of a wrong one.</summary>
    sealed class Leaves
    {
        static readonly Dictionary<Kind, Leaves> ByKind = new Dictionary<Kind, Leaves>
        {
            [Kind.Boolean] = Of(p => p.boolValue, (p, value) => p.boolValue = value),
            [Kind.String] = Of(p => p.stringValue, (p, value) => p.stringValue = value),
            [Kind.Color] = Of(p => p.colorValue, (p, value) => p.colorValue = value),
            [Kind.LayerMask] = Of<UnityEngine.LayerMask>(p => p.intValue, (p, value) => p.intValue = value),
            [Kind.Vector2] = Of(p => p.vector2Value, (p, value) => p.vector2Value = value),
            [Kind.Vector3] = Of(p => p.vector3Value, (p, value) => p.vector3Value = value),
            [Kind.Vector4] = Of(p => p.vector4Value, (p, value) => p.vector4Value = value),
            [Kind.Vector2Int] = Of(p => p.vector2IntValue, (p, value) => p.vector2IntValue = value),
            [Kind.Vector3Int] = Of(p => p.vector3IntValue, (p, value) => p.vector3IntValue = value),
            [Kind.Quaternion] = Of(p => p.quaternionValue, (p, value) => p.quaternionValue = value),
            [Kind.Rect] = Of(p => p.rectValue, (p, value) => p.rectValue = value),
            [Kind.RectInt] = Of(p => p.rectIntValue, (p, value) => p.rectIntValue = value),
            [Kind.Bounds] = Of(p => p.boundsValue, (p, value) => p.boundsValue = value),
            [Kind.BoundsInt] = Of(p => p.boundsIntValue, (p, value) => p.boundsIntValue = value),
            [Kind.AnimationCurve] = Of(p => p.animationCurveValue, (p, value) => p.animationCurveValue = value),
            [Kind.Gradient] = Of(p => p.gradientValue, (p, value) => p.gradientValue = value),
            [Kind.Hash128] = Of(p => p.hash128Value, (p, value) => p.hash128Value = value),
            [Kind.Character] = Of(p => ((char)p.uintValue).ToString(), (p, value) => p.uintValue = value.Length == 1
                ? value[0]
                : throw Shape.Mismatch(value, SerializedTree.ShortPath(p), "one character")),
#if UNITY_6000_0_OR_NEWER
            [Kind.RenderingLayerMask] = Of(p => p.uintValue, (p, value) => p.uintValue = value),
#endif
#if UNITY_6000_5_OR_NEWER
            [Kind.GUID] = Of(p => p.guidValue.ToString(),
                (p, value) => p.guidValue = new UnityEngine.GUID(PlainValues.Hex(value, SerializedTree.ShortPath(p)))),
#endif
        };

        static readonly Dictionary<Numeric, Leaves> ByWidth = new Dictionary<Numeric, Leaves>
        {
            [Numeric.Int8] = Of(p => (sbyte)p.longValue, (p, value) => p.longValue = value),
            [Numeric.UInt8] = Of(p => (byte)p.longValue, (p, value) => p.longValue = value),
            [Numeric.Int16] = Of(p => (short)p.longValue, (p, value) => p.longValue = value),
            [Numeric.UInt16] = Of(p => (ushort)p.longValue, (p, value) => p.longValue = value),
            [Numeric.Int32] = Of(p => p.intValue, (p, value) => p.intValue = value),
            [Numeric.UInt32] = Of(p => p.uintValue, (p, value) => p.uintValue = value),
            [Numeric.Int64] = Of(p => p.longValue, (p, value) => p.longValue = value),
            [Numeric.UInt64] = Of(p => p.ulongValue, (p, value) => p.ulongValue = value),
            [Numeric.Float] = Of(p => p.floatValue, (p, value) => p.floatValue = value),
            [Numeric.Double] = Of(p => p.doubleValue, (p, value) => p.doubleValue = value),
        };

        public Type Type { get; private set; }
        public Func<SerializedProperty, object> Get { get; private set; }
        public Action<SerializedProperty, object> Set { get; private set; }

        /// <summary>Null for enums, references and containers.</summary>
        public static Leaves For(SerializedProperty property)
        {
            var kind = property.propertyType;
            if (kind != Kind.Integer && kind != Kind.Float) return ByKind.TryGetValue(kind, out var leaf) ? leaf : null;
            return ByWidth.TryGetValue(property.numericType, out var number)
                ? number
                : ByWidth[kind == Kind.Float ? Numeric.Float : Numeric.Int64];
        }

        static Leaves Of<T>(Func<SerializedProperty, T> get, Action<SerializedProperty, T> set) =>
            new Leaves { Type = typeof(T), Get = p => get(p), Set = (p, value) => set(p, (T)value) };
    }
}
