namespace DSH.UnityBridge.Compiler;

/// <summary>
/// What guards need to know that syntax does not say. Asking the model binds the script a second time, so without a
/// model these give the usual answer; where that is wrong, the guarded script does not compile.
/// </summary>
sealed record Meanings(SemanticModel Model = null)
{
    public bool IsExpressionTree(SyntaxNode node) => Model != null && node switch
    {
        LambdaExpressionSyntax lambda => IsTree(Model.GetTypeInfo(lambda).ConvertedType),
        QueryClauseSyntax clause => TakesTree(Model.GetQueryClauseInfo(clause).OperationInfo),
        SelectOrGroupClauseSyntax clause => TakesTree(Model.GetSymbolInfo(clause)),
        _ => false,
    };

    /// <summary>Whether the code after a finally block counts on it: to assign something, or never to end.</summary>
    public bool CannotBeSkipped(SyntaxNode block) => Model != null &&
        (!OnlySeemsToAssign(block) && (!Model.AnalyzeDataFlow(block).AlwaysAssigned.IsEmpty || !Model.AnalyzeControlFlow(block).EndPointIsReachable) ||
            block.FirstAncestorOrSelf<ConstructorDeclarationSyntax>()?.Parent is StructDeclarationSyntax);

    // A newer Roslyn takes an endless local function's call to assign everything.
    static bool OnlySeemsToAssign(SyntaxNode block) =>
        block.Ancestors().OfType<LocalFunctionStatementSyntax>()
            .Any(function => block.DescendantTokens().Any(token => token.Text == function.Identifier.Text)) &&
        !block.DescendantNodes().Any(node => node is AssignmentExpressionSyntax or ThrowStatementSyntax or ArgumentSyntax { RefKindKeyword.Text: "out" });

    public bool GivesValue(Function function)
    {
        if (function.Node is LambdaExpressionSyntax lambda)
            return Model?.GetSymbolInfo(lambda).Symbol is IMethodSymbol method
                ? GivesValue(method)
                : !IsUsuallyAnAction(lambda);
        if (Model?.GetDeclaredSymbol(function.Node) is IMethodSymbol declared) return GivesValue(declared);
        if (function.Returns == null)
            return function.Node is BasePropertyDeclarationSyntax or OperatorDeclarationSyntax or
                ConversionOperatorDeclarationSyntax || function.Node.IsKind(SyntaxKind.GetAccessorDeclaration);
        return function.IsAsync
            ? function.Returns.GetLastToken().IsKind(SyntaxKind.GreaterThanToken)
            : !function.Returns.GetLastToken().IsKind(SyntaxKind.VoidKeyword);
    }

    static bool GivesValue(IMethodSymbol method) =>
        !method.ReturnsVoid && (!method.IsAsync || method.ReturnType is INamedTypeSymbol { Arity: 1 });

    // Only where no overload could take the other kind of lambda.
    static bool IsUsuallyAnAction(LambdaExpressionSyntax lambda) =>
        lambda.Parent.IsKind(SyntaxKind.AddAssignmentExpression) ||
        lambda.Body is InvocationExpressionSyntax call && call.Expression.ToString() == "Debug.Log";

    static bool TakesTree(SymbolInfo called) =>
        called.Symbol is IMethodSymbol method && method.Parameters.Any(parameter => IsTree(parameter.Type));

    static bool IsTree(ITypeSymbol type) => type?.ContainingNamespace?.ToDisplayString() == "System.Linq.Expressions";
}
