namespace DSH.UnityBridge.Compiler;

/// <summary>A check costs about as much as one arithmetic statement, so a loop of one shares it among rounds.</summary>
sealed class TightLoop
{
    const int RoundsPerCheck = 4, MostChars = 200;

    readonly ILookup<string, Function> functions;
    readonly Edits tracking;

    public TightLoop(SyntaxNode root, Edits tracking)
    {
        this.tracking = tracking;
        functions = root.DescendantNodes().Select(Function.Of)
            .Where(function => function?.Name != null).ToLookup(function => function.Name);
    }

    /// <returns>The rounds to write before a loop's only statement, on its line; empty for other statements.</returns>
    public string RoundsBefore(ExpressionStatementSyntax statement)
    {
        var owner = statement.Parent is BlockSyntax { Statements.Count: 1 } block ? block.Parent : statement.Parent;
        var (condition, steps) = owner switch
        {
            ForStatementSyntax loop => (loop.Condition, loop.Incrementors),
            WhileStatementSyntax loop => (loop.Condition, default),
            _ => default,
        };
        var work = steps.Prepend(statement.Expression).ToArray();
        if (condition is not BinaryExpressionSyntax || !work.Append(condition).All(CanBeCopied)) return "";
        var round = string.Concat(work.Select(part => $"{part}; ")) + $"if ({condition}) {{ }} else break; ";
        return string.Concat(Enumerable.Repeat(round, RoundsPerCheck - 1));
    }

    // It adds no line, declares nothing, and needs neither guards nor tracking of its own.
    bool CanBeCopied(ExpressionSyntax part) => part.Span.Length <= MostChars && !tracking.Touch(part) &&
        part.GetLocation().GetLineSpan() is var lines && lines.StartLinePosition.Line == lines.EndLinePosition.Line &&
        part.DescendantNodesAndSelf().All(node => node
            is IdentifierNameSyntax or LiteralExpressionSyntax or PredefinedTypeSyntax or CastExpressionSyntax
            or BinaryExpressionSyntax or PrefixUnaryExpressionSyntax or PostfixUnaryExpressionSyntax
            or AssignmentExpressionSyntax or ParenthesizedExpressionSyntax or ConditionalExpressionSyntax
            or MemberAccessExpressionSyntax or ElementAccessExpressionSyntax or BracketedArgumentListSyntax
            or ArgumentSyntax or ArgumentListSyntax || node is InvocationExpressionSyntax call && IsArithmetic(call));

    // Other calls can be slow, and several of them would make a stop late.
    bool IsArithmetic(InvocationExpressionSyntax call) => Function.IsMaths(call) ||
        call.Expression is IdentifierNameSyntax { Identifier.Text: var name } &&
        functions.Contains(name) && functions[name].All(function => !function.MayRecurse);
}
