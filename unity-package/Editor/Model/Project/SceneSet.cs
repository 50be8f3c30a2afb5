using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>Where names are looked up and new objects go: the loaded scenes and the open prefab, by path.</summary>
    sealed class SceneSet
    {
        const string EditedKey = "DSHUnityBridge.EditedScenes", UntitledKey = "DSHUnityBridge.Untitled";

        public string active, prefab;
        public List<string> loaded = new List<string>();

        /// <summary>Tells one untitled scene from the next.</summary>
        public static string Untitled => $"Untitled {Session.Id} {SessionState.GetInt(UntitledKey, 0)}";

        /// <summary>What a running game loads is nobody's switch, so in Play mode the edited scenes count.</summary>
        public static SceneSet Now()
        {
            var edited = PlayState.IsEditing ? "" : SessionState.GetString(EditedKey, "");
            var now = edited == "" ? Loaded() : Shape.Bind<SceneSet>(JsonReader.Parse(edited), "");
            now.prefab = SceneObjects.OpenPrefab;
            return now;
        }

        public bool IsSameAs(SceneSet other) => active == other.active && prefab == other.prefab &&
            loaded.Count == other.loaded.Count && loaded.TrueForAll(other.loaded.Contains);

        public void Rename(string from, string to)
        {
            string Renamed(string path) => path == from ? to : path;
            (active, prefab, loaded) = (Renamed(active), Renamed(prefab), loaded.ConvertAll(Renamed));
        }

        /// <summary>An Editor that starts on an untitled scene, as the last one ended, has switched nothing.</summary>
        public void CarryUntitledOverRestart()
        {
            var earlier = loaded.Find(key => key.StartsWith("Untitled ", StringComparison.Ordinal) &&
                !key.Contains(Session.Id));
            if (earlier != null) Rename(earlier, Untitled);
        }

        static SceneSet Loaded() => new SceneSet
        {
            active = KeyOf(SceneManager.GetActiveScene()),
            loaded = UnsavedChanges.LoadedScenes.Select(KeyOf).ToList(),
        };

        static string KeyOf(Scene scene) => string.IsNullOrEmpty(scene.path) ? Untitled : scene.path;

        [InitializeOnLoadMethod]
        static void Watch()
        {
            EditorSceneManager.newSceneCreated += (_, _, _) =>
                SessionState.SetInt(UntitledKey, SessionState.GetInt(UntitledKey, 0) + 1);
            EditorApplication.playModeStateChanged += change =>
            {
                if (change == PlayModeStateChange.ExitingEditMode)
                    SessionState.SetString(EditedKey, JsonWriter.Write(JsonValues.From(Loaded())));
                if (change == PlayModeStateChange.EnteredEditMode) SessionState.EraseString(EditedKey);
            };
        }
    }
}
