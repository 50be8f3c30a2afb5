namespace DSH.UnityBridge.Compiler;

static class Symbols
{
    public static string NamespaceOf(ISymbol symbol) =>
        symbol.ContainingNamespace is { IsGlobalNamespace: false } space ? space.ToDisplayString() : "";

    public static IEnumerable<ITypeSymbol> WithBases(ITypeSymbol type)
    {
        for (; type != null; type = type.BaseType) yield return type;
    }

    public static bool HasStatic(ITypeSymbol type, string name) => WithBases(type)
        .SelectMany(ancestor => ancestor.GetMembers(name))
        .Any(member =>
            member.DeclaredAccessibility == Accessibility.Public && (member.IsStatic || member is ITypeSymbol));

    public static bool IsKnown(ITypeSymbol type) => type switch
    {
        null or IErrorTypeSymbol => false,
        IArrayTypeSymbol array => IsKnown(array.ElementType),
        INamedTypeSymbol named => !named.IsAnonymousType && named.TypeArguments.All(IsKnown),
        _ => true,
    };

    /// <summary>The shortest name that means the type at a place.</summary>
    public static string NameAt(this Draft draft, SyntaxNode place, ITypeSymbol type) =>
        type.ToMinimalDisplayString(draft.Model, place.SpanStart);

    /// <summary>The types that an argument has in the overloads that could take it.</summary>
    public static IEnumerable<ITypeSymbol> ParameterTypes(this Draft draft, ArgumentSyntax argument) =>
        draft.Parameters(argument).Select(parameter =>
            parameter is { IsParams: true, Type: IArrayTypeSymbol array } ? array.ElementType : parameter.Type);

    public static IEnumerable<IParameterSymbol> Parameters(this Draft draft, ArgumentSyntax argument)
    {
        if (argument.Parent is not BaseArgumentListSyntax list) return Enumerable.Empty<IParameterSymbol>();
        var index = list.Arguments.IndexOf(argument);
        var name = argument.NameColon?.Name.Identifier.Text;
        return draft.Meanings(list.Parent)
            .Select(member => (member as IMethodSymbol)?.Parameters ?? (member as IPropertySymbol)?.Parameters)
            .Where(parameters => parameters != null)
            .Select(parameters => parameters.Value.FirstOrDefault(parameter => name != null
                ? parameter.Name == name
                : parameter.Ordinal == index || parameter.IsParams && parameter.Ordinal < index))
            .Where(parameter => parameter != null);
    }
}
