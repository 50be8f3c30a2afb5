using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Microsoft.CodeAnalysis;

namespace DSH.UnityBridge.Compiler;

/// <summary>Reports compile errors at their places in the caller's own source.</summary>
static class Problems
{
    const int MostListed = 20, MostInMessage = 3, MostMessageChars = 500;

    public static bool IsError(Diagnostic diagnostic) => diagnostic.Severity == DiagnosticSeverity.Error;

    public static Failure Describe(
        IEnumerable<Diagnostic> diagnostics, Script script, WrappedText text, SemanticModel model, ImportFinder imports)
    {
        var errors = diagnostics.Where(IsError).OrderBy(error => error.Location.SourceSpan.Start).ToArray();
        // Each different error comes before any repeat, so that one round of repairs sees every kind.
        var listed = errors.GroupBy(error => error.GetMessage(CultureInfo.InvariantCulture))
            .SelectMany(same => same.Select((error, repeat) => (error, repeat)))
            .OrderBy(entry => entry.repeat)
            .Take(MostListed)
            .Select(entry => Describe(entry.error, script, text, model, imports))
            .OrderBy(problem => problem.Start)
            .ToArray();
        var lines = listed.Take(MostInMessage)
            .Select(p => $"{p.File}({p.Line},{p.Column}): error {p.Code}: {p.Message}");
        if (errors.Length > MostInMessage) lines = lines.Append($"and {errors.Length - MostInMessage} more");
        return new Failure("compile_error", string.Join("\n", lines), listed);
    }

    static Problem Describe(Diagnostic error, Script script, WrappedText text, SemanticModel model,
        ImportFinder imports)
    {
        var span = error.Location.SourceSpan;
        var start = text.ToSource(span.Start);
        var place = script.Text.Lines.GetLinePosition(start);
        var message = error.GetMessage(CultureInfo.InvariantCulture);
        var namespaces = imports.For(error, model);
        return new Problem(error.Id, message[..Math.Min(message.Length, MostMessageChars)], script.File,
            place.Line + 1, place.Character + 1, start, Math.Max(0, text.ToSource(span.End) - start))
        {
            Namespaces = namespaces.Length == 0 ? null : namespaces,
            ImportAt = namespaces.Length == 0 ? null : script.ImportAt,
        };
    }
}
