using System;
using System.Collections.Concurrent;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Runtime.Loader;

namespace StandIn.Host
{
    /// <summary>The code of one reload.</summary>
    sealed class ScriptContext : AssemblyLoadContext
    {
        readonly ConcurrentDictionary<string, string> paths = new();

        public ScriptContext() : base("Unity Scripts", isCollectible: true) { }

        /// <summary>What CurrentAssemblies.cs calls. The next context takes its place, which lets this one go.</summary>
        public void Publish(AppDomain domain)
        {
            domain.SetData("StandIn.Assemblies", new Func<Assembly[]>(() => Default.Assemblies.Concat(Assemblies).ToArray()));
            domain.SetData("StandIn.LoadFile", new Func<string, Assembly>(LoadFile));
            domain.SetData("StandIn.LoadBytes", new Func<byte[], byte[], Assembly>(LoadBytes));
            domain.SetData("StandIn.PathOf", new Func<Assembly, string>(PathOf));
        }

        // Saved listeners name the assembly UnityEngine, which in Unity forwards to the modules.
        protected override Assembly Load(AssemblyName wanted) => wanted.Name == "UnityEngine"
            ? LoadBytes(Facade.Of(wanted.Name, LoadFromAssemblyName(new AssemblyName("UnityEngine.CoreModule"))), null)
            : null;

        // From memory, so that the next compilation can replace the file. As in Unity, Location is then empty.
        Assembly LoadFile(string file)
        {
            var symbols = Path.ChangeExtension(file, ".pdb");
            var assembly = LoadBytes(File.ReadAllBytes(file), File.Exists(symbols) ? File.ReadAllBytes(symbols) : null);
            paths.TryAdd(assembly.FullName, file);
            return assembly;
        }

        // Unity answers with the assembly that it already has of a name.
        Assembly LoadBytes(byte[] code, byte[] symbols)
        {
            using var image = new PEReader(new MemoryStream(code));
            if (!image.HasMetadata) throw new BadImageFormatException("It holds no managed code.");
            var metadata = image.GetMetadataReader();
            var name = metadata.GetString(metadata.GetAssemblyDefinition().Name);
            return Assemblies.FirstOrDefault(assembly => assembly.FullName.StartsWith(name + ",", StringComparison.Ordinal)) ??
                LoadFromStream(new MemoryStream(code), symbols == null ? null : new MemoryStream(symbols));
        }

        string PathOf(Assembly assembly) => paths.TryGetValue(assembly.FullName, out var path) ? path : assembly.Location;
    }
}
