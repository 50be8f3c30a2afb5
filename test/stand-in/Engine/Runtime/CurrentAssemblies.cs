using System;
using System.Collections.Generic;
using System.Reflection;
using StandIn;

namespace UnityEngine.Assemblies
{
    /// <summary>The host knows where code lives: in an AppDomain or in a load context.</summary>
    public static class CurrentAssemblies
    {
        static readonly Func<Assembly[]> All = Launch.FromHost<Func<Assembly[]>>("Assemblies");
        static readonly Func<string, Assembly> LoadFile = Launch.FromHost<Func<string, Assembly>>("LoadFile");
        static readonly Func<byte[], byte[], Assembly> LoadBytes = Launch.FromHost<Func<byte[], byte[], Assembly>>("LoadBytes");

        public static IReadOnlyList<Assembly> GetLoadedAssemblies() => All();

        public static Assembly LoadFromPath(string assemblyPath) => LoadFile(assemblyPath);

        public static Assembly LoadFromBytes(byte[] rawAssembly) => LoadBytes(rawAssembly, null);

        public static Assembly LoadFromBytes(byte[] rawAssembly, byte[] rawSymbolStore) => LoadBytes(rawAssembly, rawSymbolStore);
    }
}

namespace UnityEngine
{
    public static class AssemblyExtension
    {
        public static string GetLoadedAssemblyPath(this Assembly assembly) => Launch.FromHost<Func<Assembly, string>>("PathOf")(assembly);
    }
}
