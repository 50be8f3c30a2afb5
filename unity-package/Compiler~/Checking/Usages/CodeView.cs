using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>The project's code as Unity looks into it by name: either the sources as they are, or what it last built.</summary>
sealed class CodeView
{
    readonly Dictionary<string, IAssemblySymbol> own;
    readonly Dictionary<(string name, string assembly), INamedTypeSymbol> named = new();
    readonly Dictionary<string, INamedTypeSymbol> scripts = new();
    readonly Dictionary<INamedTypeSymbol, INamedTypeSymbol[]> lineages = new(SymbolEqualityComparer.Default);
    readonly Func<string, INamedTypeSymbol> classOfGuid;
    INamedTypeSymbol[] types;

    public CodeView(IEnumerable<IAssemblySymbol> assemblies, Compilation[] compilations, Func<string, INamedTypeSymbol> classOfGuid)
    {
        (own, Compilations, this.classOfGuid) = (assemblies.ToDictionary(assembly => assembly.Name), compilations, classOfGuid);
        Serialization = new Serialization(this);
    }

    public Serialization Serialization { get; }

    public Compilation[] Compilations { get; }

    /// <summary>The project's own, nested ones too.</summary>
    public INamedTypeSymbol[] Types => types ??= own.Values.SelectMany(assembly => TypesIn(assembly.GlobalNamespace)).ToArray();

    static IEnumerable<INamedTypeSymbol> TypesIn(INamespaceOrTypeSymbol container) => container.GetTypeMembers()
        .Where(type => type.CanBeReferencedByName).SelectMany(type => TypesIn(type).Prepend(type))
        .Concat((container as INamespaceSymbol)?.GetNamespaceMembers().SelectMany(TypesIn) ?? Enumerable.Empty<INamedTypeSymbol>());

    public bool IsOwn(ISymbol symbol) => symbol.ContainingAssembly is { } assembly && own.ContainsKey(assembly.Name);

    public INamedTypeSymbol ClassOf(Pointer script) => script.Guid == null ? null
        : scripts.TryGetValue(script.Guid, out var known) ? known : scripts[script.Guid] = classOfGuid(script.Guid);

    /// <summary>The type and its bases, each with its private members, which another assembly's view of it lacks.</summary>
    public INamedTypeSymbol[] Lineage(ITypeSymbol type)
    {
        if (type is not INamedTypeSymbol first) return Array.Empty<INamedTypeSymbol>();
        if (lineages.TryGetValue(first, out var known)) return known;
        var whole = Whole(first);
        return lineages[first] = Lineage(whole.BaseType).Prepend(whole).ToArray();
    }

    public IEnumerable<ISymbol> MembersOf(ITypeSymbol type, string name) => Lineage(type).SelectMany(each => each.GetMembers(name));

    /// <summary>The methods that a message or an animation event of that name would call, were their script on the object.</summary>
    public IEnumerable<IMethodSymbol> Receivers(string name) => Types
        .Where(type => type.MemberNames.Contains(name) && type.Extends("MonoBehaviour"))
        .SelectMany(type => type.GetMembers(name).OfType<IMethodSymbol>()).Where(method => method.Parameters.Length <= 1);

    /// <param name="name">With its namespace, as reflection or Unity's files write it.</param>
    /// <param name="assembly">Null for any.</param>
    public INamedTypeSymbol TypeNamed(string name, string assembly)
    {
        if (named.TryGetValue((name, assembly), out var known)) return known;
        var plain = name.Split('[')[0].Replace('/', '+').Trim();
        return named[(name, assembly)] = assembly != null && own.TryGetValue(assembly, out var home) ? home.GetTypeByMetadataName(plain)
            : Compilations.Select(compilation => Whole(compilation.GetTypeByMetadataName(plain)))
                .FirstOrDefault(type => type != null && (assembly == null || !IsOwn(type)));
    }

    /// <param name="qualified">As in "Game.Player, Assembly-CSharp".</param>
    public INamedTypeSymbol TypeNamed(string qualified) => Regex.Match(qualified ?? "", @"^([^,\[]+)(?:\[.*\])?(?:, *([^,]+))?") is { Success: true } parts
        ? TypeNamed(parts.Groups[1].Value, parts.Groups[2].Success ? parts.Groups[2].Value : null)
        : null;

    /// <summary>The type whose [MovedFrom] claims the name.</summary>
    public INamedTypeSymbol MovedFrom(string name, string assembly) => Types.FirstOrDefault(type => type.Attributes("MovedFromAttribute").Any(moved =>
    {
        var given = moved.ConstructorArguments.Where(each => each.Value is not bool).Select(each => each.Value as string).Concat(new string[3]).ToArray();
        var space = type.ContainingNamespace.IsGlobalNamespace ? "" : type.ContainingNamespace.ToDisplayString();
        var former = $"{given[0] ?? space}.{given[2] ?? type.FullName()[space.Length..].TrimStart('.')}".TrimStart('.');
        return former.Replace('/', '+') == name.Split('[')[0].Replace('/', '+') && (given[1] ?? type.ContainingAssembly.Name) == assembly;
    }));

    INamedTypeSymbol Whole(INamedTypeSymbol type)
    {
        if (type?.ContainingAssembly == null || !own.TryGetValue(type.ContainingAssembly.Name, out var home) ||
            ReferenceEquals(home, type.ContainingAssembly) || home.GetTypeByMetadataName(type.FullName()) is not { } whole) return type;
        return type.Arity > 0 && !type.IsUnboundGenericType ? whole.Construct(type.TypeArguments.ToArray()) : whole;
    }
}

static class SymbolFacts
{
    static readonly SymbolDisplayFormat Format = new(
        typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypesAndNamespaces,
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes);

    /// <summary>The same in every assembly that sees the symbol.</summary>
    public static string Key(this ISymbol symbol) => $"{symbol.ContainingAssembly?.Name} {symbol.Declaration().GetDocumentationCommentId()}";

    public static ISymbol Declaration(this ISymbol symbol) => ((symbol as IMethodSymbol)?.ReducedFrom ?? symbol).OriginalDefinition;

    /// <summary>As reflection writes it.</summary>
    public static string FullName(this ISymbol symbol) =>
        symbol.ContainingType is { } outer ? $"{outer.FullName()}+{symbol.MetadataName}"
        : symbol.ContainingNamespace is { IsGlobalNamespace: false } space ? $"{space.FullName()}.{symbol.MetadataName}" : symbol.MetadataName;

    /// <summary>In a form that find_usages takes as a name.</summary>
    public static string Shown(this ISymbol symbol) => symbol switch
    {
        ITypeSymbol => symbol.ToDisplayString(Format),
        IMethodSymbol method => $"{method.ContainingType.Shown()}.{method.Name}({string.Join(", ", method.Parameters.Select(Shown))})",
        IParameterSymbol parameter => (parameter.RefKind == RefKind.None ? "" : parameter.RefKind.ToString().ToLowerInvariant() + " ") +
            parameter.Type.ToDisplayString(SymbolDisplayFormat.MinimallyQualifiedFormat),
        _ => $"{symbol.ContainingType.Shown()}.{symbol.Name}",
    };

    public static bool Extends(this ITypeSymbol type, string engineClass) =>
        type != null && (type.Name == engineClass && type.ContainingNamespace?.Name == "UnityEngine" || type.BaseType.Extends(engineClass));

    public static IEnumerable<AttributeData> Attributes(this ISymbol symbol, string name) =>
        symbol.GetAttributes().Where(attribute => attribute.AttributeClass?.Name == name);
}
