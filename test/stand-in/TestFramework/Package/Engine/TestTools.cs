using System;
using System.Collections.Generic;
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
