using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Whether a change of Play mode is complete. isPlaying alone flips before the scenes are ready.</summary>
    static class PlayState
    {
        const string LastChangeKey = "DSHUnityBridge.LastPlayChange", ForcedKey = "DSHUnityBridge.RunsInBackground";

        public static bool IsPlaying => EditorApplication.isPlaying &&
            EditorApplication.isPlayingOrWillChangePlaymode && LastChange != PlayModeStateChange.ExitingEditMode;

        public static bool IsEditing => !EditorApplication.isPlaying &&
            !EditorApplication.isPlayingOrWillChangePlaymode && LastChange != PlayModeStateChange.ExitingPlayMode;

        static PlayModeStateChange LastChange => (PlayModeStateChange)SessionState.GetInt(LastChangeKey, 0);

        [InitializeOnLoadMethod]
        static void Watch()
        {
            EditorApplication.quitting += RestoreBackgroundSetting;
            EditorApplication.playModeStateChanged += change =>
            {
                SessionState.SetInt(LastChangeKey, (int)change);
                if (change == PlayModeStateChange.ExitingPlayMode) RestoreBackgroundSetting();
            };
        }

        public static void RequireCanEnter()
        {
            CompileErrors.RequireNone();
            PrefabMode.RequireFitForPlay(SceneObjects.OpenPrefab, "Call close_prefab first.");
        }

        /// <summary>Until Play mode ends. Without it, an Editor that has no focus plays no frames.</summary>
        public static void KeepRunning()
        {
            if (Application.runInBackground) return;
            SessionState.SetBool(ForcedKey, true);
            Application.runInBackground = true;
        }

        public static JsonObject Describe() =>
            new JsonObject { ["isPlaying"] = EditorApplication.isPlaying, ["isPaused"] = EditorApplication.isPaused }
                .With("frameCount", EditorApplication.isPlaying ? Time.frameCount : (int?)null);

        static void RestoreBackgroundSetting()
        {
            if (!SessionState.GetBool(ForcedKey, false)) return;
            SessionState.EraseBool(ForcedKey);
            Application.runInBackground = false;
        }
    }
}
