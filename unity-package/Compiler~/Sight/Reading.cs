namespace DSH.UnityBridge.Compiler;

/// <summary>What the names of a script mean in one scope.</summary>
sealed class Reading
{
    readonly Dictionary<SyntaxNode, SymbolInfo> found = new();

    public Reading(Scope scope, SemanticModel model, SyntaxNode[] mentions = null)
    {
        (Scope, Model) = (scope, model);
        Mentions = mentions ?? model.SyntaxTree.GetRoot().DescendantNodes()
            .Where(node => node is SimpleNameSyntax { IsVar: false } or BaseObjectCreationExpressionSyntax or ConstructorInitializerSyntax
                or ElementAccessExpressionSyntax or ElementBindingExpressionSyntax)
            .OrderBy(node => (node.Span.End, node.Span.Length)).ToArray();
    }

    public Scope Scope { get; }
    public SemanticModel Model { get; }

    /// <summary>The places that use a type or a member. Each comes after those that its meaning depends on.</summary>
    public SyntaxNode[] Mentions { get; }

    public IEnumerable<SyntaxNode> Unsettled => Mentions.Where(mention => MeaningOf(mention) == null);

    public Reading In(Scope other) => other == Scope ? this : new Reading(other, other.Bind(Model.SyntaxTree), Mentions);

    /// <summary>Null where the script cannot use what it names. Behind Component.camera, a project may have a field of its own.</summary>
    public ISymbol MeaningOf(SyntaxNode mention) => InfoOf(mention).Symbol is { } symbol && !IsRemoved(symbol) ? Declared(symbol) : null;

    /// <summary>All that a place means, or might.</summary>
    public ISymbol[] RivalsAt(SyntaxNode mention)
    {
        var info = InfoOf(mention);
        var rivals = info.CandidateSymbols.Append(info.Symbol);
        // A name that clashes with an alias or a namespace has no candidates.
        if (mention is SimpleNameSyntax name && info.Symbol == null && name.GetFirstToken().GetPreviousToken().Text is not ("." or "::"))
            rivals = rivals.Concat(Scope.Global.GetMembers(name.Identifier.ValueText)
                .Where(each => each is not INamedTypeSymbol type || type.Arity == name.Arity && Code.IsPublic(type)));
        return rivals.Where(symbol => symbol != null).Select(Declared).Distinct(SymbolEqualityComparer.Default).ToArray();
    }

    /// <summary>Across scopes, which have symbols of their own. An event and its field count as one.</summary>
    public static bool AreSame(ISymbol one, ISymbol other) => other != null && (SymbolEqualityComparer.Default.Equals(one, other) || IdOf(one) == IdOf(other));

    static string IdOf(ISymbol symbol) => symbol is INamespaceSymbol ? symbol.ToDisplayString()
        : Api.OriginOf(symbol) == Origin.Script ? symbol.Name
        : symbol.ContainingAssembly.Name + symbol.GetDocumentationCommentId()?[1..];

    static ISymbol Declared(ISymbol symbol) => ((symbol as IMethodSymbol)?.ReducedFrom ?? symbol).OriginalDefinition;

    static bool IsRemoved(ISymbol symbol) => symbol is IPropertySymbol && symbol.GetAttributes()
        .Any(each => each is { AttributeClass.Name: nameof(ObsoleteAttribute), ConstructorArguments.Length: 2 } && each.ConstructorArguments[1].Value is true);

    SymbolInfo InfoOf(SyntaxNode mention) => found.TryGetValue(mention, out var info) ? info : found[mention] = Model.GetSymbolInfo(mention);
}
