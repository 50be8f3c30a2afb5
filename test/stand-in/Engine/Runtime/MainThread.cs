using System;
using System.Runtime.CompilerServices;
using UnityEngine;

[assembly: InternalsVisibleTo("UnityEditor.CoreModule")]

namespace StandIn
{
    static class MainThread
    {
        [ThreadStatic] static bool isCurrent;

        public static bool IsCurrent => isCurrent;

        public static void Claim() => isCurrent = true;

        public static void Check([CallerMemberName] string member = null)
        {
            if (isCurrent) return;
            throw new UnityException($"{member} can only be called from the main thread.\n" +
                "Constructors and field initializers will be executed from the loading thread when loading a scene.\n" +
                "Don't use this function in the constructor or field initializers, instead move initialization code " +
                "to the Awake or Start function.");
        }

        public static T Checked<T>(T value, [CallerMemberName] string property = null)
        {
            if (!isCurrent) Check("get_" + property);
            return value;
        }
    }
}
