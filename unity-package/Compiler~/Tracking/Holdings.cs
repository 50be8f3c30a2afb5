namespace DSH.UnityBridge.Compiler;

/// <summary>What the values of a type can be or lead to.</summary>
static class Holdings
{
    const int MostDepth = 6;

    public static bool IsUnityObject(this ITypeSymbol type) => type switch
    {
        null => false,
        ITypeParameterSymbol parameter => parameter.ConstraintTypes.Any(IsUnityObject),
        { Name: "Object", ContainingNamespace.Name: "UnityEngine" } => true,
        _ => type.BaseType.IsUnityObject(),
    };

    public static bool MayBeUnityObject(this ITypeSymbol type) => type switch
    {
        null or { IsValueType: true } => false,
        { SpecialType: SpecialType.System_Object } or { TypeKind: TypeKind.Dynamic or TypeKind.TypeParameter } => true,
        { TypeKind: TypeKind.Interface } => Api.OriginOf(type) != Origin.Framework,
        _ => type.IsUnityObject(),
    };

    /// <summary>A Unity object, or a collection of them.</summary>
    public static bool MayCarryUnityObjects(this ITypeSymbol type) => type.MayBeUnityObject() || type switch
    {
        IArrayTypeSymbol array => array.ElementType.MayCarryUnityObjects(),
        INamedTypeSymbol { IsReferenceType: true, TypeKind: not TypeKind.Delegate } named =>
            named.TypeArguments.Any(MayCarryUnityObjects),
        _ => false,
    };

    /// <summary>Whether a value that was read from an object can still be used to change that object.</summary>
    public static bool IsShared(this ITypeSymbol type) => IsShared(type, MostDepth);

    static bool IsShared(ITypeSymbol type, int depth)
    {
        bool AnyIsShared(IEnumerable<ITypeSymbol> parts) => depth == 0 || parts.Any(part => IsShared(part, depth - 1));
        if (type is not INamedTypeSymbol named) return type != null && !type.IsUnityObject();
        if (type.IsUnityObject() || type.TypeKind is TypeKind.Enum or TypeKind.Delegate) return false;
        if (type.IsAnonymousType) return AnyIsShared(type.GetMembers().OfType<IPropertySymbol>().Select(p => p.Type));
        return (Api.OriginOf(type), type.IsValueType) switch
        {
            (Origin.Framework, _) when type.Name is "Span" or "Memory" or "ArraySegment" => true,
            (Origin.Framework, true) => AnyIsShared(named.TypeArguments),
            (Origin.Framework, false) when type.Name is "String" or "Type" => false,
            (Origin.Framework, false) when named.IsGenericType && IsReadOnlyView(type) =>
                AnyIsShared(named.TypeArguments),
            (Origin.Engine, true) => IsHandle(type),
            (_, true) =>
                AnyIsShared(type.GetMembers().OfType<IFieldSymbol>().Where(f => !f.IsStatic).Select(f => f.Type)),
            _ => true,
        };
    }

    /// <summary>A struct that writes through to its owner, as the modules of a particle system do.</summary>
    public static bool IsHandle(this ITypeSymbol type) =>
        type.IsValueType && (type.Name == "NativeArray" || type.Name.EndsWith("Module", StringComparison.Ordinal));

    static bool IsReadOnlyView(ITypeSymbol type) =>
        type.Name is "IEnumerable" or "IOrderedEnumerable" or "IGrouping" or "ILookup" ||
        type.Name.Contains("ReadOnly");
}
