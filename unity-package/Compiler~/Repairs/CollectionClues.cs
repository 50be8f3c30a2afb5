namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Rewrites collection expressions with "new". Not every Editor's Roslyn parses them, so "default" takes their place,
/// and the type that it is converted to is theirs.
/// </summary>
static class CollectionClues
{
    sealed record Level(string Type, string Array, string Element);

    static readonly Level[] Inferred = { new("[]", "[]", "") };

    /// <returns>The tokens of each, at their places in the caller's source.</returns>
    public static List<Edit[]> SetAside(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        if (draft.SyntaxError == null && !draft.Find("CS8773").Any()) return new List<Edit[]>();
        var tokens = draft.Tokens;
        var found = new List<(TextSpan span, Range tokens)>();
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
            while (found.Count > 0 && span.Contains(found[^1].span)) found.RemoveAt(found.Count - 1);
            found.Add((span, start..(index + 1)));
        }
        inquiry.Draft = draft.With(found.Select(each => new TextChange(each.span, " default")).ToArray());
        return found.ConvertAll(each => tokens[each.tokens]
            .Where(token => !token.IsKind(SyntaxKind.InterpolatedStringTextToken))
            .Select(token => draft.Place(new TextChange(token.Span, token.Text))).ToArray());
    }

    public static void Find(Inquiry inquiry, List<Edit[]> collections)
    {
        if (collections.Count == 0) return;
        var draft = inquiry.Draft;
        var standIns = draft.Root.DescendantNodes().Where(node => node.IsKind(SyntaxKind.DefaultLiteralExpression))
            .ToLookup(node => draft.Place(node.SpanStart));
        foreach (var tokens in collections.Where(tokens => tokens.Length > 1))
        foreach (var node in standIns[tokens[0].Start])
            if (Rewrite(tokens, LevelsOf(draft, node)).ToArray() is { Length: > 0 } edits)
                inquiry.Add(Rank.Statement, new Fix("CS1525", "Rewrote a collection expression for C# 9", edits));
    }

    static IEnumerable<Edit> Rewrite(Edit[] tokens, Level[] levels)
    {
        if (levels.Length == 0 || tokens.Length < 2) return Enumerable.Empty<Edit>();
        var (type, array, element) = levels[0];
        var items = Items(tokens[1..^1]);
        var nested = items.Where(item => item[0].Text == "[").SelectMany(item => Rewrite(item, levels[1..]));
        IEnumerable<Edit> Between(string open, IEnumerable<Edit> inner, string close) =>
            inner.Prepend(tokens[0] with { Text = open }).Append(tokens[^1] with { Text = close });
        if (items.All(item => item[0].Text != ".."))
            return Between($"new {type} {{ ", nested, items.Length > 0 ? " }" : "}");
        // No C# says which end of a stack comes first.
        if (element == "" || type.Contains("Stack<")) return Enumerable.Empty<Edit>();

        // With spreads every item becomes a sequence, and the sequences are joined.
        var sequences = items.SelectMany(item => item[0].Text == ".."
            ? new[] { item[0] with { Text = "" } }
            : new[]
            {
                Edit.Insert(item[0].Start, $"new {array} {{ ", Slot.ItemStart),
                Edit.Insert(item[^1].End, " }", Slot.ItemEnd),
            });
        var collect = type == array ? "System.Linq.Enumerable.ToArray" : $"new {type}";
        var parts = $"new System.Collections.Generic.IEnumerable<{element}>[] {{ ";
        return Between($"{collect}(System.Linq.Enumerable.SelectMany({parts}", sequences.Concat(nested),
            " }, part__ => part__))");
    }

    static Edit[][] Items(Edit[] tokens)
    {
        var items = new List<List<Edit>> { new() };
        var depth = 0;
        foreach (var token in tokens)
        {
            depth += token.Text is "(" or "[" or "{" ? 1 : token.Text is ")" or "]" or "}" ? -1 : 0;
            if (depth == 0 && token.Text == ",") items.Add(new());
            else items[^1].Add(token);
        }
        return items.Where(item => item.Count > 0).Select(item => item.ToArray()).ToArray();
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
