namespace DSH.UnityBridge.Compiler;

enum Timing { Before, Instead, After }

/// <summary>A method of the Editor package that watches some members of one type.</summary>
sealed record Hook(Timing Timing, IMethodSymbol Method, string[] Members)
{
    public bool Watches(string name) => Members.Any(member =>
        member.EndsWith('*') ? name.StartsWith(member[..^1], StringComparison.Ordinal) : name == member);
}

/// <summary>The hooks that the Editor package declares with attributes.</summary>
sealed class Hooks
{
    readonly ILookup<string, Hook> byTypeName;
    readonly Dictionary<IMethodSymbol, Hook[]> byMember = new(SymbolEqualityComparer.Default);

    public Hooks(INamespaceSymbol bridge) => byTypeName = (
        from type in bridge.GetTypeMembers()
        where type is { DeclaredAccessibility: Accessibility.Public, IsStatic: true } &&
            type.GetAttributes().Any(attribute => attribute.AttributeClass.Name == "ScriptHooksAttribute")
        from method in type.GetMembers().OfType<IMethodSymbol>()
        from attribute in method.GetAttributes()
        let timing = attribute.AttributeClass.Name.Replace("Attribute", "")
        where Enum.IsDefined(typeof(Timing), timing)
        let members = attribute.ConstructorArguments[1].Values.Select(member => (string)member.Value).ToArray()
        let hook = new Hook(Enum.Parse<Timing>(timing), method, members)
        select (type: (string)attribute.ConstructorArguments[0].Value, hook)
    ).ToLookup(entry => entry.type, entry => entry.hook);

    /// <summary>Those that name the member. Whether one fits this overload is for HookCall to say.</summary>
    public Hook[] On(IMethodSymbol member)
    {
        if (member == null || Api.OriginOf(member) == Origin.Script) return Array.Empty<Hook>();
        member = member.OriginalDefinition;
        if (byMember.TryGetValue(member, out var known)) return known;
        return byMember[member] = TypeNames(member).SelectMany(name => byTypeName[name])
            .Where(hook => hook.Watches(member.Name)).ToArray();
    }

    static IEnumerable<string> TypeNames(IMethodSymbol member)
    {
        for (var type = member.ContainingType; type != null; type = member.IsStatic ? null : type.BaseType)
            yield return type.ToDisplayString();
        for (var outer = member.ContainingType.ContainingType; outer != null; outer = outer.ContainingType)
            yield return outer.ToDisplayString() + ".*";
    }
}
