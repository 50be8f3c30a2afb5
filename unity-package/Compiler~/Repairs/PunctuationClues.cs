namespace DSH.UnityBridge.Compiler;

/// <summary>Asks the parser, error by error, which one mark lets it go on.</summary>
static class PunctuationClues
{
    const int MostMarks = 300, MostParsedChars = 4_000_000;

    public static void Find(Inquiry inquiry)
    {
        for (var left = Math.Min(MostMarks, MostParsedChars / (inquiry.Draft.Text.Length + 1)); left > 0; left--)
        {
            var draft = inquiry.Draft;
            if (draft.SyntaxError is not { } error) return;
            var index = Array.FindIndex(draft.Tokens, token => token.SpanStart >= error.Location.SourceSpan.Start);
            if (index < 1) return;
            var gap = new Gap(draft, error, index);
            var found = Marks(inquiry, gap).Where(gap.IsMendedBy).Select(mark => (TextChange?)mark).FirstOrDefault() ??
                Brackets.Mend(inquiry, gap);
            if (found is not { } change || Misreadings.IsCausedBy(gap, change)) return;
            if (!EndsLastExpression(gap, change)) inquiry.Punctuate(error.Id, change);
            inquiry.Draft = draft.With(change);
        }
    }

    static IEnumerable<TextChange> Marks(Inquiry inquiry, Gap gap)
    {
        var (previous, next) = (gap.Previous, gap.Next);
        TextChange Add(string mark) => Draft.Insert(previous.Span.End, mark);

        if (Slips.At(gap) is { } slip) yield return slip;
        // Newer Roslyns end a method at a local function that has an access modifier.
        if (gap.Error.Id == "CS1513" && SyntaxFacts.IsAccessibilityModifier(next.Kind()) && Brackets.AreBalanced(gap.Draft, "{", "}"))
            yield return new TextChange(next.Span, "");
        var list = previous.Parent.AncestorsAndSelf().FirstOrDefault(node => node.GetLastToken(true) != previous &&
            node is InitializerExpressionSyntax or AnonymousObjectCreationExpressionSyntax or EnumDeclarationSyntax or
                SwitchExpressionSyntax or BaseArgumentListSyntax or ParameterListSyntax or StatementSyntax);
        var isList = list is not (null or StatementSyntax);
        var isInBraces = isList && list is not (BaseArgumentListSyntax or ParameterListSyntax);
        if (isInBraces && next.Text == ";" && Brackets.AreBalanced(gap.Draft, "{", "}"))
            yield return new TextChange(next.Span, ",");
        if (isList && WantsComma(gap, list, isInBraces)) yield return Add(",");
        // An arm such as "< 5 =>" reads as the rest of the value above it.
        if (list is SwitchExpressionSyntax && next.Text == "=>" &&
            gap.LineStart is { Text: "<" or "<=" or ">" or ">=" or "(" or "-" } start)
            yield return Draft.Insert(start.GetPreviousToken().Span.End, ",");
        if (WantsSemicolon(gap) || !isList && inquiry.MayTry(1) && PartsTwoStatements(gap)) yield return Add(";");
        if (!isList && next.Text == ":" && gap.AfterNext.Span.Length > 0 &&
            (gap with { Index = gap.Index + 1 }).EndsLine)
            yield return new TextChange(next.Span, ";");
        if (!isList && previous.Text == "," && gap.EndsLine && StartsStatement(gap))
            yield return new TextChange(previous.Span, ";");
    }

    // Elsewhere an operator may be what is missing, as in Debug.Log("Name: " name).
    static bool WantsComma(Gap gap, SyntaxNode list, bool isInBraces) =>
        list is ParameterListSyntax or EnumDeclarationSyntax ||
        isInBraces && (gap.EndsLine || gap.AfterNext.Text == "=") ||
        gap.Previous.IsKind(SyntaxKind.NumericLiteralToken) && gap.Next.IsKind(SyntaxKind.NumericLiteralToken) &&
        !isInBraces && !MayBeThousands(gap.Next) &&
        // The parser has read it as a comma already.
        !gap.Draft.Find("CS1501", "CS1729").Any(found => list.Parent.Span.Contains(found.node.Span));

