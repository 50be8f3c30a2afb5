using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace StandIn
{
    sealed class Document
    {
        public DocumentClass Class;
        public long FileId;
        public bool IsStripped;
        public Map Body;
    }

    /// <summary>Reads the subset of YAML that Unity writes. Every scalar is a string.</summary>
    sealed class YamlParser
    {
        static readonly Regex Header = new(@"^--- !u!(\d+) &(-?\d+)( stripped)?\s*$");
        static readonly Regex Escape = new(@"\\(x\w{2}|u\w{4}|U\w{8}|.)");

        readonly string[] lines;
        int row;

        YamlParser(string text) => lines = text.Replace("\r\n", "\n").Split('\n');

        public static Map ParseMap(string text) => new YamlParser(text).Mapping(0);

        /// <exception cref="FormatException">The text is not Unity's YAML.</exception>
        public static List<Document> ParseDocuments(string text)
        {
            var parser = new YamlParser(text);
            if (!text.StartsWith("%YAML", StringComparison.Ordinal)) throw parser.Error("no %YAML header");
            var documents = new List<Document>();
            while (parser.NextIndent() >= 0)
            {
                if (parser.lines[parser.row][0] == '%') parser.row++;
                else documents.Add(parser.Document());
            }
            return documents;
        }

        Document Document()
        {
            var header = Header.Match(lines[row]);
            if (!header.Success) throw Error("expected the start of a document");
            row++;
            var content = Mapping(0);
            if (content.Count != 1) throw Error("a document must have one type name");
            return new()
            {
                Class = new() { Id = int.Parse(header.Groups[1].Value), Name = content.At(0).Key },
                FileId = Scalars.Integer(header.Groups[2].Value),
                IsStripped = header.Groups[3].Success,
                Body = content.At(0).Value as Map ?? new Map(),
            };
        }

        FormatException Error(string problem) => new($"Parser Failure at line {row + 1}: {problem}");

        /// <summary>Moves to the next line that is not blank; -1 at the end.</summary>
        int NextIndent()
        {
            for (; row < lines.Length; row++)
                for (var column = 0; column < lines[row].Length; column++)
                    if (lines[row][column] != ' ') return column;
            return -1;
        }

        bool IsItem(int indent) =>
            lines[row][indent] == '-' && (lines[row].Length == indent + 1 || lines[row][indent + 1] == ' ');

        int KeyEnd(int indent)
        {
            var line = lines[row];
            var colon = line.IndexOf(": ", indent, StringComparison.Ordinal);
            return colon >= 0 ? colon : line[^1] == ':' ? line.Length - 1 : -1;
        }

        Map Mapping(int indent)
        {
            var map = new Map();
            while (NextIndent() == indent && !lines[row].StartsWith("--- ", StringComparison.Ordinal))
            {
                var colon = KeyEnd(indent);
                if (colon < 0) throw Error("Expect ':' between key and value within mapping");
                map.Add(lines[row].Substring(indent, colon - indent), Value(lines[row].Substring(colon + 1), indent));
            }
            return map;
        }

        List<object> Sequence(int indent)
        {
            var items = new List<object>();
            while (NextIndent() == indent && IsItem(indent))
            {
                var (inner, rest) = (indent + 2, lines[row].Substring(indent + 1).TrimStart(' '));
                lines[row] = new string(' ', inner) + rest;
                var isBlock = rest != "" && "{['\"".IndexOf(rest[0]) < 0 && (IsItem(inner) || KeyEnd(inner) >= 0);
                items.Add(isBlock ? Block(inner) : Value(rest, indent, canBeList: false));
            }
            return items;
        }

        object Block(int indent) => IsItem(indent) ? Sequence(indent) : Mapping(indent);

        object Value(string text, int indent, bool canBeList = true)
        {
            text = text.Trim(' ');
            row++;
            if (text == "")
            {
                var next = NextIndent();
                return next > indent || next == indent && canBeList && IsItem(next) ? Block(next) : "";
            }
            if (text[0] is '\'' or '"') return Quoted(text);
            while (NextIndent() > indent) text += " " + lines[row++].Trim(' ');
            var position = 0;
            return text[0] is '{' or '[' ? Flow(text, ref position) : text;
        }

        string Quoted(string first)
        {
            var text = new StringBuilder(first);
            while (QuoteEnd(text.ToString(), 0) < 0)
            {
                var start = row;
                if (NextIndent() < 0) throw Error("a quoted string never ends");
                text.Append(row > start ? new string('\n', row - start) : " ").Append(lines[row++].Trim(' '));
            }
            return Unquote(text.ToString(), 0, out _);
        }

        static int QuoteEnd(string text, int start)
        {
            var quote = text[start];
            for (var at = start + 1; at < text.Length; at++)
            {
                var isPair = quote == '"'
                    ? text[at] == '\\'
                    : text[at] == quote && text.ElementAtOrDefault(at + 1) == quote;
                if (isPair) at++;
                else if (text[at] == quote) return at;
            }
            return -1;
        }

        string Unquote(string text, int start, out int next)
        {
            next = QuoteEnd(text, start) + 1;
            if (next == 0) throw Error("a quoted string never ends");
            var inside = text.Substring(start + 1, next - start - 2);
            return text[start] == '\'' ? inside.Replace("''", "'") : Escape.Replace(inside, Unescape);
        }

        static string Unescape(Match match) => match.Groups[1].Value switch
        {
            "n" => "\n",
            "r" => "\r",
            "t" => "\t",
            "0" => "\0",
            { Length: 1 } itself => itself,
            { Length: 9 } wide => char.ConvertFromUtf32(Convert.ToInt32(wide.Substring(1), 16)),
            var code => ((char)Convert.ToInt32(code.Substring(1), 16)).ToString(),
        };

        object Flow(string text, ref int at)
        {
            var opener = Peek(text, ref at);
            if (opener is '\'' or '"') return Unquote(text, at, out at);
            if (opener is not ('{' or '[')) return Until(text, ref at, ',', '}', ']');
            var (map, list) = (new Map(inline: true), new List<object>());
            for (at++; Peek(text, ref at) is not ('}' or ']');)
            {
                if (text[at] == ',') at++;
                else if (opener == '[') list.Add(Flow(text, ref at));
                else
                {
                    var key = Until(text, ref at, ':');
                    at++;
                    map.Add(key, Flow(text, ref at));
                }
            }
            at++;
            return opener == '{' ? map : list;
        }

        char Peek(string text, ref int at)
        {
            while (at < text.Length && text[at] == ' ') at++;
            return at < text.Length ? text[at] : throw Error("a bracket is never closed");
        }

        string Until(string text, ref int at, params char[] stops)
        {
            var start = at;
            at = text.IndexOfAny(stops, start);
            return at >= 0 ? text.Substring(start, at - start).TrimEnd(' ') : throw Error("a bracket is never closed");
        }
    }
}
