namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Tries the fixes out until a script compiles, for a person who has no host to do so. Rounds cost little here, so a
/// fix that so much as touches an earlier one waits for the next.
/// </summary>
static class Mending
{
    const int MostRounds = 16, MostLinesShown = 40, MostLineChars = 200;

    /// <returns>Null unless the script had errors and has none left.</returns>
    public static Mended Of(string source, Func<string, Failure> compile)
    {
        var (text, done) = (SourceText.From(source), new List<string>());
        for (var round = 0; round < MostRounds; round++)
        {
            if (compile(text.ToString()) is not { } error)
                return round == 0 ? null : new Mended(text.ToString(), done.Distinct().ToArray(), Difference(SourceText.From(source), text));
            var edits = new List<Edit>();
            foreach (var fix in error.RepairFacts?.Fixes ?? Array.Empty<Fix>())
            {
                if (fix.Edits.Any(edit => edits.Exists(other => edit.Start <= other.End && other.Start <= edit.End))) continue;
                edits.AddRange(fix.Edits.Distinct());
                done.Add(fix.Description);
            }
            var changes = edits.OrderBy(edit => (edit.Start, edit.End, edit.Slot))
                .Select(edit => new TextChange(TextSpan.FromBounds(edit.Start, edit.End), edit.Text)).ToArray();
            if (changes.Length == 0 || changes.Zip(changes.Skip(1)).Any(pair => pair.First.Span.End > pair.Second.Span.Start)) break;
            text = text.WithChanges(changes);
        }
        return null;
    }

    static string Difference(SourceText before, SourceText after)
    {
        static IEnumerable<(int number, string text)> Lines(SourceText whole) => whole.Lines.Select(line => (line.LineNumber + 1, line.ToString().Trim()));
        static IEnumerable<(int number, string text)> OnlyIn(SourceText one, SourceText other, char sign) =>
            (one.Lines.Count == other.Lines.Count ? Lines(one).Except(Lines(other))
                : Lines(one).ExceptBy(Lines(other).Select(line => line.text), line => line.text))
            .Select(line => (line.number, $"{sign}{line.number} {line.text[..Math.Min(line.text.Length, MostLineChars)]}"));

        var lines = OnlyIn(before, after, '-').Concat(OnlyIn(after, before, '+')).OrderBy(line => line.number).Select(line => line.text).ToArray();
        return string.Join("\n", lines.Take(MostLinesShown)) + (lines.Length > MostLinesShown ? $"\nand {lines.Length - MostLinesShown} more lines" : "");
    }
}
