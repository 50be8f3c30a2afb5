using System.Globalization;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

/// <summary>Reports compile errors at their places in the caller's own source.</summary>
static class Problems
{
    const int MostListed = 20, MostInMessage = 3, MostMessageChars = 500, MostLineChars = 160, MostLines = 5000;

    // The same words on every unknown name, where `namespaces` and `candidates` say what is really so.
    static readonly Regex StockAdvice = new(@" and no accessible extension method .*| \(are you missing a using .*");

    public static bool IsError(Diagnostic diagnostic) => diagnostic.Severity == DiagnosticSeverity.Error;

    public static string MessageOf(Diagnostic error) => error.GetMessage(CultureInfo.InvariantCulture);

    public static Failure Describe(
        IEnumerable<Diagnostic> diagnostics, Script script, WrappedText text, SemanticModel model, ImportFinder imports)
    {
        var errors = diagnostics.Where(IsError).OrderBy(error => error.Location.SourceSpan.Start).ToArray();
        var draft = new Draft(model, errors, text.ToSource);
        var telling = WithoutEchoes(errors, draft);
        // Each different error comes before any repeat.
        var listed = telling.GroupBy(MessageOf)
            .SelectMany(same => same.Select((error, repeat) => (error, repeat)))
            .OrderBy(entry => entry.repeat)
            .Take(MostListed)
            .Select(entry => Describe(entry.error, entry.repeat == 0, script, draft, imports))
            .OrderBy(problem => (problem.Line, problem.Column))
            .ToArray();
        var lines = listed.Take(MostInMessage)
            .Select(p => $"{p.File}({p.Line},{p.Column}): error {p.Code}: {p.Message}");
        if (telling.Length > MostInMessage) lines = lines.Append($"and {telling.Length - MostInMessage} more");
        return new Failure("compile_error", string.Join("\n", lines), listed)
        {
            FindFacts = () => new RepairFacts(
                errors.GroupBy(error => script.Text.Lines.IndexOf(draft.Place(error.Location.SourceSpan.Start)) + 1)
                    .Take(MostLines).ToDictionary(line => line.Key, line => line.First().Id),
                OrNone(() => Inquiry.Into(script, draft, imports)) ?? Array.Empty<Fix>()),
        };
    }

    // Once the parser has lost its way on a line, what else is said of that line, or of the paths through it, misleads.
    static Diagnostic[] WithoutEchoes(Diagnostic[] errors, Draft draft)
    {
        if (draft.SyntaxError == null) return errors;
        int LineOf(Diagnostic error) => error.Location.GetMappedLineSpan().StartLinePosition.Line;
        var unparsed = draft.SyntaxErrors.DistinctBy(LineOf).ToDictionary(LineOf);
        return errors.Where(error => error.Id != "CS0161" && !unparsed.ContainsKey(LineOf(error)))
            .Concat(unparsed.Values).OrderBy(error => error.Location.SourceSpan.Start).ToArray();
    }

    static Problem Describe(Diagnostic error, bool isFirst, Script script, Draft draft, ImportFinder imports)
    {
        var place = script.Text.Lines.GetLinePosition(draft.Place(error.Location.SourceSpan.Start));
        var message = error.Id == "CS8805" ? EntryPoint.LooseStatements : Wording(error);
        var line = script.Text.Lines[place.Line].ToString().Replace('\t', ' ');
        var column = Math.Min(place.Character, line.Length);
        var from = Math.Max(Math.Min(line.Length - line.TrimStart().Length, column), column - MostLineChars / 2);
        var problem = new Problem(error.Id, message, script.File,
            place.Line + 1, place.Character + 1, line[from..Math.Min(line.Length, from + MostLineChars)].TrimEnd(),
            new string(' ', column - from) + "^");
        return isFirst && error.Location.SourceTree == draft.Root.SyntaxTree ? WithHelp(problem, error, draft, imports) : problem;
    }

    public static string Wording(Diagnostic error)
    {
        var message = StockAdvice.Replace(MessageOf(error), "");
        return message[..Math.Min(message.Length, MostMessageChars)];
    }

    /// <summary>Adds the imports, overloads or names that may have been meant.</summary>
    public static Problem WithHelp(Problem problem, Diagnostic error, Draft draft, ImportFinder imports)
    {
        var namespaces = imports.For(error, draft.Model);
        if (namespaces.Length > 0) return problem with { Namespaces = namespaces };
        return OrNone(() => Alternatives.Exact(draft, error)) is { Length: > 0 } candidates
            ? problem with { Candidates = candidates }
            : problem with { Known = OrNone(() => Alternatives.Around(draft, error, imports)) };
    }

    // Broken code makes trees of any shape, and the errors must reach the caller even if nothing can be added to them.
    public static T OrNone<T>(Func<T> find) where T : class
    {
        try
        {
            return find();
        }
        catch (Exception error) when (error is NullReferenceException or InvalidOperationException or
            ArgumentException or InvalidCastException or IndexOutOfRangeException or
            InsufficientExecutionStackException)
        {
            return null;
        }
    }
}
