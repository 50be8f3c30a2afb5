using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>What a name means: one type, or one member with its overloads, and all that must be renamed with it.</summary>
sealed class Subject
{
    const int MostCandidates = 12, MostOthers = 3;

    readonly CodeView code;
    readonly Dictionary<string, ISymbol> family = new();

    Subject(CodeView code, ISymbol[] symbols)
    {
        (this.code, Symbols) = (code, symbols);
        foreach (var symbol in symbols) family[symbol.Key()] = symbol;
        if (!IsType) AddRelatives();
    }

    public ISymbol[] Symbols { get; }

    /// <summary>What else the name could have meant.</summary>
    public string[] Others { get; private set; }

    public string Name => Symbols[0].Name;
    public bool IsType => Symbols[0] is ITypeSymbol;

    /// <summary>With overrides, what they override, interface members and their implementations.</summary>
    public IEnumerable<ISymbol> Family => family.Values;

    public bool Is(ISymbol symbol) => symbol?.Name == Name && family.ContainsKey(symbol.Key());

    /// <param name="given">As in "Player", "Game.Player.Jump", "Hit(int)" or "Core::Health".</param>
    public static Subject Named(string given, CodeView code)
    {
        var parts = Regex.Match(given.Trim(), @"^(?:([^:]+)::)?([^()]*)(?:\((.*)\))?$").Groups;
        var (assembly, path) = (parts[1].Value, Plain(parts[2].Value));
        if (path == "" || path.EndsWith('.')) throw new Refusal("invalid_param", "'name' must be a type or a member, such as Player or Player.Jump.");
        ISymbol[] Within(IEnumerable<INamedTypeSymbol> types) => Matches(path, types.ToArray(), code)
            .Where(symbol => assembly is "" or "global" || symbol.ContainingAssembly.Name == assembly).DistinctBy(SymbolFacts.Key).ToArray();

        var named = Within(code.Types) is { Length: > 0 } own ? own : Within(LibraryTypes(path, code));
        if (named.Length == 0) throw Unknown(given, path, code);
        var found = named.Where(symbol => !parts[3].Success || symbol is IMethodSymbol method && HasParameters(method, parts[3].Value)).ToArray();
        if (found.Length == 0) throw new Refusal("not_found", $"No overload matches '{given}'. Candidates: {Listed(named)}.");

        string Holder(ISymbol symbol) => (symbol is ITypeSymbol ? symbol : symbol.ContainingType).Key();
        var exact = found.Where(symbol => Plain(symbol.Shown().Split('(')[0]) == path).ToArray();
        if (exact.Length > 1 && exact.Where(symbol => ArityOf(symbol.Shown()) == ArityOf(given)).ToArray() is { Length: > 0 } sameArity) exact = sameArity;
        var meant = new[] { exact, found.Where(symbol => symbol is ITypeSymbol).ToArray(), found }.First(some => some.Length > 0);
        var subject = new Subject(code, meant.GroupBy(Holder).First().ToArray());
        if (!meant.All(subject.Is)) throw new Refusal("ambiguous_target", $"'{given}' has {meant.Length} meanings. Pass one of: {Listed(meant)}.");
        subject.Others = found.Where(symbol => !subject.Is(symbol)).Take(MostOthers).Select(SymbolFacts.Shown).ToArray();
        return subject;
    }

    static string Plain(string name) => Regex.Replace(name, @"<(?>[^<>]|(?<in><)|(?<-in>>))*>|`\d+|[@\s]", "").Replace('+', '.').Replace('/', '.');

    static string ArityOf(string name) => Regex.Replace(name.Split('(')[0], "[^<,]", "");

    static bool HasParameters(IMethodSymbol method, string given)
    {
        static string Bare(string types) => Regex.Replace(types, @"\w+\.|(?<=[\w>\]?])\s+\w+\s*(?=,|$)(?<!\b(ref|out|in)\s+\w+\s*)|\s", "");
        return Bare(string.Join(",", method.Parameters.Select(SymbolFacts.Shown))) == Bare(given) ||
            string.Join(",", method.Parameters.Select(each => each.Type.Name)) == Bare(given);
    }

    static IEnumerable<ISymbol> Matches(string path, INamedTypeSymbol[] types, CodeView code)
    {
        var dot = path.LastIndexOf('.');
        var (name, holder) = (path[(dot + 1)..], path[..Math.Max(dot, 0)]);
        IEnumerable<INamedTypeSymbol> Called(string end) => types
            .Where(type => end.EndsWith(type.Name, StringComparison.Ordinal) && $".{Plain(type.FullName())}".EndsWith("." + end, StringComparison.Ordinal));
        var members = holder == ""
            ? types.Where(type => code.IsOwn(type) && type.MemberNames.Contains(name)).SelectMany(type => type.GetMembers(name))
            : Called(holder).SelectMany(type => code.Lineage(type).Concat(type.AllInterfaces).Select(each => each.GetMembers(name))
                .FirstOrDefault(declared => declared.Length > 0) is { IsDefault: false } nearest ? nearest : Enumerable.Empty<ISymbol>());
        var found = Called(path).Concat(members).Select(SymbolFacts.Declaration).ToArray();
        return found.Length > 0 ? found : Called(path + "Attribute");
    }

