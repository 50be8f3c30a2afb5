using System;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public sealed class EditorStyles
    {
        static readonly GUIStyle Plain = new(), Wrapping = new() { wordWrap = true };

        public static GUIStyle label => Loaded(Plain);
        public static GUIStyle boldLabel => Loaded(Plain);
        public static GUIStyle helpBox => Loaded(Wrapping);

        // After a reload Unity has no styles until it first draws.
        static GUIStyle Loaded(GUIStyle style) => GuiPass.Active == null ? throw new NullReferenceException() : style;
    }

    public sealed partial class EditorGUI
    {
        public static void ProgressBar(Rect position, float value, string text) =>
            GuiPass.Current.Paint((int)position.y, "text", $"{text} [{Mathf.RoundToInt(value * 100)}%]");
    }

    public sealed partial class EditorGUILayout
    {
        public static void Space() => GuiPass.Current.Reserve();

        public static Rect GetControlRect(params GUILayoutOption[] options) => new(0, GuiPass.Current.Reserve(), 1, 1);

        public static Rect BeginHorizontal(params GUILayoutOption[] options)
        {
            GuiPass.Current.Begin("horizontal");
            return default;
        }

        public static void EndHorizontal() => GuiPass.Current.End("horizontal");

        public static Vector2 BeginScrollView(Vector2 scrollPosition, params GUILayoutOption[] options)
        {
            GuiPass.Current.Begin("scroll");
            return scrollPosition;
        }

        public static void EndScrollView() => GuiPass.Current.End("scroll");
    }

    public enum DragAndDropVisualMode { None = 0, Copy = 1, Link = 2, Generic = 4, Move = 16, Rejected = 32 }

    public class DragAndDrop
    {
        internal static bool IsAccepted;

        public static string[] paths { get; set; } = Array.Empty<string>();
        public static DragAndDropVisualMode visualMode { get; set; }

        public static void AcceptDrag() => IsAccepted = MainThread.Checked(true);
    }

    public partial class EditorUtility
    {
        /// <summary>It blocks like any dialog, and gives "" when cancelled.</summary>
        public static string OpenFilePanel(string title, string directory, string extension)
        {
            MainThread.Check();
            UserFiles.Hide("chosenFile");
            var isChosen = Dialogs.Show(title, $"Choose a {extension} file.", "Open", "Cancel") == 0;
            return isChosen ? UserFiles.Read("chosenFile") ?? "" : "";
        }
    }
}
