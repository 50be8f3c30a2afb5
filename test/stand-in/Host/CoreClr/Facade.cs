using System;
using System.Linq;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;

namespace StandIn.Host
{
    /// <summary>An assembly that only forwards to another. A load context cannot answer with one of another name.</summary>
    static class Facade
    {
        const TypeAttributes Forwarder = (TypeAttributes)0x200000;

        public static byte[] Of(string name, Assembly target)
        {
            var tables = new MetadataBuilder();
            StringHandle Text(string text) => tables.GetOrAddString(text ?? "");
            tables.AddModule(0, Text(name + ".dll"), tables.GetOrAddGuid(Guid.NewGuid()), default, default);
            tables.AddAssembly(Text(name), new Version(0, 0, 0, 0), default, default, 0, AssemblyHashAlgorithm.None);
            tables.AddTypeDefinition(0, default, Text("<Module>"), default, MetadataTokens.FieldDefinitionHandle(1), MetadataTokens.MethodDefinitionHandle(1));
            var module = tables.AddAssemblyReference(Text(target.GetName().Name), target.GetName().Version, default, default, 0, default);
            foreach (var type in target.GetExportedTypes().Where(type => !type.IsNested))
            {
                tables.AddExportedType(Forwarder, Text(type.Namespace), Text(type.Name), module, 0);
            }

            var image = new BlobBuilder();
            new ManagedPEBuilder(PEHeaderBuilder.CreateLibraryHeader(), new MetadataRootBuilder(tables), new BlobBuilder()).Serialize(image);
            return image.ToArray();
        }
    }
}
