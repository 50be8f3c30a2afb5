using System;
using StandIn;

namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    public enum PauseState { Paused = 0, Unpaused = 1 }

    [Flags]
    public enum EnterPlayModeOptions { None = 0, DisableDomainReload = 1, DisableSceneReload = 2 }

    /// <summary>Read from the project. Changes last until the Editor quits.</summary>
    public sealed class EditorSettings : UnityEngine.Object
    {
        internal static bool OptionsEnabled = Setting("m_EnterPlayModeOptionsEnabled") == "1";
        internal static EnterPlayModeOptions Options =
            (EnterPlayModeOptions)int.Parse(Setting("m_EnterPlayModeOptions") ?? "3");

        EditorSettings() { }

        public static bool enterPlayModeOptionsEnabled
        {
            get => MainThread.Checked(OptionsEnabled);
            set => OptionsEnabled = MainThread.Checked(value);
        }

        public static EnterPlayModeOptions enterPlayModeOptions
        {
            get => MainThread.Checked(Options);
            set => Options = MainThread.Checked(value);
        }

        internal static EnterPlayModeOptions ActiveOptions => OptionsEnabled ? Options : EnterPlayModeOptions.None;

        static string Setting(string key) => ProjectSettingsFile.Read("EditorSettings", key);
    }
}