    static IEnumerable<INamedTypeSymbol> LibraryTypes(string path, CodeView code)
    {
        var names = path.Split('.').TakeLast(2).ToArray();
        IEnumerable<INamedTypeSymbol> In(INamespaceSymbol space) => names.Append(names[^1] + "Attribute").SelectMany(name => space.GetTypeMembers(name))
            .Where(type => type.DeclaredAccessibility == Accessibility.Public).Concat(space.GetNamespaceMembers().SelectMany(In));
        return code.Compilations.SelectMany(compilation => compilation.SourceModule.ReferencedAssemblySymbols).DistinctBy(assembly => assembly.Name)
            .Where(assembly => !code.IsOwn(assembly.GlobalNamespace)).SelectMany(assembly => In(assembly.GlobalNamespace));
    }

    static Refusal Unknown(string given, string path, CodeView code)
    {
        var parts = path.Split('.');
        var holders = parts.Length > 1 ? code.Types.Where(type => type.Name == parts[^2]).ToArray() : Array.Empty<INamedTypeSymbol>();
        var names = (holders.Length > 0 ? holders : code.Types).SelectMany(type => type.MemberNames.Where(SyntaxFacts.IsValidIdentifier)
            .Select(name => (name, type)).Append((name: type.Name, type))).ToLookup(each => each.name, each => each.type);
        var near = NearNames.Find(parts[^1], names.Select(each => each.Key))
            .SelectMany(name => names[name].Select(type => type.Name == name ? type.Shown() : $"{type.Shown()}.{name}")).Take(MostCandidates).ToArray();
        return new Refusal("not_found", $"The code has no type or member '{given}'. " +
            (near.Length > 0 ? $"Candidates: {string.Join("; ", near)}." : "Code under an inactive #if, or for another platform, is not seen."));
    }

    static string Listed(ISymbol[] symbols)
    {
        var shown = symbols.ToLookup(SymbolFacts.Shown);
        return string.Join("; ", shown.SelectMany(same => same.Select(each => same.Count() > 1 ? $"{each.ContainingAssembly.Name}::{same.Key}" : same.Key))
            .Take(MostCandidates)) + (symbols.Length > MostCandidates ? $"; and {symbols.Length - MostCandidates} more" : "");
    }

    // A library's member joins nothing, or each Dispose would be a relative of all others.
    void AddRelatives()
    {
        var holders = code.Types.Where(type => type.MemberNames.Contains(Name)).ToArray();
        var hasContract = holders.Append(Symbols[0].ContainingType).Any(type => type.TypeKind == TypeKind.Interface);
        var mayBeOverridden = hasContract || Symbols.Any(each => each.IsVirtual || each.IsAbstract || each.IsOverride);
        var overrides = holders.Where(_ => mayBeOverridden).SelectMany(type => type.GetMembers(Name)).Select(member => (member, above: Overridden(member)));
        var implementations = code.Types.Where(_ => hasContract).SelectMany(type => type.AllInterfaces.SelectMany(contract => contract.GetMembers(Name))
            .Select(promised => (member: type.FindImplementationForInterfaceMember(promised), above: promised)));
        var pairs = overrides.Concat(implementations).Where(pair => pair.member != null && pair.above != null && (code.IsOwn(pair.above) || Is(pair.above)))
            .Select(pair => new[] { pair.member, pair.above }.Select(each => (key: each.Key(), symbol: InSource(each))).ToArray()).ToList();
        while (pairs.FindAll(pair => pair.Any(each => family.ContainsKey(each.key))) is { Count: > 0 } joined)
        {
            foreach (var (key, symbol) in joined.SelectMany(pair => pair)) family.TryAdd(key, symbol);
            pairs = pairs.Except(joined).ToList();
        }
    }

    ISymbol InSource(ISymbol member) =>
        code.MembersOf(member.ContainingType.OriginalDefinition, member.Name).FirstOrDefault(each => each.Key() == member.Key())?.Declaration() ?? member;

    static ISymbol Overridden(ISymbol member) => member switch
    {
        IMethodSymbol method => method.OverriddenMethod,
        IPropertySymbol property => property.OverriddenProperty,
        IEventSymbol happening => happening.OverriddenEvent,
        _ => null,
    };
}
