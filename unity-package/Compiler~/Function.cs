namespace DSH.UnityBridge.Compiler;

/// <summary>Anything with a body: a method, constructor, operator, accessor, local function or lambda.</summary>
sealed record Function(SyntaxNode Node, SyntaxNode Body, SyntaxTokenList Modifiers, string Name, TypeSyntax Returns)
{
    public static Function Of(SyntaxNode node)
    {
        var function = node switch
        {
            MethodDeclarationSyntax method => new Function(node, BodyOf(method.Body, method.ExpressionBody),
                method.Modifiers, method.Identifier.Text, method.ReturnType),
            LocalFunctionStatementSyntax local => new Function(node, BodyOf(local.Body, local.ExpressionBody),
                local.Modifiers, local.Identifier.Text, local.ReturnType),
            AnonymousFunctionExpressionSyntax lambda => new Function(node, lambda.Body, lambda.Modifiers, null, null),
            BaseMethodDeclarationSyntax special => Unnamed(node, special.Body, special.ExpressionBody),
            AccessorDeclarationSyntax accessor => Unnamed(node, accessor.Body, accessor.ExpressionBody),
            PropertyDeclarationSyntax property => Unnamed(node, null, property.ExpressionBody),
            IndexerDeclarationSyntax indexer => Unnamed(node, null, indexer.ExpressionBody),
            _ => null,
        };
        return function?.Body == null ? null : function;
    }

    public bool IsAsync => Modifiers.Any(SyntaxKind.AsyncKeyword);

    /// <summary>No interface or base class can lead to it.</summary>
    public bool IsReachedOnlyByName =>
        Node is LocalFunctionStatementSyntax || Name != null && Modifiers.Any(SyntaxKind.StaticKeyword);

    /// <summary>False for plain arithmetic, whose only way back to itself is through a function that checks.</summary>
    public bool MayRecurse => Name == null || Modifiers.Any(SyntaxKind.OverrideKeyword) ||
        Body.DescendantNodesAndSelf().Any(node => node is InvocationExpressionSyntax call
            ? !IsMaths(call)
            : CallsUnseen(node));

    static bool CallsUnseen(SyntaxNode node) => node
        is BaseObjectCreationExpressionSyntax or CommonForEachStatementSyntax or AwaitExpressionSyntax
        or UsingStatementSyntax or LocalDeclarationStatementSyntax { UsingKeyword.RawKind: not 0 }
        or InterpolationSyntax or QueryExpressionSyntax or PositionalPatternClauseSyntax
        or AssignmentExpressionSyntax { Left: TupleExpressionSyntax or DeclarationExpressionSyntax };

    // A script may have a Math class of its own.
    public static bool IsMaths(InvocationExpressionSyntax call) => call.Expression
        is MemberAccessExpressionSyntax { Expression: IdentifierNameSyntax { Identifier.Text: "Math" or "Mathf" } } &&
        call.FirstAncestorOrSelf<TypeDeclarationSyntax>()?.Identifier.Text is not ("Math" or "Mathf");

    static Function Unnamed(SyntaxNode node, BlockSyntax block, ArrowExpressionClauseSyntax arrow) =>
        new(node, BodyOf(block, arrow), default, null, null);

    static SyntaxNode BodyOf(BlockSyntax block, ArrowExpressionClauseSyntax arrow) =>
        (SyntaxNode)block ?? arrow?.Expression;
}
