using System.Reflection;
using System.Reflection.Metadata;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

/// <summary>The names that an assembly could supply to a script which lacks them.</summary>
sealed class DeclaredNames
{
    // What metadata adds to a name in C#: an accessor's prefix, or a number of type parameters.
    static readonly Regex Decoration = new(@"^(get|set|add)_|`\d+$");

    readonly MetadataReader metadata;

    public DeclaredNames(MetadataReader metadata)
    {
        this.metadata = metadata;
        foreach (var type in metadata.TypeDefinitions.Select(metadata.GetTypeDefinition).Where(type => AccessFlags.IsWritten(metadata, type)))
        {
            var isPublic = (type.Attributes & TypeAttributes.VisibilityMask) is TypeAttributes.Public or TypeAttributes.NestedPublic;
            var isStatic = type.Attributes.HasFlag(TypeAttributes.Abstract | TypeAttributes.Sealed);
            var name = NameOf(type.Name);
            var names = new[] { name, name.EndsWith(nameof(Attribute), StringComparison.Ordinal) ? name[..^nameof(Attribute).Length] : name };
            Reachable.UnionWith(names.Concat(metadata.GetString(type.Namespace).Split('.')));
            if (!isPublic) Hidden.UnionWith(names);
            foreach (var field in type.GetFields().Select(metadata.GetFieldDefinition))
                if ((field.Attributes & FieldAttributes.FieldAccessMask) != FieldAttributes.Public) Hidden.Add(NameOf(field.Name));
            foreach (var method in type.GetMethods().Select(metadata.GetMethodDefinition))
            {
                if (isStatic) Reachable.Add(NameOf(method.Name));
                if (isStatic && !isPublic || (method.Attributes & MethodAttributes.MemberAccessMask) != MethodAttributes.Public)
                    Hidden.Add(NameOf(method.Name));
            }
        }
    }

    /// <summary>What a script can name with no other name of this assembly: namespaces, types and extension methods.</summary>
    public HashSet<string> Reachable { get; } = new();

    public HashSet<string> Hidden { get; } = new();

    string NameOf(StringHandle handle) =>
        metadata.GetString(handle) is var name && name.AsSpan().IndexOfAny('_', '`') < 0 ? name : Decoration.Replace(name, "");
}
