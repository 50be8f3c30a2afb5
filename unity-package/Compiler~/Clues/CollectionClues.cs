namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Finds the types of collection expressions. Not every Editor's Roslyn parses them, so "default" takes their place,
/// and the type that it is converted to is theirs.
/// </summary>
static class CollectionClues
{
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
            var startsValue = before.Text is "=" or "(" or "," or "return" or "=>" or "??" or "??=" or ":" ||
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
            var levels = Levels(draft, node, draft.Model.GetTypeInfo(node).ConvertedType).Take(8).ToArray();
            if (levels.Length > 0) inquiry.Add("collection", "CS1525", new { at = at[0], levels });
        }
    }

    /// <summary>The collection's type, then that of the collections inside it, and so on.</summary>
    static IEnumerable<object> Levels(Draft draft, SyntaxNode node, ITypeSymbol type)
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
            yield return new
            {
                type = draft.NameAt(node, made),
                array = draft.NameAt(node, asArray),
                element = draft.NameAt(node, element),
            };
            type = element;
        }
    }
}
