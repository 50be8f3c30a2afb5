namespace DSH.UnityBridge.Compiler;

/// <summary>Slips that the parser's error and the tokens beside it name exactly, most from other languages.</summary>
static class Slips
{
    public static TextChange? At(Gap gap)
    {
        var (previous, next) = (gap.Previous, gap.Next);
        TextChange Add(string mark) => Draft.Insert(previous.Span.End, mark);
        TextChange Replace(SyntaxToken token, string mark) => new(token.Span, mark);

        if (previous.Parent.FirstAncestorOrSelf<SwitchLabelSyntax>() is { ColonToken.IsMissing: true })
            return next.Text == ";" ? Replace(next, ":") : Add(":");
        if (EndsChainEarly(gap)) return Replace(previous, "");
        return gap.Error.Id switch
        {
            "CS1526" when previous.Text != "new" => Add("()"),
            "CS0230" => Draft.Insert(previous.SpanStart, "var "),
            "CS1597" => Replace(next, ""),
            "CS1515" when next.Text is ":" or "of" => Replace(next, " in "),
            "CS1514" when next.Text == ";" && previous.Parent.FirstAncestorOrSelf<MemberDeclarationSyntax>()
                is TypeDeclarationSyntax && gap.AfterNext.Text != "{" => Replace(next, " { }"),
            "CS8641" when previous.Text == ";" && previous.GetPreviousToken().Text == "}" => Replace(previous, ""),
            "CS1003" when next.Text == "(" && Problems.MessageOf(gap.Error).Contains("'>'") => Add(">"),
            "CS1003" when IsDeclaredInCall(gap) => Draft.Insert(previous.SpanStart, "out "),
            // On one line, as in "(1, 2, )", an argument may be what is missing.
            "CS1525" when previous.Text == "," && next.Text == ")" && gap.EndsLine => Replace(previous, ""),
            _ => WithSemicolons(gap),
        };
    }

    // As in "all.Where(IsBig);" above ".ToList();". Unless that is indented, its first word may be what is missing.
    static bool EndsChainEarly(Gap gap)
    {
        int ColumnOf(int at) => gap.Draft.Text.Lines.GetLinePosition(at).Character;
        return gap.Previous is { Text: ";", Parent: StatementSyntax statement } && gap.Next.Text == "." &&
            gap.EndsLine && ColumnOf(gap.Next.SpanStart) > ColumnOf(statement.SpanStart);
    }

    // As in "Raycast(ray, RaycastHit hit)".
    static bool IsDeclaredInCall(Gap gap) =>
        gap.Previous.Parent is IdentifierNameSyntax { Parent: ArgumentSyntax } type &&
        gap.Next.IsKind(SyntaxKind.IdentifierToken) &&
        (type.IsVar || gap.Draft.Meanings(type).FirstOrDefault() is ITypeSymbol);

    // As in "for (int i = 0, i < 3, i++)".
    static TextChange? WithSemicolons(Gap gap)
    {
        if (gap.Previous.Parent.FirstAncestorOrSelf<ForStatementSyntax>() is not { } loop) return null;
        var depth = 0;
        var marks = gap.Draft.Tokens.SkipWhile(token => token.SpanStart <= loop.OpenParenToken.SpanStart)
            .TakeWhile(token => (depth += token.Text is "(" or "[" ? 1 : token.Text is ")" or "]" ? -1 : 0) >= 0)
            .Where(token => depth == 0 && token.Text is "," or ";").ToArray();
        if (marks.Length != 2 || marks.All(mark => mark.Text == ";")) return null;
        var between = gap.Draft.Text.ToString(TextSpan.FromBounds(marks[0].Span.End, marks[1].SpanStart));
        return new TextChange(TextSpan.FromBounds(marks[0].SpanStart, marks[1].Span.End), $";{between};");
    }
}
