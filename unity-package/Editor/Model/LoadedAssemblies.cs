using System.Collections.Generic;
using System.Reflection;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The code in the Editor now. On CoreCLR it lives in a load context that each reload replaces, and .NET's own
    /// calls would list the last one's assemblies too, and load outside this one.
    /// </summary>
    static class LoadedAssemblies
    {
        public static readonly bool IsMono = System.Type.GetType("Mono.Runtime") != null;

#if UNITY_6000_5_OR_NEWER || ENABLE_CORECLR
        public static IReadOnlyList<Assembly> All() => UnityEngine.Assemblies.CurrentAssemblies.GetLoadedAssemblies();

        /// <summary>Its name must be new: Unity answers with the assembly that it already has of a name.</summary>
        public static Assembly Load(byte[] code, byte[] symbols) =>
            UnityEngine.Assemblies.CurrentAssemblies.LoadFromBytes(code, symbols);
#else
        public static IReadOnlyList<Assembly> All() => System.AppDomain.CurrentDomain.GetAssemblies();

        /// <summary>Its name must be new: Mono may answer with the assembly that it already has of a name.</summary>
        public static Assembly Load(byte[] code, byte[] symbols) => Assembly.Load(code, symbols);
#endif
    }
}
