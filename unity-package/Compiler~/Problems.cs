using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Microsoft.CodeAnalysis;

namespace DSH.UnityBridge.Compiler;

/// <summary>Reports compile errors at their places in the caller's own source.</summary>
static class Problems
{
    const int MostListed = 20, MostInMessage = 3, MostMessageChars = 500, MostLineChars = 160, MostLines = 5000;

    public static bool IsError(Diagnostic diagnostic) => diagnostic.Severity == DiagnosticSeverity.Error;

    public static string MessageOf(Diagnostic error) => error.GetMessage(CultureInfo.InvariantCulture);

    public static Failure Describe(
        IEnumerable<Diagnostic> diagnostics, Script script, WrappedText text, SemanticModel model, ImportFinder imports)
    {
        var errors = diagnostics.Where(IsError).OrderBy(error => error.Location.SourceSpan.Start).ToArray();
        var draft = new Draft(model, errors, text.ToSource);
        // Each different error comes before any repeat.
        var listed = errors.GroupBy(MessageOf)
            .SelectMany(same => same.Select((error, repeat) => (error, repeat)))
            .OrderBy(entry => entry.repeat)
            .Take(MostListed)
            .Select(entry => Describe(entry.error, entry.repeat == 0, script, draft, imports))
            .OrderBy(problem => (problem.Line, problem.Column))
            .ToArray();
        var lines = listed.Take(MostInMessage)
            .Select(p => $"{p.File}({p.Line},{p.Column}): error {p.Code}: {p.Message}");
        if (errors.Length > MostInMessage) lines = lines.Append($"and {errors.Length - MostInMessage} more");
        return new Failure("compile_error", string.Join("\n", lines), listed)
        {
            FindFacts = () => new RepairFacts(
                errors.GroupBy(error => script.Text.Lines.IndexOf(draft.Place(error.Location.SourceSpan.Start)) + 1)
                    .Take(MostLines).ToDictionary(line => line.Key, line => line.First().Id),
                OrNone(() => Inquiry.Into(script, draft, imports)) ?? Array.Empty<object>()),
        };
    }

    static Problem Describe(Diagnostic error, bool isFirst, Script script, Draft draft, ImportFinder imports)
    {
        var place = script.Text.Lines.GetLinePosition(draft.Place(error.Location.SourceSpan.Start));
        var message = MessageOf(error);
        var line = script.Text.Lines[place.Line].ToString().Replace('\t', ' ');
        var column = Math.Min(place.Character, line.Length);
        var from = Math.Max(Math.Min(line.Length - line.TrimStart().Length, column), column - MostLineChars / 2);
        var problem = new Problem(error.Id, message[..Math.Min(message.Length, MostMessageChars)], script.File,
            place.Line + 1, place.Character + 1, line[from..Math.Min(line.Length, from + MostLineChars)].TrimEnd(),
            new string(' ', column - from) + "^");
        if (!isFirst || error.Location.SourceTree != draft.Root.SyntaxTree) return problem;

        var namespaces = imports.For(error, draft.Model);
        if (namespaces.Length > 0) return problem with { Namespaces = namespaces };
        return OrNone(() => Alternatives.Exact(draft, error)) is { Length: > 0 } candidates
            ? problem with { Candidates = candidates }
            : problem with { Known = OrNone(() => Alternatives.Around(draft, error, imports)) };
    }

    // Broken code makes trees of any shape, and the errors must reach the caller even if nothing can be added to them.
    static T OrNone<T>(Func<T> find) where T : class
    {
        try
        {
            return find();
        }
        catch (Exception error) when (error is not OutOfMemoryException)
        {
            return null;
        }
    }
}
