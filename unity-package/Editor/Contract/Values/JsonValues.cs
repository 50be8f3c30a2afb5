using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>Turns any C# value into a JSON value of bounded size. Unity objects become references.</summary>
    sealed class JsonValues
    {
        const int MostLevels = 32, MostValues = 500000;
        const long LargestExactInteger = (1L << 53) - 1;

        readonly List<object> ancestors = new List<object>();
        int values;

        JsonValues() { }

        public static object From(object value) => value == null ? null : new JsonValues().Convert(value);

        object Convert(object value)
        {
            values++;
            switch (value)
            {
                case null: case string _: case bool _: case int _: case float _: case double _: case DateTime _:
                    return value;
                // JavaScript would round these.
                case long whole when whole > LargestExactInteger || whole < -LargestExactInteger:
                case ulong large when large > LargestExactInteger:
                case Enum _: case char _: case Guid _: case TimeSpan _: case DateTimeOffset _: case MemberInfo _:
                    return System.Convert.ToString(value, CultureInfo.InvariantCulture);
                case UnityEngine.Object unityObject: return References.To(unityObject);
                case Scene scene: return References.To(scene);
                case UnityEngine.LayerMask mask: return mask.value;
            }
            if (NumberShape.Fits(value.GetType())) return value;
            if (ancestors.Count >= MostLevels) return "[too deep]";
            foreach (var ancestor in ancestors)
                if (ReferenceEquals(ancestor, value)) return "[cycle]";
            ancestors.Add(value);
            var json = ConvertContainer(value);
            ancestors.RemoveAt(ancestors.Count - 1);
            return json;
        }

        object ConvertContainer(object value)
        {
            if (value is JsonObject json) return ToObject(json.Select(member => (member.Key, member.Value)));
            if (value is IDictionary dictionary) return ToObject(Entries(dictionary));
            if (value is IEnumerable items) return ToArray(items);
            if (TupleShape.Fits(value.GetType())) return ToObject(((TupleShape)Shape.Of(value.GetType())).Split(value));
            var members = DataMembers.Of(value);
            if (members != null) return ToObject(members);
            return System.Convert.ToString(value, CultureInfo.InvariantCulture);
        }

        List<object> ToArray(IEnumerable items)
        {
            var json = new List<object>();
            foreach (var item in items)
            {
                json.Add(values < MostValues ? Convert(item) : "[too many values]");
                if (values >= MostValues && Equals(json[json.Count - 1], "[too many values]")) break;
            }
            return json;
        }

        JsonObject ToObject(IEnumerable<(string name, object value)> members)
        {
            var json = new JsonObject();
            foreach (var (name, value) in members)
            {
                if (values >= MostValues) return json.With("…", "[too many values]");
                // Different keys can print alike: two GameObjects of one name, for example.
                json[json.ContainsKey(name) ? $"{name} #{json.Count}" : name] = Convert(value);
            }
            return json;
        }

        static IEnumerable<(string, object)> Entries(IDictionary dictionary)
        {
            foreach (DictionaryEntry entry in dictionary)
                yield return (System.Convert.ToString(entry.Key, CultureInfo.InvariantCulture) ?? "", entry.Value);
        }
    }
}
