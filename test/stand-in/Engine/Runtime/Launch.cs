using System;

namespace StandIn
{
    /// <summary>How this Editor was started: its command line, and the paths that the host worked out.</summary>
    static class Launch
    {
        static readonly string[] Args = Environment.GetCommandLineArgs();

        public static readonly string ProjectPath = FromHost<string>("ProjectPath");
        public static readonly string EditorFolder = FromHost<string>("EditorFolder");
        public static readonly string ToolsFolder = FromHost<string>("ToolsFolder");
        public static readonly string Version = FromHost<string>("Version");
        public static readonly string Home = FromHost<string>("Home");
        public static readonly string LogPath = FromHost<string>("LogPath");
        public static readonly bool IsWindows = Environment.OSVersion.Platform == PlatformID.Win32NT;
        public static readonly bool IsCoreClr = IsAtLeast("7000");
        public static readonly bool IsBatchMode = Has("-batchmode");
        public static readonly bool IsImportWorker =
            ValueOf("-name")?.StartsWith("AssetImportWorker", StringComparison.Ordinal) == true;

        public static T FromHost<T>(string name) => (T)AppDomain.CurrentDomain.GetData("StandIn." + name);

        public static bool IsAtLeast(string release) => string.CompareOrdinal(Version, release) >= 0;

        public static bool Has(string flag) => IndexOf(flag) >= 0;

        public static string ValueOf(string flag)
        {
            var index = IndexOf(flag);
            return index >= 0 && index + 1 < Args.Length ? Args[index + 1] : null;
        }

        static int IndexOf(string flag) =>
            Array.FindIndex(Args, arg => arg.Equals(flag, StringComparison.OrdinalIgnoreCase));
    }
}
