namespace UnityEditor.SceneManagement
{
    public sealed partial class EditorSceneManager
    {
        const string StartSceneKey = "StandIn.PlayModeStartScene";

        /// <summary>Kept natively, so it outlasts reloads and not the Editor.</summary>
        public static SceneAsset playModeStartScene
        {
            get => AssetDatabase.GUIDToAssetPath(SessionState.GetString(StartSceneKey, "")) is { Length: > 0 } path
                ? AssetDatabase.LoadAssetAtPath<SceneAsset>(path)
                : null;
            set => SessionState.SetString(StartSceneKey,
                value ? AssetDatabase.AssetPathToGUID(AssetDatabase.GetAssetPath(value)) : "");
        }

        /// <summary>Play mode then has that scene alone, as it is on disk.</summary>
        internal static void OpenStartScene()
        {
            var start = playModeStartScene;
            if (start) OpenScene(AssetDatabase.GetAssetPath(start));
        }
    }
}
