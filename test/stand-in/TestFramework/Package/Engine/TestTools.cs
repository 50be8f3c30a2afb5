using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("UnityEditor.TestRunner")]

namespace UnityEngine.TestTools
{
    public class UnityTestAttribute : Attribute { }

    public static class LogAssert
    {
        internal static readonly List<(LogType, string)> Expected = new List<(LogType, string)>();

        public static bool ignoreFailingMessages { get; set; }

        public static void Expect(LogType type, string message) => Expected.Add((type, message));
    }

    /// <summary>Runs PlayMode tests as a coroutine, which a reload ends without a word.</summary>
    class PlaymodeTestsController : MonoBehaviour { }
}

namespace UnityEngine.TestTools.Utils
{
    /// <summary>As in 1.8, the cache is emptied as Play mode starts, and is filled only while it is null.</summary>
    static class PlayerTestAssemblyProvider
    {
        static List<Assembly> m_LoadedAssemblies;

        public static List<Assembly> Loaded => m_LoadedAssemblies ??= new(Assemblies.CurrentAssemblies.GetLoadedAssemblies());

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Reset() => m_LoadedAssemblies?.Clear();
    }
}
