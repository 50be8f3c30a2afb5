using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Values as a playtest shows them: a vector is a list, and an object of a scene is its path.</summary>
    static class Brief
    {
        static readonly HashSet<string> Tuples = new HashSet<string> { "xy", "xyz", "xyzw", "rgba" };

        public static object Of(object value, bool isExact) => Shortened(JsonValues.From(value), isExact);

        /// <summary>To three decimals, or to three digits where those would say nothing.</summary>
        public static object Rounded(object json) => Shortened(json, isExact: false);

        public static object Within(object json, int mostBytes) => JsonWriter.ByteCount(json) <= mostBytes
            ? json
            : Bounded.Text(json as string ?? JsonWriter.Write(json), mostBytes);

        static object Shortened(object json, bool isExact) => json switch
        {
            float number when !isExact => Round(number),
            double number when !isExact => Round(number),
            List<object> items => items.ConvertAll(item => Shortened(item, isExact)),
            JsonObject { Count: >= 2 and <= 4 } tuple when Tuples.Contains(string.Concat(tuple.Keys)) =>
                tuple.Values.Select(part => Shortened(part, isExact)).ToList(),
            JsonObject reference when IsReference(reference) => reference.Get("assetPath") ?? reference.Get("path") ?? reference["name"],
            JsonObject members => members.Aggregate(new JsonObject(), (brief, member) =>
            {
                brief[member.Key] = Shortened(member.Value, isExact);
                return brief;
            }),
            _ => json,
        };

        // Its id differs from one run to the next.
        static bool IsReference(JsonObject json) =>
            json.Text("id") is string id && Targets.LooksLikeId(id) && json.ContainsKey("name") && json.ContainsKey("type") && json.Count <= 5;

        static double Round(double number) => Math.Abs(number) < 0.01
            ? double.Parse(number.ToString("G3", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture) + 0.0
            : Math.Round(number, 3);
    }
}
