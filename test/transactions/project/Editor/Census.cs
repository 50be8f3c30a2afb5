using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

/// <summary>Every object of the open scenes, the assets and the settings, with every serialized value.</summary>
sealed class Census
{
    static readonly string[] Links = { "m_GameObject", "m_Component", "m_Children", "m_Father" };

    static readonly string[] Settings =
        { "ProjectSettings", "DynamicsManager", "TimeManager", "QualitySettings", "TagManager", "EditorBuildSettings" };

    public readonly List<Entry> All = new List<Entry>();
    readonly HashSet<Object> known = new HashSet<Object>();

    [Serializable]
    public sealed class Entry
    {
        /// <summary>The file, and the place in it. Neither depends on an instance id.</summary>
        public string file, place;

        public string name, type, prefab;
        public int id, owner;
        public bool isAsset, isDirty;
        public List<string> paths = new List<string>(), values = new List<string>(), overrides = new List<string>();
    }

    public Census()
    {
        foreach (var scene in OpenScenes())
        {
            var roots = scene.GetRootGameObjects();
            var file = EditorSceneManager.IsPreviewScene(scene) ? "stage" : scene.path;
            for (var index = 0; index < roots.Length; index++) AddTree(roots[index], file, $"/{index}");
        }
        var lighting = Resources.FindObjectsOfTypeAll<RenderSettings>().OrderBy(one => one.GetInstanceID()).ToList();
        for (var index = 0; index < lighting.Count; index++) Add(lighting[index], "lighting", $"{index}", null);
        foreach (var name in Settings) AddAsset($"ProjectSettings/{name}.asset");
        foreach (var path in AssetDatabase.GetAllAssetPaths().Where(path => path.StartsWith(World.Folder + "/")))
        {
            Add(AssetImporter.GetAtPath(path), path + ".meta", "", null);
            if (path.EndsWith(".asset") || path.EndsWith(".mat") || path.EndsWith(".prefab")) AddAsset(path);
        }
    }

    public static IEnumerable<Scene> OpenScenes()
    {
        for (var index = 0; index < SceneManager.sceneCount; index++) yield return SceneManager.GetSceneAt(index);
        var stage = PrefabStageUtility.GetCurrentPrefabStage();
        if (stage != null) yield return stage.scene;
    }

    void AddAsset(string path)
    {
        if (AssetDatabase.LoadMainAssetAtPath(path) is GameObject root) AddTree(root, path, "/0");
        else foreach (var part in AssetDatabase.LoadAllAssetsAtPath(path)) Add(part, path, $"{part.name}", null);
    }

    void AddTree(GameObject top, string file, string place)
    {
        Add(top, file, place, top.transform.parent == null ? null : top.transform.parent.gameObject);
        var components = top.GetComponents<Component>();
        for (var index = 0; index < components.Length; index++) Add(components[index], file, $"{place}:{index}", top);
        for (var index = 0; index < top.transform.childCount; index++)
            AddTree(top.transform.GetChild(index).gameObject, file, $"{place}/{index}");
    }

    void Add(Object target, string file, string place, GameObject owner)
    {
        if (target == null || !known.Add(target)) return;
        var source = target is GameObject || target is Component
            ? PrefabUtility.GetCorrespondingObjectFromSource(target)
            : null;
        var entry = new Entry
        {
            file = file,
            place = place,
            name = target.name,
            type = target.GetType().Name,
            prefab = source == null ? "" : AssetDatabase.GetAssetPath(source),
            id = target.GetInstanceID(),
            owner = owner == null ? 0 : owner.GetInstanceID(),
            isAsset = EditorUtility.IsPersistent(target),
            isDirty = EditorUtility.IsDirty(target),
        };
        All.Add(entry);
        using var serialized = new SerializedObject(target);
        var property = serialized.GetIterator();
        for (var enters = true; property.Next(enters);)
        {
            enters = !Links.Contains(property.name);
            if (!enters || !(ValueOf(property) is string value)) continue;
            enters = false;
            entry.paths.Add(property.propertyPath);
            entry.values.Add(value);
            if (source != null && property.prefabOverride) entry.overrides.Add(property.propertyPath);
            if (value[0] == '@' && IsLoose(property.objectReferenceValue))
                Add(property.objectReferenceValue, file, $"{place}>{property.propertyPath}", null);
        }
    }

    static bool IsLoose(Object target) =>
        target != null && !(target is GameObject || target is Component) && !EditorUtility.IsPersistent(target);

    /// <summary>Null for what has parts. The first character tells the kind.</summary>
    static string ValueOf(SerializedProperty property) => property.propertyType switch
    {
        SerializedPropertyType.Boolean => property.boolValue ? "#1" : "#0",
        SerializedPropertyType.Integer => "#" + property.longValue,
        SerializedPropertyType.ArraySize => "#" + property.intValue,
        SerializedPropertyType.Enum =>
            $"#{property.intValue} {property.enumNames.ElementAtOrDefault(property.enumValueIndex)}",
        SerializedPropertyType.Float => "#" + property.floatValue.ToString("R", CultureInfo.InvariantCulture),
        SerializedPropertyType.String => "'" + property.stringValue,
        SerializedPropertyType.ObjectReference =>
            $"@{property.objectReferenceInstanceIDValue} " +
            (property.objectReferenceValue == null ? "" : property.objectReferenceValue.name),
        _ => null,
    };
}
