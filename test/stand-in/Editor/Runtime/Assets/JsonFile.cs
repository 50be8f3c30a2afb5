using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace StandIn
{
    /// <summary>An object of a package.json, manifest or assembly definition. Scalars are kept as text.</summary>
    sealed class JsonFile
    {
        public Dictionary<string, object> Members { get; } = new();

        public static JsonFile Read(string path) => new Parser(File.ReadAllText(path), path).Value() as JsonFile ??
            throw new FormatException($"{path} does not hold a JSON object.");

        public string Text(string name) => Members.GetValueOrDefault(name) as string;
        public bool Flag(string name, bool fallback = false) => Text(name) is { } text ? text == "true" : fallback;
        public JsonFile Child(string name) => Members.GetValueOrDefault(name) as JsonFile ?? new JsonFile();

        public T[] List<T>(string name) =>
            (Members.GetValueOrDefault(name) as List<object>)?.OfType<T>().ToArray() ?? Array.Empty<T>();

        sealed class Parser
        {
            readonly string text;
            readonly string path;
            int position;

            public Parser(string text, string path) => (this.text, this.path) = (text, path);

            public object Value()
            {
                if (Accept('"')) return RestOfString();
                if (Accept('['))
                {
                    var items = new List<object>();
                    Sequence(']', () => items.Add(Value()));
                    return items;
                }

                if (!Accept('{')) return Scalar();
                var result = new JsonFile();
                Sequence('}', () => result.Members[Key()] = Value());
                return result;
            }

            string Key() => Value() is string key && Accept(':') ? key : throw Broken();

            void Sequence(char end, Action item)
            {
                if (Accept(end)) return;
                do item(); while (Accept(','));
                if (!Accept(end)) throw Broken();
            }

            string Scalar()
            {
                var start = position;
                while (position < text.Length && !",:]} \t\r\n".Contains(text[position])) position++;
                return position > start ? text[start..position] : throw Broken();
            }

            string RestOfString()
            {
                var result = new StringBuilder();
                for (var next = Next(); next != '"'; next = Next()) result.Append(next == '\\' ? Escaped() : next);
                return result.ToString();
            }

            char Escaped() => Next() switch
            {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'u' => (char)Convert.ToInt32($"{Next()}{Next()}{Next()}{Next()}", 16),
                var other => other,
            };

            char Next() => position < text.Length ? text[position++] : throw Broken();

            bool Accept(char expected)
            {
                while (position < text.Length && char.IsWhiteSpace(text[position])) position++;
                if (position == text.Length || text[position] != expected) return false;
                position++;
                return true;
            }

            FormatException Broken() => new($"{path} is not valid JSON near character {position}.");
        }
    }
}
