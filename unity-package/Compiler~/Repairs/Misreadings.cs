namespace DSH.UnityBridge.Compiler;

/// <summary>Marks that would let the parser go on, but make the code do something else than it shows.</summary>
static class Misreadings
{
    public static bool IsCausedBy(Gap gap, TextChange change) => change.NewText switch
    {
        ";" => LacksBody(gap.Previous) || LeavesItsBody(gap) || CutsValue(gap),
        "," => HasSignReadAsOperator(gap) || !gap.EndsLine && gap.Next.Text.StartsWith('.'),
        _ => false,
    };

    // As in Python's "if (a):". With a semicolon, what follows would always run.
    static bool LacksBody(SyntaxToken previous) => previous.Text == "else" ||
        previous is { Text: ")", Parent: StatementSyntax and not DoStatementSyntax };

    // Two statements that stand under one "if" or loop lack their braces too.
    static bool LeavesItsBody(Gap gap) =>
        gap.Previous.Parent.FirstAncestorOrSelf<StatementSyntax>() is ExpressionStatementSyntax
        { Parent: not (BlockSyntax or SwitchSectionSyntax or GlobalStatementSyntax or LabeledStatementSyntax) } body &&
        gap.Next.Text is not ("}" or "else" or ":") && body.Parent is not DoStatementSyntax &&
        gap.Draft.IsWritten(gap.Next.Span) && !IsLevelWith(gap, body.Parent);

    // As in "var s = a" above an indented "b.Trim();", where an operator may be what is missing.
    static bool CutsValue(Gap gap)
    {
        if (!gap.EndsLine || !gap.Next.IsKind(SyntaxKind.IdentifierToken) || gap.Next.Text == "var" ||
            gap.Previous.Parent.FirstAncestorOrSelf<StatementSyntax>() is not { } statement ||
            !gap.Draft.IsWritten(gap.Next.Span) || IsLevelWith(gap, statement) ||
            statement is ExpressionStatementSyntax { Expression: not AssignmentExpressionSyntax }) return false;
        var parted = gap.Draft.With(Draft.Insert(gap.Previous.Span.End, ";"));
        return parted.Root.FindToken(gap.Next.SpanStart + 1).Parent.FirstAncestorOrSelf<StatementSyntax>()
                is ExpressionStatementSyntax { Expression: InvocationExpressionSyntax call } &&
            parted.TypeOf(call)?.SpecialType != SpecialType.System_Void;
    }

    // In "(1 -2 3)" two commas are missing, and the parser notices one.
    static bool HasSignReadAsOperator(Gap gap) => gap.Previous.Parent.AncestorsAndSelf()
        .Where(node => node is BaseArgumentListSyntax or InitializerExpressionSyntax)
        .FirstOrDefault(list => list.GetLastToken(includeZeroWidth: true) != gap.Previous)?.ChildNodes()
        .Select(item => (item as ArgumentSyntax)?.Expression ?? item)
        .Any(item => item is BinaryExpressionSyntax { OperatorToken: { Text: "-" or "+" } sign } sum &&
            sum.Left.Span.End < sign.SpanStart && sign.Span.End == sum.Right.SpanStart) == true;

    /// <summary>Whether the next token starts a line that is indented no further than the node's.</summary>
    static bool IsLevelWith(Gap gap, SyntaxNode node)
    {
        int IndentAt(int at) => gap.Draft.Text.Lines.GetLineFromPosition(at).ToString()
            .TakeWhile(char.IsWhiteSpace).Count();
        return gap.EndsLine && IndentAt(gap.Next.SpanStart) <= IndentAt(node.SpanStart);
    }
}
