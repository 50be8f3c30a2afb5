using System.Runtime.CompilerServices;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>A string in code that Unity or reflection takes as the name of a member or a type.</summary>
/// <param name="Name">Null where it is computed as the game runs.</param>
/// <param name="On">The type that is asked, where the code shows it.</param>
sealed record NamedCall(Place Place, Naming Naming, string Name, ITypeSymbol On)
{
    public int MostArguments { get; init; }

    /// <summary>What its nameof means. The compiler keeps the call in step with these, but not with others of that name.</summary>
    public ISymbol[] Follows { get; init; }

    public IEnumerable<Link> LinksIn(CodeView code)
    {
        var on = On is { ContainingAssembly: { } home } ? code.TypeNamed(On.FullName(), home.Name) : null;
        return Naming switch
        {
            Naming.Type => code.Types.Where(type => type.Name == Name || type.FullName() == Name.Split(',')[0]).Select(type => new Link(Place, type)),
            Naming.Message => Among(code.Receivers(Name), code.MembersOf(on, Name)),
            // The object may be of a subclass.
            Naming.OwnMethod => Among(code.MembersOf(on, Name).Concat(Everywhere(code, Name, on)).Where(IsCallable), code.MembersOf(on, Name)),
            Naming.Reflected => Among(on == null ? Everywhere(code, Name, null) : code.MembersOf(on, Name), code.MembersOf(on, Name)),
            _ => Name.Split('.').SelectMany(part => Among(Everywhere(code, part, null).OfType<IFieldSymbol>().Where(code.Serialization.IsSaved),
                code.MembersOf(on, part)).Select(link => link with { Symbol = Serialization.MemberOf((IFieldSymbol)link.Symbol) })),
        };
    }

    bool IsCallable(ISymbol member) => member is IMethodSymbol { Parameters.Length: var count } && count <= MostArguments;

    static IEnumerable<ISymbol> Everywhere(CodeView code, string name, ITypeSymbol under) => code.Types
        .Where(type => (name.StartsWith('<') || type.MemberNames.Contains(name)) &&
            (under == null || code.Lineage(type).Any(each => each.Key() == under.Key())))
        .SelectMany(type => type.GetMembers(name));

    IEnumerable<Link> Among(IEnumerable<ISymbol> possible, IEnumerable<ISymbol> certain)
    {
        var keys = certain.Select(SymbolFacts.Key).ToHashSet();
        return possible.DistinctBy(SymbolFacts.Key).Select(symbol => new Link(Place, symbol) { IsByName = !keys.Contains(symbol.Key()) });
    }
}

enum Naming { Message, OwnMethod, Reflected, SavedField, Type }

static class NamedCalls
{
    static readonly Dictionary<string, Naming> Takers = new (Naming naming, string names)[]
    {
        (Naming.Message, "SendMessage SendMessageUpwards BroadcastMessage functionName"),
        (Naming.OwnMethod, "Invoke InvokeRepeating CancelInvoke IsInvoking StartCoroutine StopCoroutine ContextMenuItem"),
        (Naming.Reflected, "GetMethod GetField GetProperty GetEvent GetMember"),
        (Naming.SavedField, "FindProperty FindPropertyRelative"),
        (Naming.Type, "GetComponent GetType CreateInstance"),
    }.SelectMany(group => group.names.Split(' '), (group, name) => (name, group.naming)).ToDictionary(each => each.name, each => each.naming);

    // Where each file may pass a name. An entry goes with its tree.
    static readonly ConditionalWeakTable<SyntaxTree, (SimpleNameSyntax taker, ExpressionSyntax name)[]> Suspects = new();

    /// <summary>Those that hold one of the words, and those whose name is computed.</summary>
    public static NamedCall[] In(LiveAssembly[] assemblies, HashSet<string> words)
    {
        bool Holds(string name) => name == null || name.Split('.', ',', '+').Any(words.Contains);
        return assemblies.SelectMany(assembly => assembly.Trees.SelectMany(tree => Suspects.GetValue(tree, SuspectsIn)
                .Where(each => Holds(each.name is LiteralExpressionSyntax literal ? literal.Token.ValueText : NameOfIn(each.name)?.GetLastToken().ValueText))
                .Select(each => Bind(assembly.Compilation().GetSemanticModel(tree), each.taker, each.name))))
            .Where(call => call != null && Holds(call.Name)).ToArray();
    }

    static (SimpleNameSyntax, ExpressionSyntax)[] SuspectsIn(SyntaxTree tree) => Takers.Keys.SelectMany(tree.TokensOf)
        .Select(token => token.Parent).OfType<IdentifierNameSyntax>().Select(taker => (taker: (SimpleNameSyntax)taker, name: NameGivenTo(taker)))
        .Where(each => each.name is not (null or TypeOfExpressionSyntax or AnonymousFunctionExpressionSyntax) &&
            (each.name is not InvocationExpressionSyntax || each.taker.Identifier.Text != "StartCoroutine" || NameOfIn(each.name) != null))
        .ToArray();

