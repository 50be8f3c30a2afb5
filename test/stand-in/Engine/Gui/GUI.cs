using System;
using StandIn;

namespace UnityEngine
{
    public sealed class ExitGUIException : Exception { }

    public class GUIUtility
    {
        static int hot;

        public static int hotControl { get => MainThread.Checked(hot); set => hot = MainThread.Checked(value); }

        public static void ExitGUI() => throw new ExitGUIException();
    }

    public class GUIContent
    {
        public GUIContent(string text) => this.text = text;

        public string text { get; set; }
    }

    public sealed class GUIStyle
    {
        public GUIStyle() { }

        public GUIStyle(GUIStyle other) => (wordWrap, richText) = (other.wordWrap, other.richText);

        public bool wordWrap { get; set; }
        public bool richText { get; set; }
    }

    public sealed class GUISkin
    {
        public GUIStyle button { get; } = new();
        public GUIStyle label { get; } = new();
    }

    public class GUI
    {
        static readonly GUISkin Skin = new();

        public enum ToolbarButtonSize { Fixed, FitToContents }

        public static GUISkin skin
        {
            get
            {
                _ = GuiPass.Current;
                return Skin;
            }
        }
    }
}
