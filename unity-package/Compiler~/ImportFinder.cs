namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Finds the namespaces that hold a type or an extension method that a script uses without importing.
/// </summary>
sealed class ImportFinder
{
    // Unity's cut-down copies of File, Directory, Application and Screen, for store apps and the device simulator.
    static readonly Dictionary<string, string> Imitators = new()
    {
        ["UnityEngine.Windows"] = "System.IO",
        ["UnityEngine.Device"] = "UnityEngine",
    };

    readonly ImportFinder narrower;
    readonly Lazy<ILookup<string, INamedTypeSymbol>> typesByName;
    readonly Lazy<ILookup<string, INamedTypeSymbol>> extendersByMember;

    /// <param name="narrower">Sees fewer types, which come first.</param>
    public ImportFinder(INamespaceSymbol global, ImportFinder narrower = null)
    {
        this.narrower = narrower;
        typesByName = new(() => PublicTypes(global).ToLookup(type => type.Name));
        extendersByMember = new(() => typesByName.Value.SelectMany(types => types)
            .Where(type => type.IsStatic && type.MightContainExtensionMethods)
            .SelectMany(type => type.MemberNames.Distinct().Select(name => (name, type)))
            .ToLookup(member => member.name, member => member.type));
    }

    public IEnumerable<string> TypeNames => typesByName.Value.Select(types => types.Key);

    public IEnumerable<INamedTypeSymbol> Named(string name) => typesByName.Value[name];

    public string[] For(Diagnostic error, SemanticModel model)
    {
        if (error.Location.SourceTree != model.SyntaxTree) return Array.Empty<string>();
        if (narrower?.For(error, model) is { Length: > 0 } preferred) return preferred;
        var node = model.SyntaxTree.GetRoot().FindNode(error.Location.SourceSpan, getInnermostNodeForTie: true);
        if (node.FirstAncestorOrSelf<UsingDirectiveSyntax>() != null) return Array.Empty<string>();
        var types = (error.Id, node) switch
        {
            ("CS0246" or "CS0103" or "CS0305" or "CS0308", SimpleNameSyntax name)
                when name is not GenericNameSyntax { IsUnboundGenericName: true } || error.Id != "CS0305" =>
                TypesNamed(name, error.Id == "CS0103"),
            // Unity's namespaces have thousands of internal types, which hide that a public one is not imported.
            ("CS0122", SimpleNameSyntax name) when IsHiddenType(name, model) => TypesNamed(name, false),
            ("CS1061", SimpleNameSyntax name) => Extenders(name.Identifier.Text, Receiver(name), model),
            ("CS1061", MemberBindingExpressionSyntax member) =>
                Extenders(member.Name.Identifier.Text, Receiver(member.Name), model),
            // A member or another extension method of the same name hides Linq's, as Count does on a list.
            ("CS1955" or "CS1501" or "CS7036" or "CS1929" or "CS0411", _)
                when node.Parent is MemberAccessExpressionSyntax call =>
                Extenders(call.Name.Identifier.Text, call.Expression, model).Where(type =>
                    type.Name == nameof(Enumerable) &&
                    model.LookupNamespacesAndTypes(node.SpanStart, name: type.Name).IsEmpty),
            ("CS1935", ExpressionSyntax source) => Extenders("Select", source, model),
            _ => Enumerable.Empty<INamedTypeSymbol>(),
        };
        var spaces = types.Select(type => type.ContainingNamespace.ToDisplayString()).Distinct().OrderBy(name => name)
            .ToArray();
        return spaces.Where(space => !Imitators.TryGetValue(space, out var original) || !spaces.Contains(original))
            .ToArray();
    }

    IEnumerable<INamedTypeSymbol> TypesNamed(SimpleNameSyntax name, bool isInExpression)
    {
        var text = name.Identifier.ValueText;
        if (name.Parent is AttributeSyntax)
            return typesByName.Value[text].Concat(typesByName.Value[text + "Attribute"])
                .Where(type => Symbols.WithBases(type).Any(ancestor => ancestor.Name == nameof(Attribute)));

        var types = typesByName.Value[text].Where(type => type.Arity == name.Arity);
        // Debug.Log can only be Unity's Debug, and a name that stands alone in an expression is no type at all.
        if (name.Parent is MemberAccessExpressionSyntax access && access.Expression == name)
            return types.Where(type => Symbols.HasStatic(type, access.Name.Identifier.ValueText));
        if (name.Parent is ObjectCreationExpressionSyntax) return types.Where(type => !type.IsStatic);
        return isInExpression ? Enumerable.Empty<INamedTypeSymbol>() : types;
    }

    static bool IsHiddenType(SimpleNameSyntax name, SemanticModel model) =>
        name.GetFirstToken().GetPreviousToken().Text != "." && model.GetSymbolInfo(name).CandidateSymbols
            .Any(symbol => symbol is INamedTypeSymbol { ContainingType: null } || name.Parent is AttributeSyntax);

    IEnumerable<INamedTypeSymbol> Extenders(string method, ExpressionSyntax receiver, SemanticModel model)
    {
        var receiverType = receiver == null ? null : model.GetTypeInfo(receiver).Type;
        return extendersByMember.Value[method].Where(type => receiverType != null && type.GetMembers(method)
            .OfType<IMethodSymbol>()
            .Any(candidate => candidate.DeclaredAccessibility == Accessibility.Public && candidate.IsExtensionMethod &&
                candidate.ReduceExtensionMethod(receiverType) != null));
    }

    public static ExpressionSyntax Receiver(SyntaxNode name) => name.Parent switch
    {
        MemberAccessExpressionSyntax access => access.Expression,
        MemberBindingExpressionSyntax => name.FirstAncestorOrSelf<ConditionalAccessExpressionSyntax>()?.Expression,
        _ => null,
    };

    static IEnumerable<INamedTypeSymbol> PublicTypes(INamespaceSymbol outer) => outer.GetNamespaceMembers()
        .SelectMany(inner => inner.GetTypeMembers()
            .Where(type => type.DeclaredAccessibility == Accessibility.Public)
            .Concat(PublicTypes(inner)));
}
