using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Values that hold no references, from JSON and back. An object may give only some members.</summary>
    static class PlainValues
    {
        const int MostGradientKeys = 8;

        public static object ToJson(object value) =>
            value is AnimationCurve curve ? JsonValues.From(new Curve(curve))
            : value is Gradient gradient ? JsonValues.From(new Ramp(gradient))
            : value is Hash128 hash ? hash.ToString()
            : JsonValues.From(value);

        public static T Bind<T>(object json, T current, string path) => (T)Bind(typeof(T), json, current, path);

        public static object Bind(Type type, object json, object current, string path)
        {
            if (json == null) throw Shape.Mismatch(null, path, $"a {type.Name}");
            if (type == typeof(string)) return Shape.Bind<string>(json, path);
            // Also lets a NaN that was printed be written back.
            if (current != null && JsonWriter.Write(json) == JsonWriter.Write(ToJson(current))) return current;
            if (type.IsEnum) return Enum.ToObject(type, EnumValues.Number(type, json, path));
            if (type == typeof(LayerMask)) return (LayerMask)EnumValues.LayerMask(json, path);
            if (type == typeof(Hash128)) return Hash128.Parse(Hex(json, path));

            var value = Shape.Unquoted(json);
            var items = value as List<object>;
            if (type == typeof(bool) && value is long bit && (bit == 0 || bit == 1)) return bit == 1;
            if (type == typeof(Quaternion) && (items?.Count ?? (value as JsonObject)?.Count) == 3)
                return Quaternion.Euler(Shape.Bind<Vector3>(value, path));
            if (type == typeof(Color) && items?.Count == 3) value = items.Append(1L).ToList();
            if (type == typeof(Color) && value is string text)
                return ColorUtility.TryParseHtmlString(text, out var color)
                    ? color
                    : throw Shape.Mismatch(json, path, "[r, g, b, a] from 0 to 1, or \"#RRGGBB\"");
            if (type == typeof(AnimationCurve) && items != null) value = new JsonObject { ["keys"] = items };
            if (value is JsonObject given && current != null) value = Completed(given, current, path);

            if (type == typeof(AnimationCurve)) return Shape.Bind<Curve>(value, path).Build();
            if (type == typeof(Gradient)) return Shape.Bind<Ramp>(value, path).Build(path);
            return Shape.Of(type).Bind(value, path);
        }

        public static string Hex(object json, string path) =>
            json is string text && text.Length == 32 && text.All(Uri.IsHexDigit)
                ? text
                : throw Shape.Mismatch(json, path, "32 hexadecimal digits");

        static JsonObject Completed(JsonObject given, object current, string path)
        {
            if (!(JsonReader.Parse(JsonWriter.Write(ToJson(current))) is JsonObject whole)) return given;
            // Otherwise an angle would be taken for a quarter of a quaternion.
            if (current is Quaternion && given.Count != whole.Count)
                throw Shape.Mismatch(given, path, "[x, y, z] in degrees, or a whole quaternion");
            foreach (var member in given)
                whole[whole.ContainsKey(member.Key)
                    ? member.Key
                    : throw PropertyPaths.Unknown($"'{path}'", member.Key, whole.Keys.ToArray())] = member.Value;
            return whole;
        }

        sealed class Key
        {
            [Param(null, Required = true)] public float time, value;
            public float inTangent, outTangent, inWeight = 1f / 3, outWeight = 1f / 3;
            public WeightedMode weightedMode;
        }

        sealed class Curve
        {
            public Key[] keys;
            public WrapMode preWrapMode, postWrapMode;

            public Curve() { }

            public Curve(AnimationCurve curve)
            {
                (preWrapMode, postWrapMode) = (curve.preWrapMode, curve.postWrapMode);
                keys = Array.ConvertAll(curve.keys, key => new Key
                {
                    time = key.time, value = key.value, inTangent = key.inTangent, outTangent = key.outTangent,
                    inWeight = key.inWeight, outWeight = key.outWeight, weightedMode = key.weightedMode,
                });
            }

            public AnimationCurve Build() => new AnimationCurve(Array.ConvertAll(keys ?? new Key[0], key =>
                new Keyframe(key.time, key.value, key.inTangent, key.outTangent, key.inWeight, key.outWeight)
                {
                    weightedMode = key.weightedMode,
                }))
            {
                preWrapMode = preWrapMode,
                postWrapMode = postWrapMode,
            };
        }

        sealed class Ramp
        {
            [Param(null, Required = true)] public GradientColorKey[] colorKeys;
            [Param(null, Required = true)] public GradientAlphaKey[] alphaKeys;
            public GradientMode mode;

            public Ramp() { }

            public Ramp(Gradient gradient) =>
                (colorKeys, alphaKeys, mode) = (gradient.colorKeys, gradient.alphaKeys, gradient.mode);

            public Gradient Build(string path)
            {
                if (new[] { colorKeys.Length, alphaKeys.Length }.Any(count => count < 1 || count > MostGradientKeys))
                    throw new CommandException("invalid_param",
                        $"'{path}' needs 1 to {MostGradientKeys} colorKeys, and as many alphaKeys at most.");
                return new Gradient { colorKeys = colorKeys, alphaKeys = alphaKeys, mode = mode };
            }
        }
    }
}
