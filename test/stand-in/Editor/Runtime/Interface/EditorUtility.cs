using StandIn;

namespace UnityEditor
{
    public partial class EditorUtility
    {
        public static bool DisplayDialog(string title, string message, string ok) =>
            DisplayDialog(title, message, ok, "");

        public static bool DisplayDialog(string title, string message, string ok, string cancel)
        {
            MainThread.Check();
            var buttons = string.IsNullOrEmpty(cancel) ? new[] { ok } : new[] { ok, cancel };
            return Dialogs.Show(title, message, buttons) == 0;
        }

        public static int DisplayDialogComplex(string title, string message, string ok, string cancel, string alt)
        {
            MainThread.Check();
            return Dialogs.Show(title, message, ok, cancel, alt);
        }

        public static void DisplayProgressBar(string title, string info, float progress)
        {
            MainThread.Check();
            UserFiles.Show("progress", $"{title}: {info}");
        }

        public static bool DisplayCancelableProgressBar(string title, string info, float progress)
        {
            DisplayProgressBar(title, info, progress);
            return false;
        }

        public static void ClearProgressBar()
        {
            MainThread.Check();
            UserFiles.Hide("progress");
        }
    }
}
