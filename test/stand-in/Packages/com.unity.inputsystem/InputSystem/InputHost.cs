using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using StandIn;
using UnityEngine.InputSystem.LowLevel;
#if UNITY_EDITOR
using UnityEditor;
#endif

namespace UnityEngine.InputSystem
{
    /// <summary>Ties the package to the player loop, to Play mode and to reloads.</summary>
    static class InputHost
    {
#if UNITY_EDITOR
        const string DevicesKey = "StandIn.InputDevices", SettingsKey = "StandIn.InputSettings", BuildSettings = "ProjectSettings/EditorBuildSettings.asset";

        public static bool IsPaused => EditorApplication.isPaused;

        // Without the native backend, or a window, there is no hardware.
        static string Hardware => NativeInput.HasInputSystem && !Application.isBatchMode ? "Keyboard|Keyboard|True|False\nMouse|Mouse|True|False" : "";

        [InitializeOnLoadMethod]
        static void Load() => _ = InputSystem.settings;

        public static void Start()
        {
            foreach (var saved in SessionState.GetString(DevicesKey, Hardware).Split('\n').Where(line => line != "").Select(line => line.Split('|')))
                InputSystem.Plug(saved[0], saved[1], bool.Parse(saved[2])).IsOff = bool.Parse(saved[3]);
            InputSystem.onDeviceChange += (_, _) => SessionState.SetString(DevicesKey,
                string.Join("\n", InputSystem.devices.Select(device => $"{device.layout}|{device.name}|{device.native}|{device.IsOff}")));
            NativeInput.BeginFrame = InputLoop.BeginFrame;
            NativeInput.Update = isFixed => InputLoop.Update(isFixed ? InputUpdateType.Fixed : InputUpdateType.Dynamic);
            EditorApplication.update += () => InputLoop.Update(InputUpdateType.Editor);
            EditorApplication.playModeStateChanged += FollowPlayMode;
        }

        public static T Configured<T>(string key) where T : Object =>
            File.Exists(BuildSettings) && Regex.Match(File.ReadAllText(BuildSettings), key + @": \{[^}]*guid: (\w+)") is { Success: true } entry
                ? AssetDatabase.LoadAssetAtPath<T>(AssetDatabase.GUIDToAssetPath(entry.Groups[1].Value))
                : null;

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void BeforeScene()
        {
            InputLoop.Restart(InputUpdateType.Dynamic);
            InputLoop.IsEntering = true;
            if (InputSystem.actions) InputSystem.actions.Enable();
        }

        // What the game does to the settings ends with Play mode. What was done before it stays.
        static void FollowPlayMode(PlayModeStateChange change)
        {
            InputLoop.IsEntering = false;
            if (change == PlayModeStateChange.ExitingEditMode) SessionState.SetString(SettingsKey, JsonUtility.ToJson(InputSystem.settings));
            if (change == PlayModeStateChange.EnteredPlayMode) InputLoop.FollowFocus();
            if (change != PlayModeStateChange.EnteredEditMode) return;
            InputAction.ForgetAll();
            InputLoop.Restart(InputUpdateType.Editor);
            JsonUtility.FromJsonOverwrite(SessionState.GetString(SettingsKey, ""), InputSystem.settings);
        }
#else
        public static bool IsPaused => false;

        public static void Start() { }
        public static T Configured<T>(string key) where T : Object => null;
#endif

        public static InputSettings FindSettings()
        {
            if (Configured<InputSettings>("com.unity.input.settings") is { } asset) return asset;
            var settings = Resources.FindObjectsOfTypeAll<InputSettings>().FirstOrDefault(one => one.hideFlags == HideFlags.HideAndDontSave) ??
                ScriptableObject.CreateInstance<InputSettings>();
            settings.hideFlags = HideFlags.HideAndDontSave;
            return settings;
        }
    }
}
