using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace DSH.UnityBridge
{
    /// <summary>Reads strict JSON. Unity has no parser for free-form JSON that every project can rely on.</summary>
    sealed class JsonReader
    {
        public const int MaxDepth = 128;

        readonly string text;
        int at;

        JsonReader(string text) => this.text = text;

        /// <exception cref="FormatException">Names the line and column of the fault.</exception>
        public static object Parse(string text)
        {
            var reader = new JsonReader(text);
            var value = reader.ReadValue(0);
            reader.SkipSpace();
            if (reader.at < text.Length) throw reader.Expected("the end of the text");
            return value;
        }

        char Next => at < text.Length ? text[at] : '\0';

        object ReadValue(int depth)
        {
            if (depth > MaxDepth) throw Expected($"at most {MaxDepth} levels of nesting");
            SkipSpace();
            if (Take('{')) return ReadObject(depth + 1);
            if (Take('[')) return ReadArray(depth + 1);
            if (Take('"')) return ReadString();
            if (Take("true")) return true;
            if (Take("false")) return false;
            return Take("null") ? null : ReadNumber();
        }

        JsonObject ReadObject(int depth)
        {
            var members = new JsonObject();
            if (TakeToken('}')) return members;
            do
            {
                if (!TakeToken('"')) throw Expected("a name in double quotes");
                var name = ReadString();
                if (!TakeToken(':')) throw Expected("':'");
                members[name] = ReadValue(depth);
            } while (TakeToken(','));
            return TakeToken('}') ? members : throw Expected("',' or '}'");
        }

        List<object> ReadArray(int depth)
        {
            var items = new List<object>();
            if (TakeToken(']')) return items;
            do items.Add(ReadValue(depth));
            while (TakeToken(','));
            return TakeToken(']') ? items : throw Expected("',' or ']'");
        }

        string ReadString()
        {
            var value = new StringBuilder();
            while (true)
            {
                var start = at;
                while (Next >= ' ' && Next != '"' && Next != '\\') at++;
                value.Append(text, start, at - start);
                if (Take('"')) return value.ToString();
                if (!Take('\\')) throw Expected("a closing quote (write a line break as \\n)");
                value.Append(ReadEscape());
            }
        }

        char ReadEscape()
        {
            var simple = "\"\\/bfnrt".IndexOf(Next);
            if (simple >= 0)
            {
                at++;
                return "\"\\/\b\f\n\r\t"[simple];
            }
            if (!Take('u')) throw Expected("an escape such as \\n (write a backslash as \\\\)");
            var code = 0;
            for (var end = at + 4; at < end; at++)
                code = code * 16 + (Uri.IsHexDigit(Next) ? Uri.FromHex(Next) : throw Expected("a hex digit"));
            return (char)code;
        }

        object ReadNumber()
        {
            var start = at;
            Take('-');
            if (!Take('0')) SkipDigits(at == start ? "a value" : "a digit");
            var wholeEnd = at;
            if (Take('.')) SkipDigits("a digit");
            if (Take('e') || Take('E'))
            {
                if (!Take('+')) Take('-');
                SkipDigits("a digit");
            }
            var number = text.Substring(start, at - start);
            var culture = CultureInfo.InvariantCulture;
            if (at == wholeEnd && long.TryParse(number, NumberStyles.Integer, culture, out var whole)) return whole;
            if (at == wholeEnd && ulong.TryParse(number, NumberStyles.Integer, culture, out var large)) return large;
            if (double.TryParse(number, NumberStyles.Float, culture, out var real) && !double.IsInfinity(real))
                return real;
            at = start;
            throw Expected("a number within the range of a double");
        }

        void SkipDigits(string expected)
        {
            var start = at;
            while (Next >= '0' && Next <= '9') at++;
            if (at == start) throw Expected(expected);
        }

        void SkipSpace()
        {
            while (Next == ' ' || Next == '\n' || Next == '\r' || Next == '\t') at++;
        }

        bool TakeToken(char token)
        {
            SkipSpace();
            return Take(token);
        }

        bool Take(char character)
        {
            if (Next != character) return false;
            at++;
            return true;
        }

        bool Take(string word)
        {
            if (string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        FormatException Expected(string what)
        {
            int line = 1, lineStart = 0;
            for (var i = 0; i < at; i++)
                if (text[i] == '\n') (line, lineStart) = (line + 1, i + 1);
            var found = at >= text.Length ? "the end of the text" : JsonWriter.Write(Next.ToString());
            return new FormatException($"line {line}, column {at - lineStart + 1}: expected {what}, found {found}");
        }
    }
}
