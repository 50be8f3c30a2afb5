namespace DSH.UnityBridge.Compiler;

/// <summary>"transform.position.x = 1" would change a copy, so the copy is stored back.</summary>
static class StructCopies
{
    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        foreach (var (error, node) in draft.Find("CS1612"))
            if (node.Parent is MemberAccessExpressionSyntax { Parent: var change } field && field.Expression == node &&
                change is AssignmentExpressionSyntax or PostfixUnaryExpressionSyntax &&
                change.Parent is ExpressionStatementSyntax statement &&
                draft.Meanings(node).FirstOrDefault() is IPropertySymbol { SetMethod: not null } &&
                !node.DescendantNodes().Any(part => Acts(draft, part)) &&
                inquiry.Written(node.Span) is var property && !property.Contains('\n'))
                inquiry.Add(Rank.Statement, error.Id, "Changed a copy of the struct and stored it back",
                    new TextChange(node.Span, $"{{ var copy__ = {property}; copy__"),
                    Draft.Insert(statement.Span.End, $" {property} = copy__; }}"));
    }

    // The property is named twice afterwards, so reading it must do nothing else.
    static bool Acts(Draft draft, SyntaxNode part) =>
        part is AssignmentExpressionSyntax or PostfixUnaryExpressionSyntax or PrefixUnaryExpressionSyntax or
            BaseObjectCreationExpressionSyntax or AwaitExpressionSyntax ||
        part is InvocationExpressionSyntax call &&
        draft.Meanings(call).FirstOrDefault()?.Name is not ("GetComponent" or "Find" or "GetChild");
}
