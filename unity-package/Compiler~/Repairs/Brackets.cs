namespace DSH.UnityBridge.Compiler;

/// <summary>Finds the one place at which a bracket is missing or spare, by trying every place.</summary>
static class Brackets
{
    const int MostPlaces = 80;

    public static bool AreBalanced(Draft draft, string open, string close) =>
        draft.Tokens.Count(token => token.Text == open) == draft.Tokens.Count(token => token.Text == close);

    public static TextChange? Mend(Inquiry inquiry, Gap gap)
    {
        var changes = (gap.Next.Text == ")" && gap.Previous.Text == ")" ? Removals(gap) : Insertions(gap)).ToArray();
        if (changes.Length is 0 or > MostPlaces || !inquiry.MayTry(1)) return null;
        var parsing = changes.Where(change => gap.IsMendedBy(change) && !IsIdle(gap.Draft, change)).ToArray();
        if (parsing.Length > 1 && inquiry.MayTry(parsing.Length))
        {
            var statement = TextSpan.FromBounds(changes.Min(change => change.Span.Start), gap.Next.SpanStart);
            var reach = gap.Draft.Root.FindNode(statement).FirstAncestorOrSelf<StatementSyntax>()?.SpanStart;
            var span = TextSpan.FromBounds(reach ?? statement.Start, statement.End);
            parsing = parsing.Where(change =>
                !gap.Draft.With(change).Errors.Any(error => span.IntersectsWith(error.Location.SourceSpan))).ToArray();
        }
        return parsing.Length == 1 ? parsing[0] : null;
    }

    static IEnumerable<TextChange> Insertions(Gap gap)
    {
        var tokens = gap.Draft.Tokens;
        var places = new List<int>();
        for (int index = gap.Index - 1, braces = 0, depth = 0; index >= 0 && braces >= 0; index--)
        {
            var text = tokens[index].Text;
            if (braces == 0) places.Add(index);
            braces += text == "}" ? 1 : text == "{" ? -1 : 0;
            depth += text is ")" or "]" ? 1 : text is "(" or "[" ? -1 : 0;
            if (depth >= 0) continue;
            var close = text == "(" ? ")" : "]";
            if (AreBalanced(gap.Draft, text, close)) break;
            var changes = places.Where(place => tokens[place + 1].Text != close)
                .Select(place => Draft.Insert(tokens[place].Span.End, close));
            var end = gap.Previous.Span.End;
            var endsStatement = gap.EndsLine && !gap.IsMendedBy(Draft.Insert(end, close));
            return endsStatement ? changes.Append(Draft.Insert(end, close + ";")) : changes;
        }
        return Enumerable.Empty<TextChange>();
    }

    // After an operator, as in "2 * f(a) + g(b))", it may be an opening one that is missing.
    static IEnumerable<TextChange> Removals(Gap gap)
    {
        var outside = gap.Previous.Parent.AncestorsAndSelf().TakeWhile(node => node is not StatementSyntax);
        if (outside.Any(node => node is BinaryExpressionSyntax or ConditionalExpressionSyntax)) yield break;
        var tokens = gap.Draft.Tokens;
        for (var index = gap.Index; index > 0 && tokens[index].Text is not (";" or "{" or "}"); index--)
            if (tokens[index].Text == ")" && (index == gap.Index || tokens[index + 1].Text != ")"))
                yield return new TextChange(tokens[index].Span, "");
    }

    // Nobody means "(a) + b".
    static bool IsIdle(Draft draft, TextChange change) => change.NewText == ")" &&
        draft.With(change).Root.FindToken(change.Span.Start).Parent is ParenthesizedExpressionSyntax
        {
            Expression: IdentifierNameSyntax or LiteralExpressionSyntax or MemberAccessExpressionSyntax,
            Parent: ExpressionSyntax,
        };
}
