namespace DSH.UnityBridge.Compiler;

/// <summary>Writes the call of a hook inside one member's forwarder, filling its parameters by name.</summary>
sealed record HookCall(Compilation Compilation, IMethodSymbol Member)
{
    public const string Self = "self__", Result = "result__";

    /// <returns>Null if the hook does not fit this overload.</returns>
    public string Write(Hook hook)
    {
        var method = hook.Method;
        if ((method.IsGenericMethod || hook.Timing == Timing.Instead) && method.Arity != Member.Arity) return null;
        if (method.IsGenericMethod) method = method.Construct(Member.TypeArguments.ToArray());

        var values = method.Parameters.Select(wanted => (wanted, text: ValueOf(wanted, hook.Timing))).ToArray();
        if (values.Any(value => value.text == null && !value.wanted.IsOptional)) return null;
        var given = values.Where(value => value.text != null).ToArray();
        if (hook.Timing == Timing.Instead && !IsReplacedBy(given.Select(value => value.wanted).ToArray())) return null;
        var arguments = given.Select(value => $"@{value.wanted.Name}: {Code.Passing(value.wanted)}{value.text}");
        return $"{Code.Of(method.ContainingType)}.{method.Name}{Code.TypeArguments(method)}({Code.List(arguments)})";
    }

    bool IsReplacedBy(IParameterSymbol[] taken) => Member.MethodKind != MethodKind.Constructor &&
        (Member.IsStatic || taken.Any(parameter => parameter.Name == "self")) &&
        Member.Parameters.All(own => taken.Any(parameter => Names(parameter, own)));

    string ValueOf(IParameterSymbol wanted, Timing timing)
    {
        string IfItFits(ITypeSymbol type, string text) => Fits(type, wanted.Type) ? text : null;
        bool HasValue(IParameterSymbol own) => own.RefKind != RefKind.Out || timing == Timing.After;

        if (Member.Parameters.FirstOrDefault(own => Names(wanted, own)) is { } named)
            return HasValue(named) || wanted.RefKind == RefKind.Out ? IfItFits(named.Type, "@" + named.Name) : null;
        var isConstructor = Member.MethodKind == MethodKind.Constructor;
        var property = Member.AssociatedSymbol as IPropertySymbol;
        var canRestore = Code.IsPublic(property?.GetMethod) && Code.IsPublic(property.SetMethod);
        return wanted.Name switch
        {
            "self" when !Member.IsStatic && !isConstructor => IfItFits(Member.ContainingType, Self),
            "result" when timing == Timing.After => IfItFits(Code.ResultOf(Member), Result),
            "member" => $"\"{Member.ContainingType.ToDisplayString()}.{(property ?? (ISymbol)Member).Name}\"",
            "declaringType" => $"typeof({Code.Of(Member.ContainingType)})",
            "arguments" => "new object[] { " + Code.List(Member.Parameters.Select(own =>
                HasValue(own) && Fits(own.Type, Compilation.ObjectType) ? "@" + own.Name : "null")) + " }",
            "getter" when canRestore => $"() => {Code.Access(property)}",
            "setter" when canRestore => $"old__ => {Code.Access(property)} = ({Code.Of(property.Type)})old__",
            _ => null,
        };
    }

    static bool Names(IParameterSymbol wanted, IParameterSymbol own) =>
        wanted.Name == own.Name || wanted.Name == $"arg{own.Ordinal}";

    bool Fits(ITypeSymbol from, ITypeSymbol to) => Compilation.ClassifyConversion(from, to)
        is { IsIdentity: true } or { IsImplicit: true, IsReference: true } or { IsBoxing: true };
}