    static ExpressionSyntax NameOfIn(ExpressionSyntax given) =>
        given is InvocationExpressionSyntax { Expression: IdentifierNameSyntax { Identifier.Text: "nameof" } } call
            ? call.ArgumentList.Arguments.FirstOrDefault()?.Expression
            : null;

    /// <summary>The initializer of a constant or of a read-only field, where that is what is passed.</summary>
    static (SemanticModel, ExpressionSyntax) Written(SemanticModel model, ExpressionSyntax given) =>
        model.GetSymbolInfo(given).Symbol is { } symbol &&
        symbol is IFieldSymbol { IsConst: true } or IFieldSymbol { IsReadOnly: true } or ILocalSymbol { IsConst: true } &&
        symbol.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax() is VariableDeclaratorSyntax { Initializer.Value: { } value } &&
        model.Compilation.ContainsSyntaxTree(value.SyntaxTree)
            ? (model.Compilation.GetSemanticModel(value.SyntaxTree), value)
            : (model, given);

    static ExpressionSyntax NameGivenTo(SimpleNameSyntax taker)
    {
        var whole = taker.Parent is MemberAccessExpressionSyntax or MemberBindingExpressionSyntax or QualifiedNameSyntax &&
            taker.Parent.Span.End == taker.Span.End
            ? taker.Parent
            : taker;
        return whole.Parent switch
        {
            AssignmentExpressionSyntax assignment when assignment.Left == whole => assignment.Right,
            AttributeSyntax { ArgumentList.Arguments: { Count: > 1 } arguments } => arguments[1].Expression,
            // Any other Invoke is a delegate's, and there are many.
            InvocationExpressionSyntax { ArgumentList.Arguments: var arguments } when taker.Identifier.Text != "Invoke" || arguments.Count == 2 =>
                (arguments.FirstOrDefault(each => each.NameColon?.Name.Identifier.Text is "methodName" or "name") ?? arguments.FirstOrDefault())?.Expression,
            _ => null,
        };
    }

    static NamedCall Bind(SemanticModel model, SimpleNameSyntax taker, ExpressionSyntax given)
    {
        var info = model.GetSymbolInfo(taker);
        var (word, owner) = (taker.Identifier.ValueText, (info.Symbol ?? info.CandidateSymbols.FirstOrDefault())?.ContainingType);
        var isKnown = owner is { TypeKind: not TypeKind.Delegate } && owner.FullName() is var name &&
            (name is "System.Type" or "System.Reflection.Assembly" || owner.ContainingNamespace.ToDisplayString() is "UnityEngine" or "UnityEditor") &&
            owner.Name != "MaterialEditor" && owner.Name != "ShaderGUI";
        if (!isKnown || model.GetTypeInfo(given).Type?.SpecialType != SpecialType.System_String) return null;
        var (home, written) = Written(model, given);
        var (constant, spelled) = (home.GetConstantValue(written).Value as string, NameOfIn(written) is { } inner ? home.GetSymbolInfo(inner) : default);
        return new NamedCall(taker.SyntaxTree.PlaceOf("string", given.SpanStart), Takers[word], constant, Asked(model, taker))
        {
            MostArguments = word.EndsWith("Coroutine", StringComparison.Ordinal) ? 1 : 0,
            Follows = spelled.CandidateSymbols.Append(spelled.Symbol).ToArray(),
        };
    }

    static ITypeSymbol Asked(SemanticModel model, SimpleNameSyntax taker)
    {
        var receiver = taker.Parent is MemberAccessExpressionSyntax access && access.Name == taker ? access.Expression
            : taker.Parent is MemberBindingExpressionSyntax ? taker.FirstAncestorOrSelf<ConditionalAccessExpressionSyntax>()?.Expression : null;
        var around = taker.FirstAncestorOrSelf<TypeDeclarationSyntax>() is { } declaration ? model.GetDeclaredSymbol(declaration) : null;
        return Takers[taker.Identifier.ValueText] switch
        {
            Naming.Reflected => receiver is TypeOfExpressionSyntax named ? model.GetTypeInfo(named.Type).Type : null,
            Naming.SavedField => around?.GetAttributes().Where(each => each.AttributeClass?.Name is "CustomEditor" or "CustomPropertyDrawer")
                .Select(each => each.ConstructorArguments.FirstOrDefault().Value as ITypeSymbol).FirstOrDefault(),
            _ when receiver == null || receiver is IdentifierNameSyntax { Identifier.Text: "gameObject" } => around,
            _ => model.GetTypeInfo(receiver).Type is var type && type is ITypeParameterSymbol open ? open.ConstraintTypes.FirstOrDefault() : type,
        };
    }
}
