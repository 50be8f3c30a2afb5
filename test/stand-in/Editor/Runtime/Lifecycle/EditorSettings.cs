using System;
using StandIn;

namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    public enum PauseState { Paused = 0, Unpaused = 1 }

    public enum EditorBehaviorMode { Mode3D = 0, Mode2D = 1 }

    [Flags]
    public enum EnterPlayModeOptions { None = 0, DisableDomainReload = 1, DisableSceneReload = 2 }

    [Native(159)]
    public sealed class EditorSettings : UnityEngine.Object
    {
        [Saved("m_DefaultBehaviorMode")] EditorBehaviorMode _mode;
        [Saved("m_ProjectGenerationRootNamespace")] string _namespace = "";
        [Saved("m_EnterPlayModeOptionsEnabled")] bool _hasOptions = KeepsDomainByDefault;
        [Saved("m_EnterPlayModeOptions")] EnterPlayModeOptions _options = (EnterPlayModeOptions)(KeepsDomainByDefault ? 1 : 3);

        EditorSettings() { }

        public static bool enterPlayModeOptionsEnabled
        {
            get => Loaded._hasOptions;
            set => Changed._hasOptions = value;
        }

        public static EditorBehaviorMode defaultBehaviorMode { get => Loaded._mode; set => Changed._mode = value; }

        public static EnterPlayModeOptions enterPlayModeOptions
        {
            get => Loaded._options;
            set => Changed._options = value;
        }

        public static string projectGenerationRootNamespace
        {
            get => Loaded._namespace;
            set => Changed._namespace = value;
        }

        /// <summary>It is the user's, and not in the project's file.</summary>
        public static string unityRemoteDevice
        {
            get => SessionState.GetString("StandIn.RemoteDevice", "None");
            set => SessionState.SetString("StandIn.RemoteDevice", value);
        }

        internal static EnterPlayModeOptions ActiveOptions =>
            enterPlayModeOptionsEnabled ? enterPlayModeOptions : EnterPlayModeOptions.None;

        static bool KeepsDomainByDefault => Launch.IsAtLeast("6000.6");
        static EditorSettings Loaded => SettingsAsset.Load<EditorSettings>();
        static EditorSettings Changed => SettingsAsset.Change<EditorSettings>();
    }
}
