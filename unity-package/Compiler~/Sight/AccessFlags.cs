using System.Collections.Immutable;
using System.IO;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;

namespace DSH.UnityBridge.Compiler;

enum Openness { AsBuilt, Internals, All }

/// <summary>How a script sees one assembly.</summary>
/// <param name="IsGlobal">Without this, its names need its alias before them.</param>
/// <param name="Closed">The tokens of what must not be public, as it would take another thing's name.</param>
sealed record View(bool IsGlobal, Openness Openness, ImmutableSortedSet<int> Closed)
{
    /// <summary>The script uses its alias. Roslyn writes each alias into each script, so the others get none.</summary>
    public bool IsNamed { get; init; }

    public override string ToString() => $"{IsGlobal} {IsNamed} {Openness} {string.Join(' ', Closed)}";
}

/// <summary>Changes who may use what, in a copy of an assembly that only the compiler sees. The layouts are ECMA-335's.</summary>
static class AccessFlags
{
    const int Mask = 7, MethodFlagsAt = 6;
    const int Private = (int)MethodAttributes.Private, Internal = (int)MethodAttributes.Assembly, Public = (int)MethodAttributes.Public;

    public static byte[] Changed(byte[] image, MetadataReader metadata, View view)
    {
        var copy = (byte[])image.Clone();
        var start = new PEHeaders(new MemoryStream(image)).MetadataStartOffset;

        void Set(EntityHandle handle, bool canOpen, int asInternal, int asPublic, int asClosed)
        {
            MetadataTokens.TryGetTableIndex(handle.Kind, out var table);
            var at = start + metadata.GetTableMetadataOffset(table) + metadata.GetTableRowSize(table) * (MetadataTokens.GetRowNumber(handle) - 1) +
                (table == TableIndex.MethodDef ? MethodFlagsAt : 0);
            var access = copy[at] & Mask;
            if (view.Closed.Contains(MetadataTokens.GetToken(handle))) access = access == asPublic ? asClosed : access;
            else if (canOpen && (view.Openness == Openness.All || view.Openness == Openness.Internals && access == asInternal)) access = asPublic;
            copy[at] = (byte)(copy[at] & ~Mask | access);
        }

        foreach (var handle in metadata.TypeDefinitions)
        {
            var type = metadata.GetTypeDefinition(handle);
            var isWritten = IsWritten(metadata, type);
            if (type.GetDeclaringType().IsNil)
                Set(handle, isWritten, (int)TypeAttributes.NotPublic, (int)TypeAttributes.Public, (int)TypeAttributes.NotPublic);
            else Set(handle, isWritten, (int)TypeAttributes.NestedAssembly, (int)TypeAttributes.NestedPublic, (int)TypeAttributes.NestedPrivate);

            // An event's field has the event's name, so only one of the two can be open.
            var events = type.GetEvents().Select(metadata.GetEventDefinition)
                .Where(each => !view.Closed.Contains(MetadataTokens.GetToken(each.GetAccessors().Adder)))
                .Select(each => metadata.GetString(each.Name)).ToArray();
            foreach (var field in type.GetFields())
            {
                var name = metadata.GetString(metadata.GetFieldDefinition(field).Name);
                Set(field, isWritten && IsWritten(name) && !events.Contains(name), Internal, Public, Private);
            }
            foreach (var method in type.GetMethods())
                Set(method, isWritten && IsWritten(metadata.GetString(metadata.GetMethodDefinition(method).Name)), Internal, Public, Private);
        }
        return copy;
    }

    /// <summary>Not what a compiler made, nor the bridge's, nor a copy of a type of .NET, which Roslyn would take for the real one.</summary>
    public static bool IsWritten(MetadataReader metadata, TypeDefinition type) => IsWritten(metadata.GetString(type.Name)) &&
        (type.GetDeclaringType() is { IsNil: false } outer
            ? IsWritten(metadata, metadata.GetTypeDefinition(outer))
            : metadata.GetString(type.Namespace) is not "DSH.UnityBridge" and var space && space.Split('.')[0] is not ("System" or "Microsoft"));

    // A dot marks an interface's member that is implemented explicitly.
    static bool IsWritten(string name) => name == ".ctor" || name.AsSpan().IndexOfAny('<', '.') < 0;
}
