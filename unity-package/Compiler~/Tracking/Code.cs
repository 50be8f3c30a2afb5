namespace DSH.UnityBridge.Compiler;

/// <summary>Writes symbols as C#.</summary>
static class Code
{
    public static string Of(ITypeSymbol type) =>
        type.ToDisplayString(SymbolDisplayFormat.FullyQualifiedFormat).Replace("global::DSH.UnityBridge.", Marks.Package + ".");

    public static string List(IEnumerable<string> items) => string.Join(", ", items);

    public static bool IsPublic(ISymbol symbol) => symbol?.DeclaredAccessibility == Accessibility.Public;

    public static ITypeSymbol ResultOf(IMethodSymbol method) =>
        method.MethodKind == MethodKind.Constructor ? method.ContainingType : method.ReturnType;

    public static string Access(ISymbol member) =>
        $"{(member.IsStatic ? Of(member.ContainingType) : HookCall.Self)}.@{member.Name}";

    public static string TypeArguments(IMethodSymbol method) =>
        method.IsGenericMethod ? $"<{List(method.TypeArguments.Select(Of))}>" : "";

    public static string Constraints(IMethodSymbol method) => string.Concat(
        from parameter in method.TypeParameters
        let kind = parameter.HasUnmanagedTypeConstraint ? "unmanaged"
            : parameter.HasValueTypeConstraint ? "struct"
            : parameter.HasReferenceTypeConstraint ? "class" : null
        let all = parameter.ConstraintTypes.Select(Of).Prepend(kind)
            .Append(parameter.HasConstructorConstraint ? "new()" : null).Where(text => text != null)
        where all.Any()
        select $" where {Of(parameter)} : {List(all)}");

    public static string Passing(IParameterSymbol parameter) =>
        parameter.RefKind == RefKind.None ? "" : parameter.RefKind switch
        {
            RefKind.Ref => "ref ",
            RefKind.Out => "out ",
            _ => "in ",
        };

    public static string Declaration(IParameterSymbol parameter) =>
        $"{(parameter.IsParams ? "params " : Passing(parameter))}{Of(parameter.Type)} @{parameter.Name}" +
        (parameter.IsOptional ? " = " + DefaultOf(parameter) : "");

    static string DefaultOf(IParameterSymbol parameter) =>
        (parameter.HasExplicitDefaultValue ? parameter.ExplicitDefaultValue : null) switch
        {
            null => "default",
            float number when !float.IsFinite(number) => $"{Math.Sign(float.IsNaN(number) ? 0 : number)}f / 0",
            var value => $"({Of(parameter.Type)})({SymbolDisplay.FormatPrimitive(value, true, false)})",
        };
}
