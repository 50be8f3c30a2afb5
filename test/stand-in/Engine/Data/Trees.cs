using System;
using System.Collections.Generic;
using System.Linq;

namespace StandIn
{
    /// <summary>Operations on whole trees of serialized data.</summary>
    static class Trees
    {
        /// <summary>A deep copy, in which each reference may be replaced.</summary>
        public static object Copy(object value, Func<Ref, object> replace = null)
        {
            switch (value)
            {
                case Map map:
                    var copy = new Map(map.Count, map.IsInline);
                    foreach (var (key, item) in map) copy.Add(key, Copy(item, replace));
                    return copy;
                case List<object> list:
                    var items = list is PackedList packed
                        ? new PackedList { ElementBytes = packed.ElementBytes }
                        : new List<object>(list.Count);
                    foreach (var item in list) items.Add(Copy(item, replace));
                    return items;
                default:
                    return value is Ref reference && replace != null ? replace(reference) : value;
            }
        }

        public static Map Remapped(Map data, IReadOnlyDictionary<int, int> ids) =>
            (Map)Copy(data, reference => ids.TryGetValue(reference.Id, out var id) ? new Ref(id) : reference);

        public static bool Same(object a, object b)
        {
            switch (a)
            {
                case Map map:
                    if (b is not Map other || other.Count != map.Count) return false;
                    foreach (var (key, item) in map)
                        if (!Same(item, other[key])) return false;
                    return true;
                case List<object> list:
                    if (b is not List<object> items || items.Count != list.Count) return false;
                    for (var index = 0; index < list.Count; index++)
                        if (!Same(list[index], items[index])) return false;
                    return true;
                case Ref reference:
                    return b is Ref second && second.Id == reference.Id;
                default:
                    return Equals(a, b);
            }
        }

        /// <summary>The current data, with the keys that only the earlier data has, in the earlier order.</summary>
        public static Map Overlay(Map earlier, Map current)
        {
            var merged = new Map(earlier.Count, earlier.IsInline);
            foreach (var (key, old) in earlier)
            {
                var now = key == Shape.VersionKey ? null : current[key];
                if (key == "m_QualitySettings" && old is List<object> olds && now is List<object> levels)
                    now = levels.Select((level, at) => at < olds.Count ? Overlay((Map)olds[at], (Map)level) : level)
                        .ToList<object>();
                merged.Add(key, old is Map inner && now is Map newer ? Overlay(inner, newer) : now ?? Copy(old));
            }
            foreach (var (key, now) in current)
                if (earlier[key] == null) merged.Add(key, now);
            return merged;
        }
    }
}
