using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>A place that names code in a way that the compiler does not check.</summary>
/// <param name="Detail">A property's path, a clip's name or a line of code.</param>
sealed record Place(string Kind, string File, int Line, string Detail, SavedObject In = null);

/// <summary>What a place means, in one view of the code.</summary>
sealed record Link(Place Place, ISymbol Symbol)
{
    /// <summary>Only the name is known to match: what gets the call is decided as the game runs.</summary>
    public bool IsByName { get; init; }

    /// <summary>The place does not hold the symbol's present name.</summary>
    public bool SurvivesRenaming { get; init; }

    /// <summary>It does nothing as it stands, like a listener without a target.</summary>
    public bool IsIdle { get; init; }
}

/// <summary>Joins scenes, prefabs and assets with code, as Unity does when it loads them.</summary>
sealed class AssetLinks
{
    static readonly Regex Index = new(@"(\.Array\.data)?\[\d+\]"), TypeArgument = new(@"\[([^\[\],]+)(?:, *([^\[\],]+))?");

    readonly AssetIndex assets;
    readonly CodeView code;
    readonly Serialization serialization;
    readonly HashSet<string> names;

    /// <param name="names">Only members with these names in the files. Null for all members, and types too.</param>
    public AssetLinks(AssetIndex assets, CodeView code, HashSet<string> names) =>
        (this.assets, this.code, this.names, serialization) = (assets, code, names, code.Serialization);

    public IEnumerable<Link> In(AssetFile file) => file.Saved.SelectMany(In)
        .Concat(file.Events.SelectMany(each => Event(file, each))).Concat(file.Curves.SelectMany(each => Curve(file, each)))
        .Where(link => link.Symbol != null);

    bool Wants(string shape) => names?.Contains(shape[(shape.LastIndexOf('.') + 1)..]) != false;

    INamedTypeSymbol ClassOf(SavedObject saved) => saved == null ? null
        : saved.Kind == "MonoBehaviour" ? code.ClassOf(saved.Script) : code.TypeNamed("UnityEngine." + saved.Kind, null);

    IEnumerable<Link> In(SavedObject saved)
    {
        if (names == null && !saved.IsOverride && (saved.GameObject != 0 || saved.Script.Guid != null))
            foreach (var (type, isBase) in KindsOf(ClassOf(saved)))
                yield return new Link(At(saved.GameObject == 0 ? "asset" : "component", saved, saved.Line, null), type) { SurvivesRenaming = isBase };

        foreach (var field in saved.Fields ?? Enumerable.Empty<SavedField>())
        {
            if (!Wants(field.Shape) || FieldAt(assets.See(saved), field.Managed, field.Shape) is not { } symbol) continue;
            var place = At("value", saved, field.Line, field.Path);
            yield return new Link(place, Serialization.MemberOf(symbol)) { SurvivesRenaming = field.Shape.Split('.')[^1] != symbol.Name };
            if (names == null && Serialization.ItemType(symbol) is INamedTypeSymbol held && code.IsOwn(held) && !held.Extends("Object") &&
                !symbol.Attributes("SerializeReference").Any())
                yield return new Link(place, held) { SurvivesRenaming = true };
        }
        if (saved.Values == null) yield break;

        foreach (var (path, value) in saved.Values.Where(each => names == null && each.Key.EndsWith(']')))
            foreach (var link in ManagedTypes(value.Text, At("reference", saved, value.Line, path))) yield return link;
        var calls = saved.Values.Keys.Select(path => (path, start: path.IndexOf(SavedObject.Calls + "[", StringComparison.Ordinal)))
            .Where(each => each.start >= 0).Select(each => each.path[..(each.path.IndexOf(']', each.start) + 1)]).Distinct();
        foreach (var link in calls.SelectMany(call => Listener(saved, call))) yield return link;
    }

    IEnumerable<(INamedTypeSymbol type, bool isBase)> KindsOf(INamedTypeSymbol type) =>
        code.Lineage(type).Concat(type?.AllInterfaces.AsEnumerable() ?? Enumerable.Empty<INamedTypeSymbol>()).Select((each, depth) => (each, depth > 0));

    static Place At(string kind, SavedObject saved, int line, string detail) => new(kind, saved.File.Path, line, detail, saved);

    IFieldSymbol FieldAt(SeenObject seen, string managed, string shape) => serialization.FieldAt(
        managed != null ? ManagedTypes(seen[managed]?.Text ?? "", null).FirstOrDefault()?.Symbol as ITypeSymbol : code.ClassOf(seen.Origin?.Script ?? default),
        shape);

    /// <param name="saved">As in "Assembly-CSharp Game.Spell".</param>
    IEnumerable<Link> ManagedTypes(string saved, Place place)
    {
        if (saved.Split(' ', 2) is not { Length: 2 } parts || parts[1] == "") yield break;
        var type = code.TypeNamed(parts[1], parts[0]);
        foreach (var (each, isBase) in KindsOf(type ?? code.MovedFrom(parts[1], parts[0])))
            yield return new Link(place, each) { SurvivesRenaming = isBase || type == null };
        if (place == null) yield break;
        foreach (var argument in TypeArgument.Matches(parts[1]).Select(match => match.Groups))
            yield return new Link(place with { Detail = $"{place.Detail}<{argument[1]}>" },
                code.TypeNamed(argument[1].Value, argument[2].Success ? argument[2].Value : null));
    }

