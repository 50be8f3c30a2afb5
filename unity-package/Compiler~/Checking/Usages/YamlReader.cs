using System.IO;
using System.Text;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>Walks the keys of Unity's YAML in one pass, and builds no tree.</summary>
sealed class YamlReader
{
    sealed record Level(int Column, string Path, string Shape, bool IsItem)
    {
        public int Items;
    }

    static readonly Regex Escape = new(@"\\(?:[ux]((?<=u)[0-9a-fA-F]{4}|[0-9a-fA-F]{2})|(.))");

    readonly TextReader text;
    readonly Stack<Level> levels = new();
    string ahead;
    int linesRead;

    public YamlReader(TextReader text)
    {
        this.text = text;
        Take();
    }

    public int Line { get; private set; }
    public string Key { get; private set; }

    /// <summary>As in "items[2].count".</summary>
    public string Path { get; private set; }

    /// <summary>As in "items.count".</summary>
    public string Shape { get; private set; }

    /// <summary>Unfolded and unquoted.</summary>
    public string Value { get; private set; }

    bool IsAtHeader => ahead.StartsWith("--- ", StringComparison.Ordinal);

    /// <summary>The next object's header and type name. Null at the end.</summary>
    public (string header, string kind)? NextObject()
    {
        while (ahead != null && !IsAtHeader) Take();
        if (ahead == null) return null;
        levels.Clear();
        Line = linesRead;
        return (Take(), Take()?.TrimEnd(':', ' '));
    }

    /// <param name="deepest">Lines that are indented further are passed over.</param>
    public bool NextKey(int deepest = int.MaxValue)
    {
        while (ahead != null && !IsAtHeader)
        {
            Line = linesRead;
            var line = Take();
            var column = IndentOf(line);
            if (column <= deepest && column < line.Length && Read(line, column)) return true;
        }
        return false;
    }

    bool Read(string line, int column)
    {
        var startsItem = line.AsSpan(column).StartsWith("- ");
        // A list's dashes stand in the column of its key.
        while (levels.TryPeek(out var top) && (top.Column > column || top.Column == column && (top.IsItem || !startsItem))) levels.Pop();
        levels.TryPeek(out var parent);
        if (startsItem && parent != null) levels.Push(parent = new Level(column, $"{parent.Path}[{parent.Items++}]", parent.Shape, true));

        var start = startsItem ? column + 2 : column;
        var colon = start == line.Length || line[start] is '{' or '\'' or '"' ? -1 : line.IndexOf(": ", start, StringComparison.Ordinal);
        if (colon < 0 && line[^1] == ':' && !IsQuote(line[start])) colon = line.Length - 1;
        if (colon < 0)
        {
            if (!startsItem || parent == null) return false;
            (Key, Path, Shape, Value) = ("", parent.Path, parent.Shape, Scalar(line[start..], column));
            return true;
        }
        Key = line[start..colon];
        Path = parent == null ? Key : $"{parent.Path}.{Key}";
        Shape = parent == null || parent.Path == parent.Shape ? Path : $"{parent.Shape}.{Key}";
        Value = Scalar(line[(colon + 1)..].Trim(), start);
        if (Value == "") levels.Push(new Level(start, Path, Shape, false));
        return true;
    }

    string Scalar(string first, int column)
    {
        if (first == "") return first;
        var quote = first[0];
        var isOpen = IsQuote(quote) && !Closes(first.AsSpan(1), quote);
        StringBuilder folded = null;
        while (ahead != null && !IsAtHeader && (isOpen || IndentOf(ahead) > column))
        {
            var more = Take().Trim();
            (folded ??= new StringBuilder(first)).Append(' ').Append(more);
            isOpen = isOpen && !Closes(more, quote);
        }
        return Unquoted(folded?.ToString() ?? first);
    }

    public static string Unquoted(string text) =>
        text.Length < 2 || !IsQuote(text[0]) ? text
        : text[0] == '\'' ? text[1..^1].Replace("''", "'")
        : Escape.Replace(text[1..^1], escape =>
            escape.Groups[1].Success ? ((char)Convert.ToInt32(escape.Groups[1].Value, 16)).ToString() : escape.Groups[2].Value);

    static bool IsQuote(char first) => first is '\'' or '"';

    static bool Closes(ReadOnlySpan<char> part, char quote)
    {
        for (var at = 0; at < part.Length; at++)
            if (quote == '"' ? part[at] == '\\' : part[at..].StartsWith("''")) at++;
            else if (part[at] == quote) return true;
        return false;
    }

    static int IndentOf(string line) => line.Length - line.AsSpan().TrimStart(' ').Length;

    string Take()
    {
        var line = ahead;
        ahead = text.ReadLine();
        linesRead++;
        return line;
    }
}
