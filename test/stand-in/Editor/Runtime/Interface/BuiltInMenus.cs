using System;
using System.Collections.Generic;
using UnityEditor;

namespace StandIn
{
    static class BuiltInMenus
    {
        public static readonly Dictionary<string, Action> Items = new()
        {
            ["File/Open Scene"] = () => ChooseFile("Load Scene"),
            ["File/Save As..."] = () => ChooseFile("Save Scene"),
            ["File/Open Project..."] = () => ChooseFile("Open Project"),
            ["File/Build And Run"] = () => ChooseFile("Build Linux"),
            ["File/Exit"] = () => Desktop.QuitRequested = true,
            ["Edit/Play"] = () => EditorApplication.isPlaying = !EditorApplication.isPlaying,
            ["Edit/Pause"] = () => EditorApplication.isPaused = !EditorApplication.isPaused,
            ["Edit/Step"] = EditorApplication.Step,
            ["Assets/Refresh"] = AssetDatabase.Refresh,
            ["Assets/Import New Asset..."] = () => ChooseFile("Import New Asset"),
            ["Assets/Import Package/Custom Package..."] = () => ChooseFile("Import package ..."),
        };

        /// <summary>A file panel blocks like any dialog, but the stand-in's user can only cancel it.</summary>
        static void ChooseFile(string title) => Dialogs.Show(title, "Choose a file.", "Cancel");
    }
}
