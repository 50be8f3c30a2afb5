namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Writes, for each hooked member that a script uses, one with the same parameters that calls the hooks around it.
/// Those of instance members are extension methods, so a site only has a name changed, even in a chain of "?.".
/// </summary>
sealed class Forwarders
{
    public const string Class = "Hooked__";

    readonly Compilation compilation;
    readonly Hooks hooks;
    readonly List<(string text, List<SyntaxNode> users)> members = new();

    public Forwarders(Compilation compilation, Hooks hooks) => (this.compilation, this.hooks) = (compilation, hooks);

    /// <summary>The class, which has one member on each line after its first.</summary>
    public string Text => members.Count == 0 ? "" : $"\nstatic unsafe class {Class} {{\n" +
        string.Concat(members.Select((member, index) => member.text.Replace("$name", NameOf(index)) + "\n")) + "}";

    public IEnumerable<SyntaxNode> UsersOf(int linesFromEnd) =>
        members.ElementAtOrDefault(^linesFromEnd).users ?? new();

    public bool IsHooked(IMethodSymbol member) =>
        hooks.On(member).Length > 0 && CanForward(member) && Calls(member).Count > 0;

    public bool IsReplaced(IMethodSymbol member) => IsHooked(member) && Calls(member).Contains(Timing.Instead);

    public static bool CanForward(IMethodSymbol member) =>
        Code.IsPublic(member) && !member.ContainingType.IsGenericType && member.RefKind == RefKind.None &&
        (member.IsStatic || member.ContainingType.IsReferenceType || member.MethodKind == MethodKind.Constructor);

    /// <param name="tracking">Statements that come before the hooks.</param>
    /// <returns>The forwarder's name.</returns>
    public string For(IMethodSymbol method, SyntaxNode user, string tracking = "")
    {
        method = method.OriginalDefinition;
        var isConstructor = method.MethodKind == MethodKind.Constructor;
        var parameters = method.Parameters.Select(Code.Declaration);
        if (!method.IsStatic && !isConstructor) parameters = parameters.Prepend(SelfOf(method));
        var isExtension = method.IsExtensionMethod || !method.IsStatic && !isConstructor;
        var callee = isConstructor
            ? "new " + Code.Of(method.ContainingType)
            : Code.Access(method) + Code.TypeArguments(method);
        var call = $"{callee}({Code.List(method.Parameters.Select(own => $"{Code.Passing(own)}@{own.Name}"))})";
        return Add($"public static {Code.Of(Code.ResultOf(method))} $name{Code.TypeArguments(method)}" +
            $"({(isExtension ? "this " : "")}{Code.List(parameters)}){Code.Constraints(method)} " +
            Body(method, call, tracking), user);
    }

    /// <returns>What gives an owner of a property of the same name, which suits every form of assignment.</returns>
    public string For(IPropertySymbol property, SyntaxNode user)
    {
        var access = Code.Access(property);
        var declaration = $"{Code.Of(property.Type)} @{property.Name} {{ " +
            (Code.IsPublic(property.GetMethod) ? "get " + Body(property.GetMethod, access) : "") +
            (Code.IsPublic(property.SetMethod) ? " set " + Body(property.SetMethod, access + " = value") : "") + " }";
        if (property.IsStatic) return Add($"public static class $name {{ public static {declaration} }}", user);
        return Add($"public sealed class $nameOwner {{ public {SelfOf(property)}; public {declaration} }} " +
            $"public static $nameOwner $name(this {SelfOf(property)}) => " +
            $"new $nameOwner {{ {HookCall.Self} = {HookCall.Self} }};", user) + "()";
    }

    /// <param name="text">A member, in which $name stands for the name that it gets.</param>
    public string Add(string text, SyntaxNode user)
    {
        var index = members.FindIndex(member => member.text == text);
        if (index >= 0) members[index].users.Add(user);
        else members.Add((text, new() { user }));
        return NameOf(index >= 0 ? index : members.Count - 1);
    }

    string Body(IMethodSymbol member, string call, string tracking = "")
    {
        var calls = Calls(member);
        var result = Code.ResultOf(member);
        var isVoid = result.SpecialType == SpecialType.System_Void;
        if (calls[Timing.Instead].FirstOrDefault() is string instead)
            call = isVoid ? instead : $"({Code.Of(result)}){instead}";
        var statements = calls[Timing.Before]
            .Append(isVoid ? call : $"var {HookCall.Result} = {call}")
            .Concat(calls[Timing.After])
            .Append(isVoid ? "return" : $"return {HookCall.Result}");
        return $"{{ {tracking}{string.Join("; ", statements)}; }}";
    }

    ILookup<Timing, string> Calls(IMethodSymbol member) => hooks.On(member)
        .Select(hook => (hook.Timing, text: new HookCall(compilation, member.OriginalDefinition).Write(hook)))
        .Where(call => call.text != null).Distinct()
        .ToLookup(call => call.Timing, call => call.text);

    static string SelfOf(ISymbol member) => $"{Code.Of(member.ContainingType)} {HookCall.Self}";

    static string NameOf(int index) => $"Hook{index}__";
}
