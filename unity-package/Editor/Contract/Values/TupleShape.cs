using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>One of Unity's small structs, as [1, 2, 3] or as {"x": 1, "y": 2, "z": 3}.</summary>
    sealed class TupleShape : Shape
    {
        static readonly Dictionary<Type, string> Parts = new Dictionary<Type, string>
        {
            [typeof(Vector2)] = "x y",
            [typeof(Vector3)] = "x y z",
            [typeof(Vector4)] = "x y z w",
            [typeof(Vector2Int)] = "x y",
            [typeof(Vector3Int)] = "x y z",
            [typeof(Quaternion)] = "x y z w",
            [typeof(Color)] = "r g b a",
            [typeof(Color32)] = "r g b a",
            [typeof(Rect)] = "x y width height",
            [typeof(RectInt)] = "x y width height",
            [typeof(Bounds)] = "center size",
            [typeof(BoundsInt)] = "position size",
            [typeof(Ray)] = "origin direction",
        };

        readonly Type type;
        readonly string[] names;
        readonly Type[] partTypes;
        readonly ConstructorInfo constructor;

        TupleShape(Type type, string[] names)
        {
            (this.type, this.names) = (type, names);
            partTypes = Array.ConvertAll(names, TypeOf);
            constructor = type.GetConstructor(partTypes);
        }

        public static TupleShape For(Type type) =>
            Parts.TryGetValue(type, out var names) ? new TupleShape(type, names.Split(' ')) : null;

        public static bool Fits(Type type) => Parts.ContainsKey(type);

        public IEnumerable<(string name, object part)> Split(object value) =>
            names.Select(name =>
                (name, type.GetField(name)?.GetValue(value) ?? type.GetProperty(name).GetValue(value)));

        public override object Bind(object json, string path)
        {
            var value = Unquoted(json);
            var parts = value is JsonObject members && members.Count == names.Length
                ? names.Select(members.Get).ToList()
                : value as List<object>;
            if (parts?.Count != names.Length || parts.Contains(null))
                throw Mismatch(json, path, $"[{string.Join(", ", names)}]");
            var arguments = names.Select((name, i) => Of(partTypes[i]).Bind(parts[i], path + "." + name));
            return constructor.Invoke(arguments.ToArray());
        }

        public override JsonObject Schema() => OfType("array")
            .With("items", Of(TypeOf(names[0])).Schema())
            .With("minItems", names.Length)
            .With("maxItems", names.Length);

        Type TypeOf(string name) => type.GetField(name)?.FieldType ?? type.GetProperty(name).PropertyType;
    }
}
