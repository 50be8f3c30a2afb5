using System;
using StandIn;
using static StandIn.Callbacks;

namespace UnityEditor
{
    public sealed partial class EditorApplication
    {
        static readonly Action CallUpdate = () => update?.Invoke();

        static readonly Action CallDelayed = () =>
        {
            var delayed = delayCall;
            delayCall = null;
            delayed?.Invoke();
        };

        public delegate void CallbackFunction();

        public static CallbackFunction update;
        public static CallbackFunction delayCall;

        public static event Action quitting;
        public static event Func<bool> wantsToQuit;
        public static event Action<bool> focusChanged;
        public static event Action projectChanged;
        public static event Action<PlayModeStateChange> playModeStateChanged;
        public static event Action<PauseState> pauseStateChanged;

        public static string applicationPath => Launch.EditorFolder + "/Unity";
        public static string applicationContentsPath => Launch.EditorFolder + "/Data";
        public static double timeSinceStartup => MainThread.Checked(Clock.SecondsSinceLaunch);
        public static bool isFocused => MainThread.Checked(Desktop.HasFocus);
        public static bool isCompiling => MainThread.Checked(ScriptCompilation.IsBusy);
        public static bool isUpdating => MainThread.Checked(AssetDatabase.IsImporting);
        public static bool isPlayingOrWillChangePlaymode => MainThread.Checked(PlayMode.Wanted);

        public static bool isPlaying
        {
            get => UnityEngine.Application.isPlaying;
            set => PlayMode.Wanted = MainThread.Checked(value);
        }

        public static bool isPaused
        {
            get => MainThread.Checked(PlayMode.Paused);
            set => PlayMode.SetPaused(MainThread.Checked(value));
        }

        public static void EnterPlaymode() => isPlaying = true;
        public static void ExitPlaymode() => isPlaying = false;

        public static void Step()
        {
            MainThread.Check();
            PlayMode.Step();
        }

        public static void LockReloadAssemblies()
        {
            MainThread.Check();
            Reload.Locks++;
        }

        public static void UnlockReloadAssemblies()
        {
            MainThread.Check();
            if (Reload.Locks > 0) Reload.Locks--;
            else UnityEngine.Debug.LogError("UnlockReloadAssemblies was called more often than LockReloadAssemblies.");
        }

        public static void Exit(int returnValue)
        {
            MainThread.Check();
            RaiseQuitting();
            Environment.Exit(returnValue);
        }

        // There are no windows to repaint, and no player loop runs outside Play mode.
        public static void QueuePlayerLoopUpdate() => MainThread.Check();
        public static void RepaintHierarchyWindow() => MainThread.Check();
        public static void RepaintProjectWindow() => MainThread.Check();

        internal static bool CanReloadAssemblies() => MainThread.Checked(Reload.Locks == 0);

        internal static void SignalTick()
        {
            if (!MainThread.IsCurrent) Desktop.Wake.Set();
        }

        internal static void RaiseUpdate()
        {
            UnityEngine.Screen.IsEditorsTurn = true;
            Raise(CallUpdate);
            Raise(CallDelayed);
            UnityEngine.Screen.IsEditorsTurn = false;
        }

        internal static void RaiseFocusChanged(bool hasFocus) => Raise(focusChanged, hasFocus);
        internal static void RaiseProjectChanged() => Raise(projectChanged);
        internal static void RaisePlayModeChanged(PlayModeStateChange change) => Raise(playModeStateChanged, change);
        internal static void RaisePauseChanged(PauseState state) => Raise(pauseStateChanged, state);

        internal static void RaiseQuitting()
        {
            var handlers = quitting;
            quitting = null;
            Raise(handlers);
        }

        internal static bool ConfirmQuit()
        {
            Desktop.QuitRequested = false;
            var agreed = true;
            foreach (Func<bool> handler in wantsToQuit?.GetInvocationList() ?? Array.Empty<Delegate>())
            {
                Raise(() => agreed = agreed && handler());
            }

            return agreed;
        }
    }
}
