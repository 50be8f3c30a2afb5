using System;
using System.Collections;
using System.Globalization;
using System.Text;

namespace DSH.UnityBridge
{
    /// <summary>Writes JSON values on one line, the same in every culture.</summary>
    static class JsonWriter
    {
        /// <summary>Text that is JSON already, so that a large value is written only once.</summary>
        public sealed class Raw
        {
            public readonly string Json;

            public Raw(string json) => Json = json;
        }

        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        public static string Write(object value)
        {
            var json = new StringBuilder();
            Append(json, value);
            return json.ToString();
        }

        public static int ByteCount(object value) => Encoding.UTF8.GetByteCount(Write(value));

        static void Append(StringBuilder json, object value)
        {
            switch (value)
            {
                case null: json.Append("null"); break;
                case string text: AppendString(json, text); break;
                case bool flag: json.Append(flag ? "true" : "false"); break;
                case float real: AppendReal(json, real, real.ToString("R", Invariant)); break;
                case double real: AppendReal(json, real, real.ToString("R", Invariant)); break;
                case DateTime time: AppendString(json, time.ToString("yyyy-MM-ddTHH:mm:ss.fffK", Invariant)); break;
                case Raw raw: json.Append(raw.Json); break;
                case JsonObject members: AppendObject(json, members); break;
                case IEnumerable items: AppendArray(json, items); break;
                default: json.Append(((IFormattable)value).ToString(null, Invariant)); break;
            }
        }

        // JSON has no NaN or Infinity, so they travel as strings.
        static void AppendReal(StringBuilder json, double real, string text)
        {
            if (double.IsNaN(real) || double.IsInfinity(real)) AppendString(json, text);
            else json.Append(text);
        }

        static void AppendObject(StringBuilder json, JsonObject members)
        {
            var start = json.Append('{').Length;
            foreach (var member in members)
            {
                if (json.Length > start) json.Append(',');
                AppendString(json, member.Key);
                Append(json.Append(':'), member.Value);
            }
            json.Append('}');
        }

        static void AppendArray(StringBuilder json, IEnumerable items)
        {
            var start = json.Append('[').Length;
            foreach (var item in items)
            {
                if (json.Length > start) json.Append(',');
                Append(json, item);
            }
            json.Append(']');
        }

        static void AppendString(StringBuilder json, string text)
        {
            json.Append('"');
            var plainStart = 0;
            for (var i = 0; i < text.Length; i++)
            {
                var c = text[i];
                if (c >= ' ' && c != '"' && c != '\\' && !char.IsSurrogate(c)) continue;
                if (char.IsSurrogatePair(text, i))
                {
                    i++;
                    continue;
                }
                json.Append(text, plainStart, i - plainStart).Append('\\');
                var simple = "\"\\\n\r\t".IndexOf(c);
                if (simple >= 0) json.Append("\"\\nrt"[simple]);
                else json.Append('u').Append(((int)c).ToString("x4", Invariant));
                plainStart = i + 1;
            }
            json.Append(text, plainStart, text.Length - plainStart).Append('"');
        }
    }
}
