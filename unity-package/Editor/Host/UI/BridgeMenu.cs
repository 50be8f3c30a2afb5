using UnityEditor;

namespace DSH.UnityBridge
{
    static class BridgeMenu
    {
        const string Root = DeniedMenus.BridgeRoot;

        [MenuItem(Root + "Window", false, 1)]
        static void Window() => Controls.AsUser(() => BridgeWindow.Open(focus: true));

        [MenuItem(Root + "Start", false, 20)]
        static void Start() => Controls.AsUser(Controls.Start);

        [MenuItem(Root + "Stop", false, 21)]
        static void Stop() => Controls.AsUser(Controls.Stop);

        [MenuItem(Root + "Run Task...", false, 40)]
        static void RunTask() => Controls.AsUser(PickAndRun);

        [MenuItem(Root + "Clean Completed", false, 60)]
        static void CleanCompleted() => Controls.AsUser(Controls.CleanCompleted);

        [MenuItem(Root + "Clean All", false, 61)]
        static void CleanAll() => Controls.AsUser(Controls.CleanAll);

        [MenuItem(Root + "Start", true)]
        static bool IsStopped() => IsHere() && Bridge.Services.Settings.IsStopped;

        [MenuItem(Root + "Stop", true)]
        static bool IsStarted() => IsHere() && !Bridge.Services.Settings.IsStopped;

        // A Multiplayer Play Mode clone has the menu, but no bridge.
        [MenuItem(Root + "Window", true)]
        [MenuItem(Root + "Run Task...", true)]
        [MenuItem(Root + "Clean Completed", true)]
        [MenuItem(Root + "Clean All", true)]
        static bool IsHere() => Bridge.Services != null;

        public static void PickAndRun()
        {
            var path = EditorUtility.OpenFilePanel("Run Task", Folders.Project, "cs");
            if (!string.IsNullOrEmpty(path)) Bridge.Services.UserTasks.RunFile(path);
        }
    }
}
