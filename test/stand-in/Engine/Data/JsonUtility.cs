using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using StandIn;

namespace UnityEngine
{
    /// <summary>It never indents, and holds no managed references.</summary>
    public static class JsonUtility
    {
        public static string ToJson(object obj) => ToJson(obj, false);

        public static string ToJson(object obj, bool prettyPrint)
        {
            if (obj == null) return "";
            var shape = ShapeOf(obj.GetType(), "ToJson");
            return JsonData.Write(new Codec(new()).Save(obj, shape), shape);
        }

        public static T FromJson<T>(string json) => (T)FromJson(json, typeof(T));

        public static object FromJson(string json, Type type) =>
            typeof(Object).IsAssignableFrom(type)
                ? throw new ArgumentException($"Cannot deserialize JSON to new instances of type '{type.Name}.'")
                : string.IsNullOrEmpty(json) ? null : Load(json, type, null);

        /// <summary>It writes C# fields, so it dirties nothing.</summary>
        public static void FromJsonOverwrite(string json, object objectToOverwrite)
        {
            if (!string.IsNullOrEmpty(json)) Load(json, objectToOverwrite.GetType(), objectToOverwrite);
        }

        static object Load(string json, Type type, object target) =>
            new Codec(new(), target as Object).Load(JsonData.Read(json), ShapeOf(type, "FromJsonOverwrite"), target);

        static Shape ShapeOf(Type type, string method) =>
            typeof(Object).IsAssignableFrom(type) && !Factory.IsScript(type)
                ? throw new ArgumentException($"JsonUtility.{method} does not support engine types.")
                : Shape.OfRecord(type);
    }
}

namespace StandIn
{
    /// <summary>Serialized data as JSON, and back.</summary>
    static class JsonData
    {
        static readonly Regex Token = new(@"""(?:[^""\\]|\\.)*""|[{}\[\]]|[^\s,:{}\[\]""]+");

        public static string Write(object data, Shape shape) => data switch
        {
            Map map => "{" + string.Join(",", shape.Members.Where(member => !IsEngines(member)).Select(member =>
                $"{Write(member.Name, null)}:{Write(map[member.Name], member.Shape)}")) + "}",
            List<object> items => $"[{string.Join(",", items.Select(item => Write(item, shape.Element)))}]",
            Ref reference => $"{{\"instanceID\":{reference.Id}}}",
            string text => $"\"{text.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("\n", "\\n")}\"",
            long flag when shape.Type == typeof(bool) => flag == 0 ? "false" : "true",
            float or double => Convert.ToDouble(data).ToString("0.0################", Invariant),
            _ => Scalars.Text(data),
        };

        public static object Read(string json)
        {
            var tokens = new Queue<string>(Token.Matches(json).Select(match => match.Value));
            return tokens.FirstOrDefault() == "{" ? Value(tokens) : throw Invalid();
        }

        static IFormatProvider Invariant => System.Globalization.CultureInfo.InvariantCulture;

        static bool IsEngines(Member member) =>
            typeof(UnityEngine.Object).IsAssignableFrom(member.Field.DeclaringType) &&
            member.Field.IsDefined(typeof(SavedAttribute), false);

        static Exception Invalid() => new ArgumentException("JSON parse error: Invalid value.");

        static object Value(Queue<string> tokens)
        {
            bool Takes(string end) =>
                tokens.Count == 0 ? throw Invalid() : tokens.Peek() == end && tokens.TryDequeue(out _);
            if (Takes("["))
            {
                var items = new List<object>();
                while (!Takes("]")) items.Add(Value(tokens));
                return items;
            }
            if (!Takes("{")) return Scalar(tokens.Dequeue());
            var map = new Map();
            while (!Takes("}")) map[Value(tokens) as string ?? throw Invalid()] = Value(tokens);
            return map["instanceID"] is { } id ? new Ref((int)Scalars.Integer(id))
                : map["guid"] is string guid && map["fileID"] is { } fileId
                    ? new Ref(Addresses.IdOf(new(guid, Scalars.Integer(fileId), (int)Scalars.Integer(map["type"]))))
                    : map;
        }

        static object Scalar(string token) => token switch
        {
            "true" => "1",
            "false" => "0",
            "null" => null,
            _ => token[0] == '"' ? Regex.Unescape(token[1..^1]) : token,
        };
    }
}
