using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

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

    /// <summary>Whether a finally block gives a variable its first value, and so cannot be made optional.</summary>
    public bool AssignsForLater(SyntaxNode block) => Model?.AnalyzeDataFlow(block).AlwaysAssigned.IsEmpty == false;

    public bool GivesValue(Function function)
    {
        if (function.Node is LambdaExpressionSyntax lambda)
            return Model?.GetSymbolInfo(lambda).Symbol is IMethodSymbol method
                ? !method.ReturnsVoid && (!method.IsAsync || method.ReturnType is INamedTypeSymbol { Arity: 1 })
                : !IsUsuallyAnAction(lambda);
        if (function.Returns == null)
            return function.Node is BasePropertyDeclarationSyntax or OperatorDeclarationSyntax or
                ConversionOperatorDeclarationSyntax || function.Node.IsKind(SyntaxKind.GetAccessorDeclaration);
        return function.IsAsync
            ? function.Returns.GetLastToken().IsKind(SyntaxKind.GreaterThanToken)
            : !function.Returns.GetLastToken().IsKind(SyntaxKind.VoidKeyword);
    }

    // Only where no overload could take the other kind of lambda.
    static bool IsUsuallyAnAction(LambdaExpressionSyntax lambda) =>
        lambda.Parent.IsKind(SyntaxKind.AddAssignmentExpression) ||
        lambda.Body is InvocationExpressionSyntax call && call.Expression.ToString() == "Debug.Log";

    static bool TakesTree(SymbolInfo called) =>
        called.Symbol is IMethodSymbol method && method.Parameters.Any(parameter => IsTree(parameter.Type));

    static bool IsTree(ITypeSymbol type) => type?.ContainingNamespace?.ToDisplayString() == "System.Linq.Expressions";
}
