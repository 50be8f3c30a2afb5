using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace StandIn
{
    static class BuiltInMenus
    {
        public static readonly Dictionary<string, Action> Items = new()
        {
            ["File/New Scene"] = NewScene,
            ["File/Save"] = () => EditorSceneManager.SaveOpenScenes(),
            ["File/Save Project"] = AssetDatabase.SaveAssets,
            ["File/Open Scene"] = () => ChooseFile("Load Scene"),
            ["File/Save As..."] = () => ChooseFile("Save Scene"),
            ["File/Open Project..."] = () => ChooseFile("Open Project"),
            ["File/Build And Run"] = () => ChooseFile("Build Linux"),
            ["File/Exit"] = () => Desktop.QuitRequested = EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo(),
            ["Edit/Undo"] = Undo.PerformUndo,
            ["Edit/Redo"] = Undo.PerformRedo,
            ["Edit/Play"] = () => EditorApplication.isPlaying = !EditorApplication.isPlaying,
            ["Edit/Pause"] = () => EditorApplication.isPaused = !EditorApplication.isPaused,
            ["Edit/Step"] = EditorApplication.Step,
            ["Edit/Clear All PlayerPrefs"] = () => Confirm("Clear All PlayerPrefs"),
            ["Help/Reset Packages to defaults"] = () => Confirm("Reset Packages to defaults"),
            ["Window/Analysis/Profiler (Standalone Process)"] = () => Confirm("Profiler (Standalone Process)"),
            ["Assets/Refresh"] = AssetDatabase.Refresh,
            ["Assets/Import New Asset..."] = () => ChooseFile("Import New Asset"),
            ["Assets/Import Package/Custom Package..."] = () => ChooseFile("Import package ..."),
            ["GameObject/Create Empty"] = () => Place(new GameObject("GameObject")),
            ["GameObject/3D Object/Cube"] = () => Place(GameObject.CreatePrimitive(PrimitiveType.Cube)),
            ["GameObject/3D Object/Sphere"] = () => Place(GameObject.CreatePrimitive(PrimitiveType.Sphere)),
        };

        static void NewScene()
        {
            if (!EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo()) return;
            EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects);
        }

        static void Place(GameObject created)
        {
            Undo.RegisterCreatedObjectUndo(created, "Create " + created.name);
            Selection.activeGameObject = created;
        }

        static void Confirm(string title) => Dialogs.Show(title, "Are you sure?", "Cancel");

        /// <summary>A file panel blocks like any dialog, but the stand-in's user can only cancel it.</summary>
        static void ChooseFile(string title) => Dialogs.Show(title, "Choose a file.", "Cancel");
    }
}
