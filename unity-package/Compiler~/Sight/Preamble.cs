namespace DSH.UnityBridge.Compiler;

/// <summary>The directives that a script gets without writing them. They give way to its own, and to the project's names.</summary>
sealed record Preamble(CompilationUnitSyntax Root, Scope Scope)
{
    const string Unity = "UnityEngine";

    // Importing both System and UnityEngine makes these ambiguous.
    static readonly string[] UnityNames = { "Object", "Random" };

    string[] Imports { get; init; } = { "System", "System.Collections.Generic", "System.Linq", Unity, "UnityEditor" };

    string UsualHome { get; init; } = Unity;

    IEnumerable<string> OwnImports => Root.Usings
        .Where(directive => directive.Alias == null && directive.StaticKeyword.RawKind == 0)
        .Select(directive => directive.Name.ToString().Replace("global::", ""));

    public string Usings => string.Concat(Imports.Select(name => $"using {name}; ")
        .Concat(UnityNames.Where(NeedsAlias).Select(name => $"using {name} = {HomeOf(name)}.{name}; ")));

    /// <summary>Of the assemblies that the script asks for by name.</summary>
    public string[] Aliases { get; } = Root.DescendantNodes()
        .Select(node => (node as AliasQualifiedNameSyntax)?.Alias.Identifier.ValueText ?? (node as ExternAliasDirectiveSyntax)?.Identifier.ValueText)
        .Where(alias => alias != null && Scope.Aliases.Contains(alias)).ToArray();

    /// <param name="wrapperUses">An alias, or null.</param>
    public string Externs(string wrapperUses) => string.Concat(Aliases.Append(wrapperUses).Where(alias => alias != null)
        .Except(Root.Externs.Select(directive => directive.Identifier.ValueText))
        .Except(Root.Usings.Select(directive => directive.Alias?.Name.Identifier.ValueText))
        .Select(alias => $"extern alias @{alias}; "));

    /// <summary>This without one import, for each that has a namesake of something which the script or the project brought in.</summary>
    public IEnumerable<Preamble> GivingWay(Reading reading, IEnumerable<Diagnostic> errors)
    {
        bool IsOurs(ISymbol symbol) => Imports.Except(OwnImports).Contains(Symbols.NamespaceOf(symbol)) && Api.OriginOf(symbol) != Origin.Project;
        var clashes = errors.Where(error => error.Id is "CS0104" or "CS0121" or "CS0229").Select(error => error.Location.SourceSpan).ToArray();
        return reading.Mentions.Where(mention => clashes.Any(span => span.Contains(mention.Span))).Select(reading.RivalsAt)
            .Where(rivals => !rivals.All(IsOurs)).SelectMany(rivals => rivals.Where(IsOurs)).Select(Symbols.NamespaceOf).Distinct()
            .Select(import => this with { Imports = Imports.Where(other => other != import).ToArray() })
            .Concat(MayMeanSystems(reading) ? new[] { this with { UsualHome = "System" } } : Array.Empty<Preamble>());
    }

    bool MayMeanSystems(Reading reading) => UsualHome == Unity && OwnImports.Contains("System") && !OwnImports.Contains(Unity) &&
        reading.Mentions.OfType<IdentifierNameSyntax>().Any(name => UnityNames.Contains(name.Identifier.Text));

    bool NeedsAlias(string name) => Imports.Contains(Unity) &&
        !Root.Usings.Any(directive => directive.Alias?.Name.Identifier.Text == name) &&
        !Root.Members.Any(member => name == ((member as BaseTypeDeclarationSyntax)?.Identifier.Text ??
            (member as DelegateDeclarationSyntax)?.Identifier.Text ?? (member as BaseNamespaceDeclarationSyntax)?.Name.GetFirstToken().Text)) &&
        !Scope.Global.GetMembers(name).Any(member => member is INamespaceSymbol || IsPlainType(member));

    string HomeOf(string name) => OwnImports.FirstOrDefault(import =>
        import.Split('.').Aggregate(Scope.Global, (outer, part) => outer?.GetMembers(part).OfType<INamespaceSymbol>().FirstOrDefault())
            ?.GetMembers(name).Any(member => IsPlainType(member) && Api.OriginOf(member) == Origin.Project) == true &&
        !OwnImports.Contains(Unity)) ?? UsualHome;

    static bool IsPlainType(ISymbol symbol) => symbol is INamedTypeSymbol { Arity: 0 } && Code.IsPublic(symbol);
}
