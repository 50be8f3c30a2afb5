using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using UnityEditor.Compilation;

namespace StandIn
{
    sealed class CompiledAssembly
    {
        public string OutputPath;
        public bool Failed;
        public bool Changed;
        public CompilerMessage[] Messages;
    }

    /// <summary>Runs csc on a graph's assemblies, through a cache that all projects share.</summary>
    sealed class Compiler
    {
        const string Located = @"^(.+)\((\d+),(\d+)\): (error|warning) \w+:";
        const int ServerIdleSeconds = 180;

        static readonly string Cache = Path.GetFullPath(Launch.EditorFolder + "/../../../assemblies");

        readonly AssemblyGraph graph;
        readonly Dictionary<ScriptAssembly, string[]> sourceFiles;
        readonly Dictionary<ScriptAssembly, string> argumentsOf;

        /// <summary>Call on the main thread; Run may then go on another.</summary>
        public Compiler(AssemblyGraph graph)
        {
            this.graph = graph;
            sourceFiles = graph.Assemblies
                .ToDictionary(one => one, one => one.Sources.Select(Packages.FileOf).ToArray());
            argumentsOf = graph.Assemblies.ToDictionary(one => one, Bee.ArgumentsOf);
        }

        /// <summary>An assembly that references a failed one is skipped, and has no result.</summary>
        public List<CompiledAssembly> Run()
        {
            var results = graph.Problems.ConvertAll(problem => Failure(problem.file, problem.text));
            if (results.Count > 0) return results;
            foreach (var assembly in graph.Assemblies) Bee.Leave(assembly, argumentsOf[assembly]);
            var built = new HashSet<ScriptAssembly>();
            foreach (var assembly in graph.Assemblies.Where(assembly => assembly.References.All(built.Contains)))
            {
                var result = TryCompile(assembly);
                if (!result.Failed) built.Add(assembly);
                results.Add(result);
            }

            return results;
        }

        static CompiledAssembly Failure(string path, string text) => new()
        {
            OutputPath = path,
            Failed = true,
            Messages = new[] { new CompilerMessage { file = path, message = text, type = CompilerMessageType.Error } },
        };

        CompiledAssembly TryCompile(ScriptAssembly assembly)
        {
            try
            {
                return Compile(assembly);
            }
            catch (IOException error)
            {
                return Failure(assembly.OutputPath, $"error CS2001: {error.Message}");
            }
        }

        CompiledAssembly Compile(ScriptAssembly assembly)
        {
            var references = assembly.References.Select(other => other.ReferencePath).Concat(assembly.Plugins).Concat(assembly.Analyzers);
            var arguments = argumentsOf[assembly];
            var inputs = sourceFiles[assembly].Concat(references).Select(WholeFile.Hash);

            // Installs of one build differ only in their compiler, so they share what it has compiled.
            var recipe = assembly.Name + WholeFile.Hash(Installation.Csc) + arguments.Replace(Launch.ToolsFolder, "");
            string Key() => WholeFile.Hash(Encoding.UTF8.GetBytes(recipe + string.Concat(inputs)));
            var key = Key();
            var cached = $"{Cache}/{key}/{assembly.Name}";
            var output = File.Exists(cached + ".log")
                ? File.ReadAllText(cached + ".log")
                : RunCsc(arguments, cached, inputsChanged: () => Key() != key);
            if (output == null) return Compile(assembly);

            var result = new CompiledAssembly { OutputPath = assembly.OutputPath, Messages = Parse(output) };
            result.Failed = !File.Exists(cached + ".log");
            if (result.Failed)
            {
                Console.WriteLine($"## Script Compilation Error for: Csc {assembly.OutputPath}\n" +
                    $"## CmdLine: {Installation.Dotnet} exec {Installation.Csc}\n## Output:\n{output}");
                return result;
            }

            var reference = File.ReadAllBytes(cached + ".ref.dll");
            if (!File.Exists(assembly.ReferencePath) || WholeFile.Hash(assembly.ReferencePath) != WholeFile.Hash(reference))
                WholeFile.Write(assembly.ReferencePath, reference);
            var dll = File.ReadAllBytes(cached + ".dll");
            result.Changed = !File.Exists(assembly.OutputPath) ||
                WholeFile.Hash(assembly.OutputPath) != WholeFile.Hash(dll);
            if (!result.Changed) return result;
            WholeFile.Write(Path.ChangeExtension(assembly.OutputPath, ".pdb"), File.ReadAllBytes(cached + ".pdb"));
            WholeFile.Write(assembly.OutputPath, dll);
            return result;
        }

