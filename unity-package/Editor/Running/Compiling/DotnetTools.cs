using System;
using System.Diagnostics;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>The .NET host and the Roslyn that ship with this Editor.</summary>
    sealed class DotnetTools
    {
        readonly string hostFolder;

        DotnetTools(string hostFolder, string roslyn) => (this.hostFolder, Roslyn) = (hostFolder, roslyn);

        public string Roslyn { get; }

        public string Framework => Newest(Path.Combine(hostFolder, "shared", "Microsoft.NETCore.App"));

        string Host => Path.Combine(hostFolder, Path.DirectorySeparatorChar == '\\' ? "dotnet.exe" : "dotnet");

        public static DotnetTools Find(string contents)
        {
            // From 6000.3 macOS keeps them under Resources/Scripting, and from 6000.5 they are a whole SDK.
            var found = new[] { contents, Path.Combine(contents, "Resources", "Scripting") }
                .SelectMany(root => new[]
                {
                    new DotnetTools(Path.Combine(root, "NetCoreRuntime"), Path.Combine(root, "DotNetSdkRoslyn")),
                    new DotnetTools(Path.Combine(root, "DotNetSdk"),
                        Path.Combine(Newest(Path.Combine(root, "DotNetSdk", "sdk")), "Roslyn", "bincore")),
                })
                .FirstOrDefault(tools => File.Exists(tools.Host) && File.Exists(Path.Combine(tools.Roslyn, "csc.dll")));
            return found ?? throw new InvalidOperationException(
                $"The Editor's C# compiler is not under {contents}. Repair the installation in Unity Hub.");
        }

        /// <summary>"dotnet exec" with arguments, none of which may end in a backslash.</summary>
        public ProcessStartInfo Exec(string workingFolder, params string[] arguments)
        {
            var quoted = arguments.Select(argument => "\"" + argument.Replace("\"", "\\\"") + "\"");
            var start = new ProcessStartInfo(Host, "exec " + string.Join(" ", quoted))
            {
                WorkingDirectory = workingFolder,
                UseShellExecute = false,
                CreateNoWindow = true,
            };
            // Otherwise a .NET that the user has installed captures the process.
            start.EnvironmentVariables["DOTNET_ROOT"] = hostFolder;
            start.EnvironmentVariables["DOTNET_MULTILEVEL_LOOKUP"] = "0";
            start.EnvironmentVariables["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1";
            start.EnvironmentVariables["DOTNET_EnableDiagnostics"] = "0";
            return start;
        }

        /// <summary>Starts a program that outlives reloads, and so must not keep the Editor's ports and files open.</summary>
        public Process Start(string workingFolder, params string[] arguments)
        {
            var start = Exec(workingFolder, arguments);
            return Path.DirectorySeparatorChar == '\\' ? WindowsProcess.StartWithoutHandles(start) : Process.Start(start);
        }

        // The folder itself when it holds no version.
        static string Newest(string folder)
        {
            var versions = Directory.Exists(folder) ? Directory.GetDirectories(folder) : Array.Empty<string>();
            return versions
                .OrderBy(path =>
                    Version.TryParse(Path.GetFileName(path).Split('-')[0], out var version) ? version : null)
                .LastOrDefault() ?? folder;
        }
    }
}
