using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>A folder and a scene beside the user's, and what it takes to put all back after any reload.</summary>
    static class Scratch
    {
        const string Name = "DSHUnityBridgeSelfTest", StateKey = "DSHUnityBridge.SelfTest";
        const string ScenePath = Folder + "/Scratch.unity";

        // Unity makes no new scene beside an untitled one, but it opens a file there.
        const string EmptyScene = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" +
            "--- !u!29 &1\nOcclusionCullingSettings:\n  m_ObjectHideFlags: 0\n  serializedVersion: 2\n";

        public const string Folder = "Assets/" + Name;
        public static readonly string FullFolder = Path.Combine(Folders.Project, Folder);

        sealed class Before
        {
            public int activeScene;
            public string startScene, activeObject;
            public List<string> selection = new List<string>();
        }

        public static bool IsSetUp => SessionState.GetString(StateKey, "") != "";

        public static object SetUp()
        {
            SessionState.SetString(StateKey, JsonWriter.Write(JsonValues.From(Remember())));
            try
            {
                AssetDatabase.CreateFolder("Assets", Name);
                Files.Write(Path.Combine(Folders.Project, ScenePath), Files.Utf8.GetBytes(EmptyScene));
                AssetDatabase.ImportAsset(ScenePath);
                var scene = EditorSceneManager.OpenScene(ScenePath, OpenSceneMode.Additive);
                SceneManager.SetActiveScene(scene);
                SceneManager.MoveGameObjectToScene(new GameObject(Name, typeof(Camera)), scene);
                AssetFiles.Require(EditorSceneManager.SaveScene(scene), $"save {ScenePath}");
                // Play mode then runs the scratch scene alone, and not the user's game.
                EditorSceneManager.playModeStartScene = AssetDatabase.LoadAssetAtPath<SceneAsset>(ScenePath);
                return new JsonObject { ["scene"] = ScenePath };
            }
            catch (Exception)
            {
                Remove();
                throw;
            }
        }

        public static object Remove()
        {
            if (!IsSetUp) return new JsonObject { ["removed"] = false };
            var before = Shape.Bind<Before>(JsonReader.Parse(SessionState.GetString(StateKey, "")), "");
            if (ProjectPath.IsWithin(SceneObjects.OpenPrefab ?? "", Folder)) PrefabMode.Leave();
            Restore(before);
            foreach (var scene in OpenScenes.All.Where(one => ProjectPath.IsWithin(one.path ?? "", Folder)).ToList())
                AssetFiles.Require(EditorSceneManager.CloseScene(scene, true), "close a scratch scene");
            if (Directory.Exists(FullFolder)) AssetFiles.Require(AssetDatabase.DeleteAsset(Folder), $"delete {Folder}");
            SessionState.EraseString(StateKey);
            return new JsonObject { ["removed"] = true };
        }

        // An untitled scene has no path, so the active one is known by its place.
        static Before Remember() => new Before
        {
            activeScene = UnsavedChanges.LoadedScenes.ToList().IndexOf(SceneManager.GetActiveScene()),
            startScene = EditorSceneManager.playModeStartScene == null
                ? ""
                : AssetDatabase.GetAssetPath(EditorSceneManager.playModeStartScene),
            activeObject = Selection.activeObject == null ? "" : ObjectIds.Of(Selection.activeObject),
            selection = Selection.objects.Where(selected => selected != null).Select(ObjectIds.Of).ToList(),
        };

        static void Restore(Before before)
        {
            EditorSceneManager.playModeStartScene =
                before.startScene == "" ? null : AssetDatabase.LoadAssetAtPath<SceneAsset>(before.startScene);
            var active = UnsavedChanges.LoadedScenes.ElementAtOrDefault(before.activeScene);
            if (active.IsValid()) SceneManager.SetActiveScene(active);
            Selection.activeObject = ObjectIds.Find(before.activeObject);
            Selection.objects = before.selection.Select(ObjectIds.Find).Where(found => found != null).ToArray();
        }
    }
}
