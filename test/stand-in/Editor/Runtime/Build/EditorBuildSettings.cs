using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEditor
{
    public class EditorBuildSettingsScene
    {
        public EditorBuildSettingsScene() { }

        public EditorBuildSettingsScene(string path, bool enabled) =>
            (this.path, this.enabled, guid) = (path, enabled, AssetDatabase.GUIDFromAssetPath(path));

        public bool enabled { get; set; }
        public string path { get; set; }
        public GUID guid { get; set; }

        public static string[] GetActiveSceneList(EditorBuildSettingsScene[] scenes) =>
            scenes.Where(scene => scene.enabled).Select(scene => scene.path).ToArray();
    }

    /// <summary>Unlike the other settings, the list of scenes is saved as soon as it is set.</summary>
    [Native(1045, Version = 2)]
    public class EditorBuildSettings : UnityEngine.Object
    {
        [BuiltInValue]
        sealed class Entry
        {
            [Saved("enabled")] public bool IsEnabled;
            [Saved("path")] public string Path;
            [Saved("guid")] public string Guid;
        }

        [Saved("m_Scenes")] List<Entry> _scenes = new();

        EditorBuildSettings() { }

        public static EditorBuildSettingsScene[] scenes
        {
            get => SettingsAsset.Load<EditorBuildSettings>()._scenes.Select(entry => new EditorBuildSettingsScene
            {
                enabled = entry.IsEnabled, guid = new GUID(entry.Guid),
                path = AssetIndex.WithGuid(entry.Guid)?.Path ?? entry.Path,
            }).ToArray();
            set
            {
                var settings = SettingsAsset.Change<EditorBuildSettings>();
                settings._scenes = value.Select(scene =>
                    new Entry { IsEnabled = scene.enabled, Path = scene.path, Guid = scene.guid.ToString() }).ToList();
                AssetStore.SaveIfDirty(SettingsAsset.Of(settings.GetType()).Guid);
            }
        }
    }
}
