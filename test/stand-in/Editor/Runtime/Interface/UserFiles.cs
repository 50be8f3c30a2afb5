using System.Diagnostics;
using System.IO;
using System.Text;

namespace StandIn
{
    /// <summary>The Editor's screen and buttons, as files that user.ts reads and writes.</summary>
    static class UserFiles
    {
        static readonly string Folder = $"{Launch.ProjectPath}/Library/StandIn/{Process.GetCurrentProcess().Id}";
        static readonly string GesturePath = $"{Folder}/gesture";

        /// <summary>First written after the first tick, so it also says that the Editor is ready.</summary>
        public static void ShowFocus(bool hasFocus) => Show("focus", hasFocus ? "1" : "0");

        public static void Show(string name, string text) =>
            WholeFile.Write($"{Folder}/{name}", Encoding.UTF8.GetBytes(text));

        public static void Hide(string name)
        {
            if (File.Exists($"{Folder}/{name}")) File.Delete($"{Folder}/{name}");
        }

        public static string TakeGesture()
        {
            if (!File.Exists(GesturePath)) return null;
            var gesture = File.ReadAllText(GesturePath);
            File.Delete(GesturePath);
            return gesture;
        }

        public static string Read(string name) =>
            File.Exists($"{Folder}/{name}") ? File.ReadAllText($"{Folder}/{name}") : null;
    }
}
