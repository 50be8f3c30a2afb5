using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The build's list of scenes. Unity follows each one's GUID, which a write of the path would leave.
    /// </summary>
    static class BuildScenes
    {
        public const string Name = "scenes";

        public static void Fill(SettingsPage page) => page.Settings.Add(Setting.Of(Name,
            () => ToJson(Read()), json => Write(Shape.Bind<List<Entry>>(json, Name)), json => ToJson(Bind(json))));

        static List<object> ToJson(List<Entry> entries) => entries.ConvertAll<object>(entry =>
            new JsonObject { ["path"] = entry.path, ["enabled"] = entry.enabled }.With("missing", entry.missing));

        static List<Entry> Read() =>
            EditorBuildSettings.scenes.Select(scene => Of(PathOf(scene), scene.enabled)).ToList();

        // An entry whose file is gone keeps its GUID, in case the file comes back.
        static void Write(List<Entry> entries) => EditorBuildSettings.scenes = entries.Select(entry =>
        {
            var scene = entry.missing == true
                ? Array.Find(EditorBuildSettings.scenes, one => PathOf(one) == entry.path)
                : null;
            scene ??= new EditorBuildSettingsScene(entry.path, entry.enabled);
            scene.enabled = entry.enabled;
            return scene;
        }).ToArray();

        static List<Entry> Bind(object json)
        {
            var (items, listed) = (Shape.Bind<List<object>>(json, Name), Read());
            var entries = items.Select((item, index) => item is JsonObject
                    ? Shape.Bind<Entry>(item, $"{Name}[{index}]")
                    : new Entry { path = Shape.Bind<string>(item, $"{Name}[{index}]") })
                .Select(entry => Of(listed.Exists(one => one.path == entry.path)
                    ? entry.path
                    : AssetDatabase.GetAssetPath(Targets.Asset(entry.path, typeof(SceneAsset))), entry.enabled))
                .ToList();
            var twice = entries.Where(one => one.missing != true).GroupBy(one => one.path)
                .FirstOrDefault(same => same.Count() > 1);
            return twice == null ? entries
                : throw new CommandException("invalid_param",
                    $"'{twice.Key}' would be in the list twice. Name it once.");
        }

        static string PathOf(EditorBuildSettingsScene scene) =>
            AssetDatabase.GUIDToAssetPath(scene.guid.ToString()) is { Length: > 0 } path ? path : scene.path;

        static Entry Of(string path, bool enabled) => new Entry
        {
            path = path,
            enabled = enabled,
            missing = path != "" && PackageFolders.FileOf(path).Exists ? (bool?)null : true,
        };

        sealed class Entry
        {
            [Param(null, Required = true)] public string path;
            public bool enabled = true;
            public bool? missing;
        }
    }
}
