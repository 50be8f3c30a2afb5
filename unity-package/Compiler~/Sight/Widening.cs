namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Lets a script that failed see more: what project code keeps to itself, and the assemblies that Assets/Editor does
/// not reference. No step changes the meaning of a name that had one before it.
/// </summary>
static class Widening
{
    const int MostClashes = 16;

    static readonly Func<Reading, Scope>[] Steps =
    {
        WithoutNamesakes, reading => Opened(reading, library => reading.Scope[library].IsGlobal),
        WithMissingAssemblies, WithoutNamesakes, reading => Opened(reading, _ => true), WithRaisedEvents,
    };

    public static Reading Of(Reading usual, Diagnostic[] errors)
    {
        var wide = Steps.Aggregate(usual, (narrow, step) => Keeping(narrow, narrow.In(step(narrow))));
        if (wide == usual) return usual;
        // A name that a using directive would mend was not meant for a hidden namesake which does not fit.
        var misfits = errors.Where(error => error.Location.SourceTree == usual.Model.SyntaxTree)
            .Select(error => (error, name: error.Location.SourceTree.GetRoot().FindNode(error.Location.SourceSpan, getInnermostNodeForTie: true)))
            .Where(each => each.name.Parent switch
            {
                MemberAccessExpressionSyntax access => access.Expression == each.name && wide.RivalsAt(access.Name).Length == 0,
                ObjectCreationExpressionSyntax creation => wide.MeaningOf(creation) == null,
                _ => false,
            } && usual.Scope.Imports.For(each.error, usual.Model).Length > 0);
        return wide.In(wide.Scope.Closing(misfits.Select(each => wide.MeaningOf(each.name)).OfType<ITypeSymbol>()));
    }

    // A type of Assets/Editor wins there over all that it references, and a referenced one over those that it does not.
    static Scope WithoutNamesakes(Reading reading)
    {
        var scope = reading.Scope;
        int RankOf(ISymbol symbol) =>
            scope.IsExtra(symbol) || symbol is INamespaceSymbol { ContainingAssembly.Name: Library.Bridge } ? 2
            : symbol is ITypeSymbol && scope.LibraryOf(symbol)?.Name == Library.EditorCode ? 0 : 1;
        var losers = reading.Unsettled.Select(reading.RivalsAt)
            .SelectMany(rivals => rivals.Where(rival => rivals.Any(other => RankOf(other) < RankOf(rival) &&
                (RankOf(rival) == 2 || other.ToDisplayString() == rival.ToDisplayString()))))
            .ToArray();
        var namespaces = losers.OfType<INamespaceSymbol>().SelectMany(space => space.ConstituentNamespaces).Select(scope.LibraryOf);
        return scope.Closing(losers).With(namespaces.Where(library => library != null), view => view with { IsGlobal = false });
    }

    static Scope Opened(Reading reading, Func<Library, bool> isWanted)
    {
        var names = NamesIn(reading);
        // Constructors and indexers have no name to look for.
        var owners = reading.Unsettled.Select(mention => mention switch
        {
            BaseObjectCreationExpressionSyntax => reading.Model.GetTypeInfo(mention).Type ?? reading.Model.GetTypeInfo(mention).ConvertedType,
            ElementAccessExpressionSyntax access => reading.Model.GetTypeInfo(access.Expression).Type,
            ConstructorInitializerSyntax => reading.Model.GetDeclaredSymbol(mention.Parent)?.ContainingType.BaseType,
            _ => null,
        }).SelectMany(Symbols.WithBases).Select(reading.Scope.LibraryOf).ToHashSet();
        return reading.Scope.With(
            reading.Scope.Libraries.Where(library => library.CanOpen && isWanted(library) &&
                (owners.Contains(library) || names.Length > 0 && library.Names.Hidden.Overlaps(names))),
            view => view with { Openness = Openness.All });
    }

    static Scope WithMissingAssemblies(Reading reading)
    {
        var names = NamesIn(reading);
        return reading.Scope.With(
            reading.Scope.Libraries.Where(library =>
                names.Length > 0 && !reading.Scope[library].IsGlobal && library.Name != Library.Bridge && library.Names.Reachable.Overlaps(names)),
            view => view with { IsGlobal = true });
    }

    // Only its own class may raise an event or read its listeners, which it does through the event's field.
    static Scope WithRaisedEvents(Reading reading) =>
        reading.Scope.Closing(reading.Unsettled.Where(mention => !IsInNameof(mention)).SelectMany(reading.RivalsAt).OfType<IEventSymbol>());

    static string[] NamesIn(Reading reading) => reading.Unsettled.OfType<SimpleNameSyntax>()
        .Select(name => name.Identifier.ValueText).Where(name => name != "nameof").Distinct().ToArray();

    static bool IsInNameof(SyntaxNode mention) =>
        mention.Ancestors().Any(node => node is InvocationExpressionSyntax { Expression: IdentifierNameSyntax { Identifier.Text: "nameof" } });

    /// <summary>Closes what has taken a name from something else, or else gives the step up.</summary>
    static Reading Keeping(Reading narrow, Reading wide)
    {
        if (wide == narrow) return narrow;
        wide = wide.In(wide.Scope.Closing(OverriddenIn(narrow)));
        for (var clashes = 0; clashes < MostClashes; clashes++)
        {
            var changed = narrow.Mentions.FirstOrDefault(mention => narrow.MeaningOf(mention) is { } meant && !Reading.AreSame(meant, wide.MeaningOf(mention)));
            if (changed == null) return wide;
            var next = wide.In(wide.Scope.Closing(wide.RivalsAt(changed).Where(rival => !Reading.AreSame(narrow.MeaningOf(changed), rival))));
            if (next == wide) break;
            wide = next;
        }
        return narrow;
    }

    // An override must repeat the access of what it overrides.
    static IEnumerable<ISymbol> OverriddenIn(Reading reading) => reading.Model.SyntaxTree.GetRoot()
        .DescendantNodes(node => node is not BlockSyntax).OfType<MemberDeclarationSyntax>()
        .Where(member => member.Modifiers.Any(SyntaxKind.OverrideKeyword))
        .SelectMany(member => reading.Model.GetDeclaredSymbol(member) switch
        {
            IMethodSymbol method => new[] { method.OverriddenMethod },
            IPropertySymbol property => new[] { property.GetMethod?.OverriddenMethod, property.SetMethod?.OverriddenMethod },
            _ => Array.Empty<IMethodSymbol>(),
        })
        .Where(overridden => overridden != null && !Code.IsPublic(overridden));
}
