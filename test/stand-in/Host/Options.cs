using System;
using System.IO;

namespace StandIn.Host
{
    sealed class Options
    {
        readonly string[] args;

        public Options(string[] args)
        {
            this.args = args;
            EditorFolder = Full(Path.Combine(AppDomain.CurrentDomain.BaseDirectory, Runtime.WayToEditorFolder));
            Version = Path.GetFileName(Path.GetDirectoryName(EditorFolder));
            var scripting = EditorFolder + "/Data/Resources/Scripting";
            ToolsFolder = Directory.Exists(scripting) ? scripting : EditorFolder + "/Data";
            ProjectPath = Full(ValueOf("-projectPath") ?? ".");
            Home = Full(Environment.GetEnvironmentVariable("STAND_IN_HOME") ?? ProjectPath + "/Library/StandIn/home");
            var log = ValueOf("-logFile") ?? (LogsInProject ? ProjectPath + "/Logs" : Home) + "/Editor.log";
            LogPath = log == "-" ? "" : Full(log);
        }

        public string EditorFolder { get; }
        public string ToolsFolder { get; }
        public string Version { get; }
        public string ProjectPath { get; }

        /// <summary>Takes the place of Unity's per-user folders, so that a real Unity's files stay untouched.</summary>
        public string Home { get; }

        /// <summary>Empty when the log goes to standard output.</summary>
        public string LogPath { get; }

        public bool IsImportWorker => ValueOf("-name")?.StartsWith("AssetImportWorker") == true;

        /// <summary>The process that the Editor must not outlive, or 0.</summary>
        public int Owner => int.Parse(ValueOf("-standInOwner") ?? "0");

        bool LogsInProject => string.CompareOrdinal(Version, "6000.5") >= 0 && IndexOf("-useGlobalLog") < 0;

        /// <summary>What the scripts' side reads with Launch.FromHost.</summary>
        public void Publish(AppDomain domain)
        {
            domain.SetData("StandIn.ProjectPath", ProjectPath);
            domain.SetData("StandIn.EditorFolder", EditorFolder);
            domain.SetData("StandIn.ToolsFolder", ToolsFolder);
            domain.SetData("StandIn.Version", Version);
            domain.SetData("StandIn.Home", Home);
            domain.SetData("StandIn.LogPath", LogPath);
        }

        // Unity writes its paths with forward slashes on Windows too.
        static string Full(string path) => Path.GetFullPath(path).Replace(Path.DirectorySeparatorChar, '/').TrimEnd('/');

        int IndexOf(string flag) => Array.FindIndex(args, arg => arg.Equals(flag, StringComparison.OrdinalIgnoreCase));

        string ValueOf(string flag)
        {
            var index = IndexOf(flag);
            return index >= 0 && index + 1 < args.Length ? args[index + 1] : null;
        }
    }
}
