using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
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

    public class EditorBuildSettings : UnityEngine.Object
    {
        const string Asset = "ProjectSettings/EditorBuildSettings.asset";

        const string Header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1045 &1\nEditorBuildSettings:\n" +
            "  m_ObjectHideFlags: 0\n  serializedVersion: 2\n";

        EditorBuildSettings() { }

        public static EditorBuildSettingsScene[] scenes
        {
            get => File.Exists(MainThread.Checked(Asset)) ? Read().ToArray() : Array.Empty<EditorBuildSettingsScene>();
            set => Write(MainThread.Checked(value));
        }

        static IEnumerable<EditorBuildSettingsScene> Read()
        {
            var scene = new EditorBuildSettingsScene();
            foreach (var field in File.ReadLines(Asset).Select(line => line.TrimStart(' ', '-').Split(": ", 2)))
            {
                if (field[0] == "enabled") scene = new EditorBuildSettingsScene { enabled = field[1] == "1" };
                else if (field[0] == "path") scene.path = field[1];
                else if (field[0] == "guid")
                {
                    scene.guid = new GUID(field[1]);
                    scene.path = AssetIndex.WithGuid(field[1])?.Path ?? scene.path;
                    yield return scene;
                }
            }
        }

        static void Write(EditorBuildSettingsScene[] list)
        {
            var entries = string.Concat(list.Select(scene =>
                $"\n  - enabled: {(scene.enabled ? 1 : 0)}\n    path: {scene.path}\n    guid: {scene.guid}"));
            var text = $"{Header}  m_Scenes:{(entries == "" ? " []" : entries)}\n  m_configObjects: {{}}\n";
            WholeFile.Write(Asset, Encoding.UTF8.GetBytes(text));
        }
    }
}
