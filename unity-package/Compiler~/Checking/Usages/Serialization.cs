using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>Which field Unity loads a saved value into.</summary>
sealed class Serialization
{
    readonly CodeView code;
    readonly Dictionary<ITypeSymbol, Dictionary<string, IFieldSymbol>> known = new(ReferenceEqualityComparer.Instance);

    public Serialization(CodeView code) => this.code = code;

    /// <param name="shape">As in "items.count".</param>
    public IFieldSymbol FieldAt(ITypeSymbol type, string shape)
    {
        if (type == null) return null;
        if (!known.TryGetValue(type, out var fields)) known[type] = fields = new();
        if (fields.TryGetValue(shape, out var field)) return field;
        var dot = shape.LastIndexOf('.');
        if (dot >= 0) return fields[shape] = FieldAt(ItemType(FieldAt(type, shape[..dot])), shape[(dot + 1)..]);
        return fields[shape] = code.MembersOf(type, shape).OfType<IFieldSymbol>().FirstOrDefault(IsSaved)
            ?? code.Lineage(type).Where(code.IsOwn).SelectMany(each => each.GetMembers().OfType<IFieldSymbol>())
                .FirstOrDefault(each => FormerNames(each).Contains(shape) && IsSaved(each));
    }

    public static ITypeSymbol ItemType(IFieldSymbol field) => field?.Type switch
    {
        IArrayTypeSymbol array => array.ElementType,
        INamedTypeSymbol { MetadataName: "List`1" } list => list.TypeArguments[0],
        var type => type,
    };

    /// <summary>The property, for the field behind one.</summary>
    public static ISymbol MemberOf(IFieldSymbol field) => field.Name.StartsWith('<')
        ? field.ContainingType.GetMembers(field.Name[1..].Split('>')[0]).FirstOrDefault() ?? field
        : field;

    /// <summary>The names under which files may hold a member's value.</summary>
    public static IEnumerable<string> SavedNames(ISymbol member) => member.ContainingType
        .GetMembers(member is IPropertySymbol ? $"<{member.Name}>k__BackingField" : member.Name).OfType<IFieldSymbol>()
        .SelectMany(field => FormerNames(field).Append(field.Name));

    public bool IsSaved(IFieldSymbol field)
    {
        if (field.IsStatic || field.IsConst || field.IsReadOnly || IsExcluded(field)) return false;
        if (field.Attributes("SerializeReference").Any()) return true;
        if (field.DeclaredAccessibility != Accessibility.Public && !field.Attributes("SerializeField").Any()) return false;
        return ItemType(field) is not INamedTypeSymbol { TypeKind: TypeKind.Class or TypeKind.Struct } type ||
            !code.IsOwn(type) || type.IsSerializable || type.Extends("Object") || type.BaseType?.TypeKind == TypeKind.Error;
    }

    static IEnumerable<string> FormerNames(IFieldSymbol field) =>
        field.Attributes("FormerlySerializedAsAttribute").Select(former => former.ConstructorArguments.FirstOrDefault().Value).OfType<string>();

    // In a built assembly, [NonSerialized] is a flag and no attribute.
    static bool IsExcluded(IFieldSymbol field) =>
        field.ContainingModule.GetMetadata() is { } built && field.OriginalDefinition.MetadataToken is not 0 and var token
        ? built.GetMetadataReader().GetFieldDefinition((FieldDefinitionHandle)MetadataTokens.Handle(token)).Attributes.HasFlag(FieldAttributes.NotSerialized)
        : field.Attributes("NonSerializedAttribute").Any();
}
