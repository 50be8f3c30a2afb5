using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

namespace DSH.UnityBridge
{
    /// <summary>Builds the compiler program from Compiler~/ with the Editor's Roslyn, once, into Library/.</summary>
    sealed class CompilerBuild
    {
        const int MostOutputChars = 3000;

        static readonly TimeSpan Patience = TimeSpan.FromMinutes(3);

        readonly DotnetTools tools;
        readonly string[] sources;
        readonly string folder;
        readonly Stopwatch elapsed = new Stopwatch();
        Process csc;
        Task<string[]> printed;

        public CompilerBuild(DotnetTools tools, string packageFolder)
        {
            this.tools = tools;
            sources = Directory.GetFiles(Path.Combine(packageFolder, "Compiler~"), "*.cs", SearchOption.AllDirectories)
                .Append(Path.Combine(packageFolder, "Editor", "Core", "NearNames.cs")).ToArray();
            Array.Sort(sources, StringComparer.Ordinal);
            var inputs = sources.Select(File.ReadAllText).Append(tools.Roslyn).Append(Session.UnityVersion);
            var hash = Files.Sha256(Files.Utf8.GetBytes(string.Join("\n", inputs)));
            folder = Path.Combine(Folders.Cache, "Compiler", hash.Substring(0, 12));
        }

        public string Program => Path.Combine(folder, "Compiler.dll");

        /// <summary>Written last, so it also says that the build is whole.</summary>
        public string RuntimeConfig => Path.Combine(folder, "Compiler.runtimeconfig.json");

        /// <summary>Starts the build or looks in on it, without waiting.</summary>
        public bool TryFinish()
        {
            if (csc == null)
            {
                if (File.Exists(RuntimeConfig) && File.Exists(Program)) return true;
                Start();
            }
            if (!(csc.HasExited && printed.IsCompleted) && elapsed.Elapsed < Patience) return false;

            using var ended = csc;
            Stop();
            var output = printed.IsCompleted ? Bounded.Text(string.Concat(printed.Result), MostOutputChars) : "It took too long.";
            if (!ended.HasExited || ended.ExitCode != 0)
                throw new InvalidOperationException($"The Editor's Roslyn could not build the compiler: {output}");
            WriteRuntimeConfig();
            return true;
        }

        public void Stop()
        {
            if (csc != null) CompilerProcess.Kill(csc);
            csc = null;
        }

        void Start()
        {
            Directory.CreateDirectory(folder);
            Files.TryDelete(RuntimeConfig);
            var references = Directory.GetFiles(tools.Framework, "*.dll").Where(IsManaged)
                .Append(Path.Combine(tools.Roslyn, "Microsoft.CodeAnalysis.dll"))
                .Append(Path.Combine(tools.Roslyn, "Microsoft.CodeAnalysis.CSharp.dll"));
            var options = new[] { "-nologo", "-nostdlib+", "-optimize+", "-warn:0", "-langversion:10", "-utf8output" }
                .Append($"-out:\"{Program}\"")
                .Concat(references.Select(path => $"-r:\"{path}\""))
                .Concat(sources.Select(path => $"\"{path}\""));
            Files.Write(Path.Combine(folder, "build.rsp"), Files.Utf8.GetBytes(string.Join("\n", options)));

            var start = tools.Exec(folder, Path.Combine(tools.Roslyn, "csc.dll"), "-noconfig", "@build.rsp");
            start.RedirectStandardOutput = start.RedirectStandardError = true;
            start.StandardOutputEncoding = Files.Utf8;
            csc = Process.Start(start);
            // csc would wait for ever once a pipe is full.
            printed = Task.WhenAll(csc.StandardOutput.ReadToEndAsync(), csc.StandardError.ReadToEndAsync());
            elapsed.Restart();
        }

        // On Windows the framework's folder has native libraries under the same extension.
        static bool IsManaged(string path) =>
            Regex.IsMatch(Path.GetFileName(path), @"^(System|Microsoft\.Win32|netstandard|mscorlib)\.(?!.*Native)");

        // csc's own settings, except for its server garbage collector, which takes a heap for every core.
        void WriteRuntimeConfig()
        {
            var config =
                (JsonObject)JsonReader.Parse(File.ReadAllText(Path.Combine(tools.Roslyn, "csc.runtimeconfig.json")));
            ((JsonObject)config["runtimeOptions"])["configProperties"] = new JsonObject
            {
                ["System.GC.Server"] = false,
                ["System.GC.Concurrent"] = false,
                ["System.Runtime.TieredPGO"] = false,
            };
            Folders.Publish(RuntimeConfig, Files.JsonBytes(config));
        }
    }
}