    // As in "10 000".
    static bool MayBeThousands(SyntaxToken number) => number.Text.TakeWhile(char.IsDigit).Count() == 3;

    static bool WantsSemicolon(Gap gap)
    {
        if (gap.Previous.Text is ";" or "," or "{" or "return" && gap.Next.Text != "}") return false;
        var next = gap.Next;
        // A name alone is no statement: a dot or an operator is what is missing.
        if (next.IsKind(SyntaxKind.IdentifierToken) && gap.AfterNext.Text == ";" &&
            gap.Draft.IsWritten(gap.AfterNext.Span)) return false;
        var isKeyword = SyntaxFacts.IsKeywordKind(next.Kind()) || next.Text == "var";
        var isInForHeader = gap.Previous.Parent.FirstAncestorOrSelf<StatementSyntax>() is ForStatementSyntax loop &&
            (loop.FirstSemicolonToken.IsMissing || loop.SecondSemicolonToken.IsMissing);
        return next.Text == "}" || StartsStatement(gap) || isInForHeader || gap.EndsLine &&
            (isKeyword || next.IsKind(SyntaxKind.IdentifierToken) || next.Text is "[" or "(" || IsLast(gap));
    }

    static bool StartsStatement(Gap gap) =>
        gap.Next.Text is "return" or "var" or "if" or "for" or "foreach" or "while" or "break" ||
        SyntaxFacts.IsPredefinedType(gap.Next.Kind()) && gap.AfterNext.IsKind(SyntaxKind.IdentifierToken);

    // Within a line an operator may be what is missing, unless one side is no value that it could take.
    static bool PartsTwoStatements(Gap gap)
    {
        if (!gap.Next.IsKind(SyntaxKind.IdentifierToken) || gap.Previous.Parent is NameSyntax) return false;
        var parted = gap.Draft.With(Draft.Insert(gap.Previous.Span.End, ";"));
        SyntaxNode StatementAt(int at) => parted.Root.FindToken(at).Parent.FirstAncestorOrSelf<StatementSyntax>();
        bool IsVoid(SyntaxNode side) => side is ExpressionStatementSyntax call &&
            parted.TypeOf(call.Expression)?.SpecialType == SpecialType.System_Void;
        var second = StatementAt(gap.Next.SpanStart + 1);
        return IsVoid(StatementAt(gap.Previous.SpanStart)) || IsVoid(second) || second
            is ExpressionStatementSyntax { Expression: AssignmentExpressionSyntax }
            or LocalDeclarationStatementSyntax { Declaration.Type: NameSyntax, SemicolonToken.IsMissing: false };
    }

    // A snippet's types and members stand after the Run() that holds its statements.
    static bool IsLast(Gap gap)
    {
        var method = gap.Previous.Parent.FirstAncestorOrSelf<MethodDeclarationSyntax>();
        var scope = method == null || gap.Draft.IsWritten(method.Identifier.Span) ? gap.Draft.Root : method;
        return !gap.Draft.Tokens.Skip(gap.Index)
            .Any(token => token.SpanStart < scope.FullSpan.End && gap.Draft.IsWritten(token.Span));
    }

    // A snippet's last expression is its value and needs no semicolon, and a last declaration may be cut off.
    static bool EndsLastExpression(Gap gap, TextChange change) => change.NewText == ";" && IsLast(gap) &&
        gap.Previous.Parent.FirstAncestorOrSelf<StatementSyntax>() is not (ReturnStatementSyntax or
            ExpressionStatementSyntax { Parent: not BlockSyntax, Expression: InvocationExpressionSyntax });
}
