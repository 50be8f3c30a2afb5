namespace DSH.UnityBridge.Compiler;

/// <summary>Finds calls that lack their brackets or a keyword, and brackets after what is no method.</summary>
static class CallClues
{
    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        foreach (var (error, node) in draft.Find("CS1955")) DescribeNoMethod(inquiry, error, node);
        foreach (var (error, node) in draft.Find("CS0428", "CS0119", "CS0201", "CS0019", "CS1503", "CS8773"))
        foreach (var value in node is BinaryExpressionSyntax ? node.ChildNodes() : new[] { WithOwner(node) })
            DescribeUncalled(inquiry, error, value);
        foreach (var (error, node) in draft.Find("CS0119"))
            if (node.Parent is ArgumentSyntax argument && draft.Meanings(node).FirstOrDefault() is ITypeSymbol &&
                draft.ParameterTypes(argument).Any(type => type.ToDisplayString() == "System.Type"))
                inquiry.PunctuateIfBetter(error, new TextChange(node.Span, $"typeof({node})"));
        foreach (var (error, node) in draft.Find("CS1620"))
            if (node.Parent is ArgumentSyntax { RefKindKeyword.RawKind: 0 })
                inquiry.AddKeyword(error.Id, node.SpanStart,
                    Problems.MessageOf(error).Contains("'out'") ? "out" : "ref");
    }

    static void DescribeNoMethod(Inquiry inquiry, Diagnostic error, SyntaxNode name)
    {
        var draft = inquiry.Draft;
        var callee = WithOwner(name);
        if (callee.Parent is not InvocationExpressionSyntax call) return;
        if (draft.Meanings(name).FirstOrDefault() is not INamedTypeSymbol type)
        {
            if (call.ArgumentList.Arguments.Count == 0 && call.Parent is not ExpressionStatementSyntax)
                inquiry.Punctuate(error.Id, new TextChange(call.ArgumentList.Span, ""));
        }
        // As in "GetComponent<Light()".
        else if (call.GetFirstToken().GetPreviousToken().Parent is BinaryExpressionSyntax
            { OperatorToken.Text: "<" } less && IsUncalled(draft, less.Left))
            inquiry.Punctuate(error.Id, Draft.Insert(callee.Span.End, ">"));
        else if (type is { IsStatic: false, IsAbstract: false, TypeKind: not TypeKind.Enum } &&
            NeedsOnlyNew(type, call))
            inquiry.AddKeyword(error.Id, call.SpanStart, "new");
    }

    // A component that is made with "new" is dead, and an exception that nothing takes lacks its "throw" too.
    static bool NeedsOnlyNew(ITypeSymbol type, SyntaxNode call) => Symbols.WithBases(type).All(ancestor =>
        ancestor.ToDisplayString() switch
        {
            "UnityEngine.Component" => false,
            "System.Exception" => call.Parent is not ExpressionStatementSyntax,
            _ => true,
        });

    // As in "GetComponent<Light>.range", where only a value can stand. A "var" could hold the method itself.
    static void DescribeUncalled(Inquiry inquiry, Diagnostic error, SyntaxNode value)
    {
        if (IsUncalled(inquiry.Draft, value) && (error.Id != "CS8773" || value.Parent is not EqualsValueClauseSyntax))
            inquiry.PunctuateIfBetter(error, Draft.Insert(value.Span.End, "()"));
    }

    static bool IsUncalled(Draft draft, SyntaxNode value) =>
        value is SimpleNameSyntax or MemberAccessExpressionSyntax &&
        draft.Model.GetMemberGroup(value).OfType<IMethodSymbol>().Any();

    static SyntaxNode WithOwner(SyntaxNode name) =>
        name.Parent is MemberAccessExpressionSyntax access && access.Name == name ? access : name;
}
