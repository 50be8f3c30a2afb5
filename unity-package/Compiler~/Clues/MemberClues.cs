namespace DSH.UnityBridge.Compiler;

/// <summary>Describes members that are used in a way that C# or Unity has ruled out.</summary>
static class MemberClues
{
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        foreach (var (error, node) in draft.Find("CS0619")) DescribeObsolete(inquiry, error, node);
        foreach (var (error, node) in draft.Find("CS1612")) DescribeCopy(inquiry, error, node);
    }

    static void DescribeObsolete(Inquiry inquiry, Diagnostic error, SyntaxNode node)
    {
        var draft = inquiry.Draft;
        var whole = node is InvocationExpressionSyntax call ? call.Expression : node;
        var name = whole as SimpleNameSyntax ?? whole.ChildNodes().LastOrDefault() as SimpleNameSyntax;
        if (name == null || draft.Meanings(name).FirstOrDefault() is not { } symbol) return;
        var advice = symbol.GetAttributes().FirstOrDefault(each => each.AttributeClass?.Name == "ObsoleteAttribute")
            ?.ConstructorArguments.FirstOrDefault().Value as string;
        if (advice == null) return;
        inquiry.Add("obsolete", error.Id, new
        {
            advice,
            name = draft.Place(name.Identifier.Span),
            start = draft.Place(whole.SpanStart),
            @namespace = Symbols.NamespaceOf(symbol),
            symbol = symbol is ITypeSymbol ? "type" : symbol is IMethodSymbol ? "method" : "value",
            isStatic = symbol.IsStatic,
        });
    }

    // As in "transform.position.x = 1". The property is named twice afterwards, so reading it must do nothing else.
    static void DescribeCopy(Inquiry inquiry, Diagnostic error, SyntaxNode node)
    {
        var draft = inquiry.Draft;
        bool Acts(SyntaxNode part) => part is AssignmentExpressionSyntax or PostfixUnaryExpressionSyntax or
            PrefixUnaryExpressionSyntax or BaseObjectCreationExpressionSyntax or AwaitExpressionSyntax ||
            part is InvocationExpressionSyntax call &&
            draft.Meanings(call).FirstOrDefault()?.Name is not ("GetComponent" or "Find" or "GetChild");
        if (node.Parent is MemberAccessExpressionSyntax { Parent: var change } field && field.Expression == node &&
            change is AssignmentExpressionSyntax or PostfixUnaryExpressionSyntax &&
            change.Parent is ExpressionStatementSyntax statement && !node.DescendantNodes().Any(Acts) &&
            draft.Meanings(node).FirstOrDefault() is IPropertySymbol { SetMethod: not null })
            inquiry.Add("structCopy", error.Id,
                new { property = draft.Place(node.Span), end = draft.Place(statement.Span.End) });
    }
}
