namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Finds the types of collection expressions. Not every Editor's Roslyn parses them, so "default" takes their place,
/// and the type that it is converted to is theirs.
/// </summary>
static class CollectionClues
{
    sealed record Level(string Type, string Array, string Element);

    static readonly Level[] Inferred = { new("[]", "[]", "") };

    /// <returns>Their places in the caller's source.</returns>
    public static List<int[]> SetAside(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        if (draft.SyntaxError == null && !draft.Find("CS8773").Any()) return new List<int[]>();
        var tokens = draft.Tokens;
        var spans = new List<TextSpan>();
        var open = new Stack<int>();
        for (var index = 1; index < tokens.Length - 1; index++)
        {
            if (tokens[index].Text == "[") open.Push(index);
            if (tokens[index].Text != "]" || !open.TryPop(out var start)) continue;
            var before = tokens[start - 1];
            var startsValue = before.Text is "=" or "(" or "," or "return" or "in" or "=>" or "??" or "??=" or ":" ||
                before.Text == "?" && before.HasTrailingTrivia ||
                before.Text == ")" && start > 2 && (tokens[start - 2].Text == ">" || tokens[start - 3].Text == "[" &&
                    tokens[start - 2].Text == "]");
            if (!startsValue || tokens[index + 1].Text is not (";" or "," or ")" or "]" or "}" or ":")) continue;
            var span = TextSpan.FromBounds(tokens[start].SpanStart, tokens[index].Span.End);
            while (spans.Count > 0 && span.Contains(spans[^1])) spans.RemoveAt(spans.Count - 1);
            spans.Add(span);
        }
        inquiry.Draft = draft.With(spans.Select(span => new TextChange(span, " default")).ToArray());
        return spans.Select(span => draft.Place(span)).ToList();
    }

    public static void Find(Inquiry inquiry, List<int[]> places)
    {
        if (places.Count == 0) return;
        var draft = inquiry.Draft;
        var standIns = draft.Root.DescendantNodes().Where(node => node.IsKind(SyntaxKind.DefaultLiteralExpression))
            .ToLookup(node => draft.Place(node.SpanStart));
        foreach (var at in places)
        foreach (var node in standIns[at[0]])
        {
            var levels = LevelsOf(draft, node);
            if (levels.Length > 0) inquiry.Add("collection", "CS1525", new { at = at[0], levels });
        }
    }

    static Level[] LevelsOf(Draft draft, SyntaxNode node)
    {
        Level[] As(ITypeSymbol type) => Levels(draft, node, type).Take(8).ToArray();
        if (node.Parent is ForEachStatementSyntax { Type.IsVar: false } loop && draft.TypeOf(loop.Type) is { } element)
            return As(draft.Model.Compilation.CreateArrayTypeSymbol(element));
        if (node.Parent is CommonForEachStatementSyntax) return Inferred;
        var wanted = As(draft.Model.GetTypeInfo(node).ConvertedType);
        if (wanted.Length > 0 || node.Parent is not ArgumentSyntax argument) return wanted;

        // "default" fits every overload, and a collection only some. Among arrays, its items decide.
        var fitting = draft.Parameters(argument).Select(parameter => As(parameter.Type))
            .Where(levels => levels.Length > 0).DistinctBy(levels => levels[0].Type).ToArray();
        if (fitting.Length < 2) return fitting.FirstOrDefault() ?? wanted;
        return fitting.All(levels => levels[0].Type == levels[0].Array) ? Inferred : wanted;
    }

    /// <summary>The collection's type, then that of the collections inside it, and so on.</summary>
    static IEnumerable<Level> Levels(Draft draft, SyntaxNode node, ITypeSymbol type)
    {
        while (Symbols.IsKnown(type))
        {
            var element = type is IArrayTypeSymbol { Rank: 1 } array ? array.ElementType
                : !Symbols.NamespaceOf(type).StartsWith("System") ? null
                : type is INamedTypeSymbol { Arity: 1 } generic ? generic.TypeArguments[0]
                : type.AllInterfaces.FirstOrDefault(each => each.MetadataName == "IEnumerable`1")?.TypeArguments[0];
            if (element == null) yield break;
            var asArray = draft.Model.Compilation.CreateArrayTypeSymbol(element);
            var made = type is IArrayTypeSymbol ? type : type.Name switch
            {
                "IEnumerable" or "IReadOnlyList" or "IReadOnlyCollection" or "Span" or "ReadOnlySpan" => asArray,
                "IList" or "ICollection" => draft.Model.Compilation
                    .GetTypeByMetadataName("System.Collections.Generic.List`1")?.Construct(element),
                "List" or "HashSet" or "SortedSet" or "Dictionary" or "SortedDictionary" or "Queue" or "Stack" => type,
                _ => null,
            };
            if (made == null) yield break;
            yield return new Level(draft.NameAt(node, made), draft.NameAt(node, asArray), draft.NameAt(node, element));
            type = element;
        }
    }
}
