using System.Text.RegularExpressions;
using StandIn;

namespace UnityEngine
{
    public sealed class GUILayoutOption
    {
        internal GUILayoutOption() { }
    }

    public class GUILayout
    {
        public static GUILayoutOption Width(float width) => new();
        public static GUILayoutOption ExpandWidth(bool expand) => new();

        public static void Label(string text, params GUILayoutOption[] options) => Label(text, GUI.skin.label);

        public static void Label(string text, GUIStyle style, params GUILayoutOption[] options)
        {
            var shown = style.richText ? Regex.Replace(text ?? "", "</?(a|b|i|size|color)\\b[^>]*>", "") : text;
            GuiPass.Current.Paint(GuiPass.Current.Reserve(), "text", shown);
        }

        public static bool Button(string text, params GUILayoutOption[] options)
        {
            var pass = GuiPass.Current;
            var place = pass.Reserve();
            pass.Paint(place, "button", text);
            return pass.Clicks(place);
        }

        public static int Toolbar(int selected, string[] texts, GUIStyle style, GUI.ToolbarButtonSize buttonSize,
            params GUILayoutOption[] options)
        {
            var pass = GuiPass.Current;
            var (place, chosen) = (pass.Reserve(), selected);
            for (var i = 0; i < texts.Length; i++)
            {
                pass.Paint(place, i == selected ? "chosen" : "button", texts[i], i);
                if (pass.Clicks(place, i)) chosen = i;
            }
            return chosen;
        }
    }
}
