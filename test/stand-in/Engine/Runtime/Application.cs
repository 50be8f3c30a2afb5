using System;
using System.IO;
using StandIn;

namespace UnityEngine
{
    public enum RuntimePlatform
    {
        OSXEditor = 0,
        OSXPlayer = 1,
        WindowsPlayer = 2,
        WindowsEditor = 7,
        IPhonePlayer = 8,
        Android = 11,
        LinuxPlayer = 13,
        LinuxEditor = 16,
        WebGLPlayer = 17,
    }

    public partial class Application
    {
        internal static bool Playing;
        internal static bool RunsInBackground = Setting("runInBackground") == "1";

        public delegate void LogCallback(string condition, string stackTrace, LogType type);

        public static event LogCallback logMessageReceived;
        public static event LogCallback logMessageReceivedThreaded;
        public static event Action quitting;

        public static bool isEditor => true;
        public static RuntimePlatform platform => Launch.IsWindows ? RuntimePlatform.WindowsEditor : RuntimePlatform.LinuxEditor;
        public static bool isPlaying => MainThread.Checked(Playing);
        public static bool isBatchMode => MainThread.Checked(Launch.IsBatchMode);
        public static bool isFocused => MainThread.Checked(Desktop.HasFocus);
        public static string unityVersion => Launch.Version;
        public static string consoleLogPath => MainThread.Checked(Launch.LogPath);
        public static string dataPath => Launch.ProjectPath + "/Assets";
        public static string streamingAssetsPath => dataPath + "/StreamingAssets";
        public static string persistentDataPath => Folder("data");
        public static string temporaryCachePath => Folder("cache");
        public static string companyName => MainThread.Checked(Setting("companyName") ?? "DefaultCompany");
        public static string version => MainThread.Checked(Setting("bundleVersion") ?? "0.1");
        public static int targetFrameRate { get; set; } = -1;

        public static string productName =>
            MainThread.Checked(Setting("productName") ?? Path.GetFileName(Launch.ProjectPath));

        public static bool runInBackground
        {
            get => MainThread.Checked(RunsInBackground);
            set => RunsInBackground = MainThread.Checked(value);
        }

        /// <summary>Ignored in the Editor, as in Unity.</summary>
        public static void Quit(int exitCode) => MainThread.Check();

        public static void Quit() => Quit(0);

        internal static void RaiseQuitting() => Callbacks.Raise(quitting);

        internal static void RaiseLog(string condition, string stackTrace, LogType type)
        {
            if (MainThread.IsCurrent) logMessageReceived?.Invoke(condition, stackTrace, type);
            logMessageReceivedThreaded?.Invoke(condition, stackTrace, type);
        }

        static string Setting(string key) =>
            Registry.Find(SettingsAsset.At("ProjectSettings/ProjectSettings.asset").Id) is { } loaded &&
            Codec.Read(loaded)[key] is string value
                ? value
                : ProjectSettingsFile.Read("ProjectSettings", key);

        static string Folder(string kind) =>
            Directory.CreateDirectory($"{Launch.Home}/{kind}/{companyName}/{productName}").FullName;
    }
}
