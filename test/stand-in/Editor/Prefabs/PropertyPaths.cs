using System;
using System.Collections.Generic;
using System.Linq;

namespace StandIn
{
    /// <summary>Paths such as `a.Array.data[0].b` and `a.Array.size`, applied to plain data.</summary>
    static class PropertyPaths
    {
        public const string Size = ".Array.size";

        public static string Element(string array, int index) => $"{array}.Array.data[{index}]";

        public static bool IsWithin(string path, string outer) =>
            path == outer || path.StartsWith(outer + ".", StringComparison.Ordinal);

        /// <summary>The index in a step like `data[3]`, else -1.</summary>
        public static int IndexIn(string step) =>
            step.StartsWith("data[", StringComparison.Ordinal) && step[^1] == ']' &&
                int.TryParse(step[5..^1], out var index)
                ? index
                : -1;

        /// <summary>Null if the data has no such path.</summary>
        public static object Get(object data, string path) => path.Split('.').Aggregate(data, Step);

        /// <summary>An array gets its size before its elements, and an outer array before those inside it.</summary>
        public static void SetAll(Map data, IEnumerable<(string Path, object Value)> changes)
        {
            int Turn(string path) => path.EndsWith(Size, StringComparison.Ordinal) ? path.Length : int.MaxValue;
            foreach (var (path, value) in changes.OrderBy(change => Turn(change.Path))) Set(data, path, value);
        }

        /// <summary>Does nothing if the data has no place for the path.</summary>
        static void Set(Map data, string path, object value)
        {
            var steps = path.Split('.');
            object holder = data;
            var (last, isInElement) = (steps[^1], false);
            for (var index = 0; index < steps.Length - 1; index++)
            {
                // An element added to an empty array starts blank, and takes its fields from the paths.
                if (isInElement && holder is Map element)
                    element[steps[index]] ??= steps[index + 1] == "Array" ? new List<object>() : new Map();
                isInElement |= holder is List<object>;
                holder = Step(holder, steps[index]);
            }
            if (holder is List<object> list)
            {
                if (last == "size") Resize(list, (int)Scalars.Integer(value));
                else if (Step(list, last) is var old and not null) list[IndexIn(last)] = Like(old, value);
            }
            else if (holder is Map map && (map[last] != null || isInElement)) map[last] = Like(map[last], value);
        }

        // A file writes a null reference as an empty value.
        static object Like(object old, object value) => old is Ref && value is not Ref ? Ref.Null : value;

        static object Step(object data, string step) => data switch
        {
            Map map => map[step],
            List<object> list when step == "Array" => list,
            List<object> list when step == "size" => (long)list.Count,
            List<object> list => list.ElementAtOrDefault(IndexIn(step)),
            _ => null,
        };

        static void Resize(List<object> list, int size)
        {
            if (size < list.Count) list.RemoveRange(size, list.Count - size);
            while (list.Count < size) list.Add(list.Count > 0 ? Trees.Copy(list[^1]) : new Map());
        }

        /// <summary>Every scalar, reference and array size, with its path.</summary>
        public static IEnumerable<(string Path, object Value)> Leaves(object data, string path = null) => data switch
        {
            Map map => Enumerable.Range(0, map.Count).Select(map.At).Where(entry => entry.Key != Shape.VersionKey)
                .SelectMany(entry => Leaves(entry.Value, path == null ? entry.Key : $"{path}.{entry.Key}")),
            List<object> list => list.SelectMany((item, index) => Leaves(item, Element(path, index)))
                .Prepend((path + Size, (long)list.Count)),
            _ => new[] { (path, data) },
        };
    }
}
