using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Reads properties into one reply of bounded size, in the form that set_property takes.</summary>
    sealed class PropertyReader
    {
        const int RoomForTheRest = 3000, LeastValueBytes = 200;

        readonly int valueBytes;
        int room;
        bool isEmpty = true, hasMarkers;

        public PropertyReader(int maxBytes)
        {
            room = Math.Max(maxBytes - RoomForTheRest, LeastValueBytes);
            valueBytes = room / 4;
        }

        /// <summary>The cursor of the next page, or null after the last.</summary>
        public string Next { get; set; }

        /// <summary>Picks the values that <see cref="All"/> leaves out, by their object, path and value.</summary>
        public Func<Object, string, object, bool> IsLeftOut { get; set; }

        /// <summary>Says what was left out and how to get it; null if nothing was.</summary>
        public string Omitted => Next == null && !hasMarkers ? null : (
            (Next == null ? "" : "There is more: pass 'next' to inspect_object as cursor. ") +
            (hasMarkers ? "For a value marked $cut, pass its name to inspect_object as property." : "")).Trim();

        public static int Position(string cursor) =>
            cursor == null ? 0
            : int.TryParse(cursor, NumberStyles.None, CultureInfo.InvariantCulture, out var position) ? position
            : throw Shape.Mismatch(cursor, "cursor", "the 'next' of the previous page");

        /// <summary>Whether something else of this size still fits. The first thing always does.</summary>
        public bool Take(object json) => (room -= JsonWriter.ByteCount(json) + 1) >= 0 || isEmpty;

        /// <summary>What the Inspector shows of an object, from a cursor on.</summary>
        public JsonObject All(Object target, string cursor = null)
        {
            var first = Position(cursor);
            using (var properties = new PropertySet(target)) return Fill(properties.Shown().Skip(first), first, target);
        }

        /// <summary>The values of the named properties, as after a change.</summary>
        public JsonObject Named(Object target, IEnumerable<string> paths)
        {
            using (var properties = new PropertySet(target))
            {
                var values = Fill(paths.Select(path => Surviving(properties, path)).Where(one => one != null), 0);
                if (Next != null) values[ValueReader.CutKey] = "The rest were set too; inspect_object shows them.";
                Next = null;
                return values;
            }
        }

        /// <summary>One property: its whole `value`, or a page of its `properties` or its `text`.</summary>
        public JsonObject One(Object target, string path, string cursor = null)
        {
            using (var properties = new PropertySet(target))
            {
                var (property, first) = (properties.Get(path), Position(cursor));
                var (reply, field) = (new JsonObject { ["property"] = property.Path }, property.Field);
                var isDivisible = field != null && ValueReader.HasParts(field);
                // What cannot be paged is given whole: the reply's own limit then moves it to a file.
                var value = property.Read(isDivisible ? room : int.MaxValue);
                if (!isDivisible || cursor == null && !ValueReader.IsCut(value))
                {
                    reply["value"] = value;
                    return reply;
                }
                if (field.propertyType == SerializedPropertyType.String) return Text(reply, field.stringValue, first);
                var isList = SerializedTree.IsList(field);
                var parts = isList
                    ? SerializedTree.Items(field, first)
                    : SerializedTree.Fields(field, includeHidden: false).Skip(first);
                return reply.With("length", isList ? SerializedTree.Length(field) : (int?)null)
                    .With("properties", Fill(parts.Select(part => new Property { Serialized = part }), first));
            }
        }

        // A later value, or OnValidate, may have removed an array's item.
        static Property Surviving(PropertySet properties, string path)
        {
            try
            {
                return properties.Find(path);
            }
            catch (CommandException)
            {
                return null;
            }
        }

        JsonObject Fill(IEnumerable<Property> properties, int position, Object whole = null)
        {
            var values = new JsonObject();
            foreach (var property in properties)
            {
                var value = property.Read(valueBytes);
                if (whole != null && IsLeftOut?.Invoke(whole, property.Path, value) == true)
                {
                    position++;
                    continue;
                }

                if (!Take(new[] { property.Path, value }))
                {
                    Next = position.ToString(CultureInfo.InvariantCulture);
                    break;
                }
                (values[property.Path], isEmpty) = (value, false);
                hasMarkers |= ValueReader.IsCut(value);
                position++;
            }
            return values;
        }

        JsonObject Text(JsonObject reply, string text, int first)
        {
            first = Math.Min(first, text.Length);
            var length = Math.Min(room, text.Length - first);
            while (JsonWriter.ByteCount(text.Substring(first, length)) > room) length = length * 3 / 4;
            if (first + length < text.Length && char.IsLowSurrogate(text[first + length])) length--;
            if (first + length < text.Length) Next = (first + length).ToString(CultureInfo.InvariantCulture);
            return reply.With("length", text.Length).With("text", text.Substring(first, length));
        }
    }
}
