using System;
using System.IO;
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Unity.InputSystem")]

namespace StandIn
{
    /// <summary>Which input backends are on, and where the Input System package joins the player loop.</summary>
    static class NativeInput
    {
        const string Manifest = "Packages/manifest.json";

        public static Action BeginFrame;
        public static Action<bool> Update;

        /// <summary>Active Input Handling: 0 is the Input Manager, 1 the Input System, and 2 both.</summary>
        public static int Handler => int.TryParse(ProjectSettingsFile.Read("ProjectSettings", "activeInputHandler"), out var stated) ? stated
            : File.Exists(Manifest) && File.ReadAllText(Manifest).Contains("\"com.unity.inputsystem\"") ? 1 : 0;

        public static bool HasInputSystem => Handler != 0;
    }

    static partial class NativeSystems
    {
        static partial void UpdateInputManager() => NativeInput.BeginFrame?.Invoke();
        static partial void NewInputFixedUpdate() => NativeInput.Update?.Invoke(true);
        static partial void NewInputUpdate() => NativeInput.Update?.Invoke(false);
    }
}
