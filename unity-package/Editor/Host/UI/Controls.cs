using System;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>What a person can do to the bridge, from the menu or the window.</summary>
    static class Controls
    {
        static Services Services => Bridge.Services;
        static Settings Settings => Services.Settings.Read();

        /// <summary>Every click goes through here, so that a task which runs a menu item gets nowhere.</summary>
        public static void AsUser(Action action)
        {
            if (Services.Runner.HoldsMainThread)
            {
                ConsoleReport.Error("These controls are for people, and do nothing from inside a task.");
                return;
            }
            try
            {
                action();
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                ConsoleReport.Error($"{error.Message} Check for free space and permissions, then try again.");
            }
        }

        public static void Start() => Services.Settings.SetStopped(false);

        public static void Stop()
        {
            Services.Runner.Current?.Context.RequestStop(CancelFile.Cancelled);
            Services.Approvals.EndAll(Gate.Closed());
            Services.Settings.SetStopped(true);
        }

        public static void Restart()
        {
            Start();
            Bridge.Restart();
        }

        public static void Cancel(string id) => Files.Write(CancelFile.PathOf(id), Array.Empty<byte>());

        public static void CleanCompleted() =>
            ConsoleReport.Write(LogType.Log, $"Results removed: {Services.Results.Clear()}. The history keeps them.");

        // The answers to withdrawn tasks are written last, so that whoever waits for one finds it.
        public static void CleanAll()
        {
            CleanCompleted();
            var withdrawn = Outcome.Unfinished(CancelFile.Cancelled, "no", "The user withdrew all waiting tasks.");
            var count = Services.Approvals.Open.Length + Services.AnswerWaiting(Services.Line.All(), () => withdrawn);
            Services.Approvals.EndAll(withdrawn);
            ConsoleReport.Write(LogType.Log, $"Waiting tasks withdrawn: {count}.");
        }

        public static void SetMode(BridgeMode mode) =>
            Services.Settings.Write(new Settings(mode, Settings.Profile, Settings.Allow));

        public static void SetProfile(SurfaceProfile profile) =>
            Services.Settings.Write(new Settings(Settings.Mode, profile, Settings.Allow));

        public static void SetAllowed(string entry, bool isAllowed) => Services.Settings.Write(new Settings(
            Settings.Mode, Settings.Profile,
            isAllowed ? Settings.Allow.Append(entry) : Settings.Allow.Where(each => each != entry)));
    }
}
