using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace StandIn
{
    /// <summary>Writes documents as Unity does, except that long lines are not folded.</summary>
    sealed class YamlWriter
    {
        readonly StringBuilder text = new("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n");

        public static string Write(IEnumerable<Document> documents)
        {
            var writer = new YamlWriter();
            foreach (var document in documents)
            {
                writer.text.Append(FormattableString.Invariant($"--- !u!{document.Class.Id} &{document.FileId}"))
                    .Append(document.IsStripped ? " stripped\n" : "\n").Append(document.Class.Name).Append(':');
                writer.Value(document.Body, 0);
            }
            return writer.text.ToString();
        }

        /// <summary>A file of one bare map, such as a .meta.</summary>
        public static string Write(Map map)
        {
            var writer = new YamlWriter();
            writer.text.Clear();
            writer.Block(map, 0);
            return writer.text.ToString();
        }

        /// <summary>What follows the colon of a key at the given indent.</summary>
        void Value(object value, int indent)
        {
            if (!IsBlock(value)) text.Append(' ').Append(Inline(value, false)).Append('\n');
            else
            {
                var inner = value is Map ? indent + 2 : indent;
                text.Append('\n').Append(' ', inner);
                Block(value, inner);
            }
        }

        /// <summary>The first line's indent has been written.</summary>
        void Block(object value, int indent)
        {
            var list = value as List<object>;
            for (var index = 0; index < (list?.Count ?? ((Map)value).Count); index++)
            {
                if (index > 0) text.Append(' ', indent);
                if (value is Map map)
                {
                    text.Append(map.At(index).Key).Append(':');
                    Value(map.At(index).Value, indent);
                    continue;
                }
                text.Append("- ");
                if (IsBlock(list[index])) Block(list[index], indent + 2);
                else text.Append(Inline(list[index], false)).Append('\n');
            }
        }

        static bool IsBlock(object value) =>
            value is Map { IsInline: false, Count: > 0 } or (List<object> { Count: > 0 } and not PackedList);

        static string Inline(object value, bool inFlow) => value switch
        {
            PackedList packed => string.Concat(packed.Select(item => Hex(Scalars.Integer(item), packed.ElementBytes))),
            List<object> list => $"[{string.Join(", ", list.Select(item => Inline(item, true)))}]",
            Map map => "{" + string.Join(", ", Enumerable.Range(0, map.Count).Select(map.At)
                .Select(entry => $"{entry.Key}: {Inline(entry.Value, true)}")) + "}",
            string words => Quote(words, inFlow),
            _ => Scalars.Text(value),
        };

        static string Hex(long number, int bytes) =>
            string.Concat(BitConverter.GetBytes(number).Take(bytes).Select(part => part.ToString("x2")));

        static string Quote(string words, bool inFlow)
        {
            if (words.Any(letter => letter is < ' ' or > '~')) return $"\"{string.Concat(words.Select(Escaped))}\"";
            var isPlain = words == "" ||
                " ,[]{}#&*!|>'\"%@`?:".IndexOf(words[0]) < 0 && words[^1] is not (' ' or ':') && words != "-" &&
                !words.StartsWith("- ", StringComparison.Ordinal) && !words.Contains(": ") && !words.Contains(" #") &&
                !(inFlow && words.IndexOfAny(",[]{}".ToCharArray()) >= 0);
            return isPlain ? words : $"'{words.Replace("'", "''")}'";
        }

        static string Escaped(char letter) => letter switch
        {
            '"' or '\\' => "\\" + letter,
            '\n' => "\\n",
            < ' ' or > '~' => $"\\u{(int)letter:X4}",
            _ => letter.ToString(),
        };
    }
}
