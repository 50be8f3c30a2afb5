namespace DSH.UnityBridge.Compiler;

/// <summary>"a with { x = 1 }" on a struct, of C# 10, becomes a lambda that changes its own copy.</summary>
static class WithOnStructs
{
    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        foreach (var copy in NewSyntaxClues.Nodes(draft).OfType<WithExpressionSyntax>())
        {
            var (value, changes) = (inquiry.Written(copy.Expression.Span), copy.Initializer.Expressions);
            if (draft.TypeOf(copy.Expression) is not { IsValueType: true } type || !Symbols.IsKnown(type) ||
                value.Contains('\n') || changes.Count == 0) continue;
            var name = draft.NameAt(copy, type);
            var gaps = changes.Select(change => change.Span.End).Prepend(copy.SpanStart)
                .Zip(changes.Select(change => change.SpanStart).Append(copy.Span.End), TextSpan.FromBounds);
            var texts = Enumerable.Repeat("; copy__.", changes.Count - 1)
                .Prepend($"((System.Func<{name}, {name}>)(copy__ => {{ copy__.")
                .Append($"; return copy__; }}))({value})");
            var edits = gaps.Zip(texts, (gap, text) => draft.Place(new TextChange(gap, text))).ToArray();
            edits[0] = edits[0] with { Slot = Slot.ValueStart };
            inquiry.Add(Rank.Statement, new Fix(NewSyntaxClues.Code, "Rewrote 'with' on a struct for C# 9", edits));
        }
    }
}