    IEnumerable<Link> Listener(SavedObject saved, string call)
    {
        var seen = assets.See(saved);
        if (seen[call + ".m_MethodName"] is not { Text: not "" and var name } method || !Wants(name)) yield break;
        var (list, index) = (call[..call.LastIndexOf('[')], call[(call.LastIndexOf('[') + 1)..^1]);
        // An instance keeps the overrides of listeners that it has dropped.
        if (int.TryParse(seen[list + ".Array.size"]?.Text, out var size) && int.TryParse(index, out var position) && position >= size) yield break;

        var eventPath = list[..^SavedObject.Calls.Length];
        var line = method.File == saved.File ? method.Line : saved.Values.First(each => each.Key.StartsWith(call, StringComparison.Ordinal)).Value.Line;
        var place = At("listener", saved, line, $"{eventPath}[{index}]");
        var (target, mode) = (seen[call + ".m_Target"], seen[call + ".m_Mode"]?.Text ?? "0");
        var pointer = Pointer.Parse(target?.Text ?? "");
        var origin = assets.Find(target?.File, pointer)?.Origin;
        var type = ClassOf(origin) ?? code.TypeNamed(seen[call + ".m_TargetAssemblyTypeName"]?.Text);
        var argument = mode == "2" ? code.TypeNamed(seen[call + ".m_Arguments.m_ObjectArgumentAssemblyTypeName"]?.Text) : null;
        var given = mode == "0" ? EventArguments(seen, eventPath) : mode == "1" ? Array.Empty<ITypeSymbol>() : new[] { ArgumentOf(mode) ?? argument };

        var fitting = code.MembersOf(type, name).OfType<IMethodSymbol>().Where(each => given == null || Takes(each, given)).ToArray();
        var callees = given == null ? fitting : fitting.Take(1).ToArray();
        var isIdle = pointer.Id == 0 && !callees.Any(callee => callee.IsStatic);
        var isOpen = callees.Any(callee => !Takes(callee, callees[0]));
        foreach (var callee in callees) yield return new Link(place, callee.AssociatedSymbol ?? callee) { IsByName = isOpen, IsIdle = isIdle };
        if (names != null || callees.Length == 0) yield break;
        yield return new Link(place with { Kind = "argument" }, argument) { IsIdle = isIdle };
        if (pointer.Id == 0 && !isIdle) yield return new Link(place, type);
    }

    ITypeSymbol ArgumentOf(string mode) =>
        mode switch { "3" => "Int32", "4" => "Single", "5" => "String", "6" => "Boolean", _ => null } is { } name
            ? code.TypeNamed("System." + name, null)
            : null;

    /// <summary>Null for an event whose field cannot be seen, as in a package.</summary>
    ITypeSymbol[] EventArguments(SeenObject seen, string path)
    {
        var managed = path.StartsWith(SavedObject.ManagedStart, StringComparison.Ordinal) ? path.Split('.')[0] : null;
        var field = FieldAt(seen, managed, Index.Replace(managed == null ? path : path[managed.Length..].TrimStart('.'), ""));
        return code.Lineage(Serialization.ItemType(field)).FirstOrDefault(type => type.Name == "UnityEvent")?.TypeArguments.ToArray();
    }

    static bool Takes(IMethodSymbol method, IMethodSymbol other) =>
        method.Parameters.Select(each => each.Type.Shown()).SequenceEqual(other.Parameters.Select(each => each.Type.Shown()));

    bool Takes(IMethodSymbol method, ITypeSymbol[] given) => method.Parameters.Length == given.Length && method.Parameters.Zip(given).All(pair =>
        pair.Second == null ? pair.First.Type.Extends("Object")
        : code.Lineage(pair.Second).Concat(pair.Second.AllInterfaces).Append(pair.Second).Any(type => type.Shown() == pair.First.Type.Shown()));

    IEnumerable<Link> Event(AssetFile file, ClipEvent saved)
    {
        if (saved.Method == "" || !Wants(saved.Method)) return Enumerable.Empty<Link>();
        var heard = assets.ScriptsThatHear(file).SelectMany(script => code.MembersOf(code.ClassOf(script), saved.Method)).Select(SymbolFacts.Key).ToHashSet();
        var place = new Place("animationEvent", file.Path, saved.Line, saved.Clip);
        return code.Receivers(saved.Method).Select(method => new Link(place, method) { IsByName = !heard.Contains(method.Key()) });
    }

    // A curve does not follow [FormerlySerializedAs].
    IEnumerable<Link> Curve(AssetFile file, ClipCurve saved)
    {
        var parts = Index.Replace(saved.Attribute, "").Split('.');
        for (var count = 1; count <= parts.Length; count++)
        {
            var shape = string.Join(".", parts, 0, count);
            if (serialization.FieldAt(code.ClassOf(saved.Script), shape) is not { } field || field.Name != parts[count - 1]) yield break;
            if (Wants(shape)) yield return new Link(new Place("curve", file.Path, saved.Line, shape), Serialization.MemberOf(field));
        }
    }
}