        /// <summary>
        /// Returns csc's output, or null if an input was edited meanwhile. Only a success is cached, its .log last.
        /// </summary>
        static string RunCsc(string arguments, string cached, Func<bool> inputsChanged)
        {
            var work = Directory.CreateDirectory($"{Launch.ProjectPath}/Library/Bee/{Guid.NewGuid():N}").FullName;
            var built = $"{work}/{Path.GetFileName(cached)}";
            var pathMap = $"{Mappable(work)}=Library/Bee,{Mappable(Launch.ProjectPath)}=.";
            File.WriteAllText(work + "/csc.rsp",
                $"-target:library\n{arguments}\n-out:\"{built}.dll\"\n-refout:\"{built}.ref.dll\"\n-pathmap:\"{pathMap}\"");
            using var csc = Process.Start(CscStart($"Library/Bee/{Path.GetFileName(work)}/csc.rsp", arguments.Contains("-analyzer:")));
            var output = csc.StandardOutput.ReadToEnd();
            csc.WaitForExit();
            if (inputsChanged()) output = null;
            else if (csc.ExitCode == 0)
            {
                WholeFile.Write(cached + ".dll", File.ReadAllBytes(built + ".dll"));
                WholeFile.Write(cached + ".ref.dll", File.ReadAllBytes(built + ".ref.dll"));
                WholeFile.Write(cached + ".pdb", File.ReadAllBytes(built + ".pdb"));
                WholeFile.Write(cached + ".log", Encoding.UTF8.GetBytes(output));
            }

            Directory.Delete(work, recursive: true);
            return csc.ExitCode == 0 || output != "" ? output : $"error: csc ended with code {csc.ExitCode}";
        }

        /// <summary>
        /// As in Unity, csc hands its work to a server that stays warm, here for all projects. A server would keep
        /// the first version of an analyzer that it has loaded.
        /// </summary>
        static ProcessStartInfo CscStart(string responseFile, bool hasAnalyzers)
        {
            var server = hasAnalyzers || Launch.IsWindows ? "" : $"-shared -keepalive:{ServerIdleSeconds}";
            var start = new ProcessStartInfo(Installation.Dotnet, $"exec \"{Installation.Csc}\" -nostdlib -noconfig {server} @{responseFile}")
            {
                WorkingDirectory = Launch.ProjectPath,
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                StandardOutputEncoding = Encoding.UTF8,
            };
            start.Environment["DOTNET_HOST_PATH"] = Installation.Dotnet;
            start.Environment["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1";
            start.Environment["DOTNET_gcServer"] = "0";
            start.Environment["DOTNET_GCgen0size"] = "0x8000000";
            start.Environment["DOTNET_TieredPGO"] = "0";
            start.Environment.Remove("DOTNET_TC_CallCounting");
            return start;
        }

        static string Mappable(string path) => path.Replace(",", ",,").Replace("=", "==");

        static CompilerMessage[] Parse(string output) =>
            Array.ConvertAll(output.Split(new[] { '\r', '\n' }, StringSplitOptions.RemoveEmptyEntries), line =>
            {
                var match = Regex.Match(line, Located);
                var isWarning = match.Success ? match.Groups[4].Value == "warning" : line.Contains("warning CS");
                return new CompilerMessage
                {
                    message = line,
                    file = match.Groups[1].Value,
                    line = match.Success ? int.Parse(match.Groups[2].Value) : 0,
                    column = match.Success ? int.Parse(match.Groups[3].Value) : 0,
                    type = isWarning ? CompilerMessageType.Warning : CompilerMessageType.Error,
                };
            });
    }
}
