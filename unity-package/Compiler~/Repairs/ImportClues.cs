namespace DSH.UnityBridge.Compiler;

/// <summary>Finds the using directives that a script lacks, and those that it cannot have.</summary>
static class ImportClues
{
    const int MostLayers = 4;
    const string Linq = "System.Linq";

    public static void Find(Inquiry inquiry)
    {
        var added = new HashSet<string>();
        // "list.Where" shows that it needs System.Linq only once List is known.
        for (var layer = 0; layer < MostLayers; layer++)
        {
            var draft = inquiry.Draft;
            var wants = draft.Errors
                .Select(error => (error, spaces: inquiry.Imports.For(error, draft.Model)))
                .Where(want => want.spaces.Length > 0 && !want.spaces.Any(added.Contains))
                .Select(want => (code: want.error.Id, name: NameAt(draft, want.error), want.spaces))
                .ToArray();
            var settled = wants.Where(want => want.spaces.Length == 1).ToArray();
            if (settled.Length == 0)
                settled = wants.GroupBy(want => want.name)
                    .Select(uses => (uses.First().code, name: uses.Key,
                        spaces: Fitting(inquiry, uses.Select(use => use.spaces))))
                    .Where(want => want.spaces.Length == 1)
                    .ToArray();
            if (settled.Any(want => want.spaces[0] == Linq) && DiscardsQuery(draft.Importing(Linq))) return;
            if (settled.Length == 0) return;

            var at = inquiry.Script.ImportAt;
            foreach (var (code, name, spaces) in settled.DistinctBy(want => (want.name, want.spaces[0])))
            {
                var directive = $"using {spaces[0]};";
                var fix = new Fix(code, $"Added '{directive}'", Edit.Insert(at, directive + " "));
                // The type that is meant may be the project's, and not its namesake that does compile.
                inquiry.Add(Rank.First, fix with { Diff = $"+ {directive}", UnlessBroken = $"/{name}.cs" });
            }
            inquiry.Draft = draft.Importing(settled.Select(want => want.spaces[0]).Where(added.Add).ToArray());
        }
    }

    [Repair]
    public static void FindFaulty(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        var unknown = draft.Find("CS0246", "CS0234", "CS0103", "CS1061", "CS1935", "CS0122")
            .Select(found => (found.error, directive: found.node.FirstAncestorOrSelf<UsingDirectiveSyntax>()))
            .ToArray();
        // While any name is unknown, the directive's error is what explains it.
        if (unknown.All(found => found.directive != null))
            foreach (var (error, directive) in unknown.Where(found => !IsAliasInUse(draft, found.directive)))
                inquiry.Add(Rank.First, new Fix(error.Id, "Removed a using that names nothing",
                    draft.Place(new TextChange(directive.Span, ""))) { UnlessBroken = "" });

        foreach (var (error, node) in draft.Find("CS0138"))
            inquiry.Add(Rank.First, error.Id, "Made a type's using static", Draft.Insert(node.SpanStart, "static "));
    }

    // As in "array.Reverse();" or "list.Append(1);", which Linq would let compile and do nothing.
    static bool DiscardsQuery(Draft draft) => draft.Root.DescendantNodes().OfType<ExpressionStatementSyntax>()
        .Any(statement => statement.Expression is InvocationExpressionSyntax call &&
            draft.Meanings(call).FirstOrDefault() is IMethodSymbol
                { ContainingType.Name: nameof(Enumerable), ReturnType.TypeKind: TypeKind.Interface });

    // Without it, the name would mean another type.
    static bool IsAliasInUse(Draft draft, UsingDirectiveSyntax directive) =>
        directive.Alias is { Name.Identifier.Text: var name } && draft.Tokens.Count(token => token.Text == name) > 1;

    static string NameAt(Draft draft, Diagnostic error) => draft.Root.FindToken(error.Location.SourceSpan.Start).Text;

    // An import may make other names ambiguous, which says nothing about this one.
    static string[] Fitting(Inquiry inquiry, IEnumerable<string[]> spacesByUse) => inquiry.Best(
        spacesByUse.Aggregate((common, spaces) => common.Intersect(spaces).ToArray()),
        space => inquiry.Draft.Importing(space).Errors.Count(error => error.Id != "CS0104"));
}
