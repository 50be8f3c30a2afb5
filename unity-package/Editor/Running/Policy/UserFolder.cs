using System;
using System.IO;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The bridge's folder outside any project. Hosts find it alike, in src/editor/machine.ts.</summary>
    static class UserFolder
    {
        /// <summary>Main thread only.</summary>
        public static string Find() => Variable("UNITY_BRIDGE_HOME") ?? Path.Combine(UserData(), "DSHUnityBridge");

        static string UserData() => Application.platform switch
        {
            RuntimePlatform.WindowsEditor =>
                Variable("LOCALAPPDATA") ?? Path.Combine(Home("USERPROFILE"), "AppData", "Local"),
            RuntimePlatform.OSXEditor => Path.Combine(Home("HOME"), "Library", "Application Support"),
            _ => Path.Combine(Home("HOME"), ".local", "share"),
        };

        static string Home(string variable) =>
            Variable(variable) ?? Environment.GetFolderPath(Environment.SpecialFolder.UserProfile);

        static string Variable(string name) =>
            Environment.GetEnvironmentVariable(name) is { Length: > 0 } value ? value : null;
    }
}
