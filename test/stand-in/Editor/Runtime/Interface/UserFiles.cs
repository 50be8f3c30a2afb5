using System.Diagnostics;
using System.IO;
using System.Text;
using System.Threading;

namespace StandIn
{
    /// <summary>The Editor's screen and buttons, as files that user.ts reads and writes.</summary>
    static class UserFiles
    {
        const int GestureMs = 50;

        static readonly string Folder = $"{Launch.ProjectPath}/Library/StandIn/{Process.GetCurrentProcess().Id}";
        static readonly string GesturePath = $"{Folder}/gesture";
        static Timer watch;
        static volatile bool hasGesture;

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
            // Looking for a file allocates, which an idle main thread must not.
            watch ??= new Timer(_ => hasGesture = File.Exists(GesturePath), null, 0, GestureMs);
            if (!hasGesture || !File.Exists(GesturePath)) return null;
            var gesture = File.ReadAllText(GesturePath);
            File.Delete(GesturePath);
            return gesture;
        }

        /// <summary>On CoreCLR the timer would go on after a reload, and keep the old code loaded.</summary>
        public static void StopWatching() => watch?.Dispose();

        public static string Read(string name) =>
            File.Exists($"{Folder}/{name}") ? File.ReadAllText($"{Folder}/{name}") : null;
    }
}
