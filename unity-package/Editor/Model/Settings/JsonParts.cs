using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Reads, replaces and compares parts of a setting's value, such as "scenes[1].enabled".</summary>
    static class JsonParts
    {
        // Unity keeps time steps as fractions, and colours in another space.
        const double Tolerance = 1e-4;

        public static object At(object whole, IEnumerable<string> steps, string name) => steps.Aggregate(whole,
            (part, step) => part is List<object> items
                ? items[Index(step, items.Count - 1, name)]
                : ((JsonObject)part)[Member(part, step, name)]);

        /// <summary>The index after a list's last adds an item.</summary>
        public static object With(object whole, string[] steps, object value, string name)
        {
            if (steps.Length == 0) return value;
            var rest = steps.Skip(1).ToArray();
            if (whole is List<object> items)
            {
                var index = Index(steps[0], items.Count, name);
                if (index == items.Count) items.Add(null);
                items[index] = With(items[index], rest, value, name);
                return items;
            }
            var member = Member(whole, steps[0], name);
            ((JsonObject)whole)[member] = With(((JsonObject)whole)[member], rest, value, name);
            return whole;
        }

        public static bool AreAlike(object one, object other) => (one, other) switch
        {
            (JsonObject a, JsonObject b) =>
                a.Count == b.Count && a.All(member => AreAlike(member.Value, b.Get(member.Key))),
            (List<object> a, List<object> b) => a.Count == b.Count && a.Zip(b, AreAlike).All(isAlike => isAlike),
            (double or long, double) or (double, long) => AreNear(Convert.ToDouble(one), Convert.ToDouble(other)),
            _ => Equals(one, other),
        };

        static bool AreNear(double a, double b) => Math.Abs(a - b) <= Tolerance * Math.Max(Math.Abs(a), Math.Abs(b));

        static int Index(string step, int last, string name) =>
            int.TryParse(step.Trim('[', ']'), out var index) && index >= 0 && index <= last
                ? index
                : throw new CommandException("invalid_param",
                    $"'{name}' is a list, and has no item '{step}'. Read it, or set the whole list.");

        static string Member(object whole, string step, string name)
        {
            var known = (whole as JsonObject)?.Keys.ToArray() ?? Array.Empty<string>();
            return PropertyNames.Match(step, known, one => one).FirstOrDefault() ??
                throw PropertyPaths.Unknown($"'{name}'", step, known);
        }
    }
}
