using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.Compilation;
using UnityEngine;

namespace StandIn
{
    /// <summary>Compiles the player's scripts and lays out a player. There is no engine to put in it.</summary>
    sealed class PlayerBuild
    {
        const string Executable = "#!/bin/sh\necho 'A player built by the stand-in Editor cannot run.' >&2\nexit 1\n";

        readonly BuildPlayerOptions build;
        readonly BuildReport report = new();
        readonly List<BuildStepMessage> messages = new();
        List<CompiledAssembly> assemblies;

        public PlayerBuild(BuildPlayerOptions build) => this.build = build;

        public BuildReport Run()
        {
            report.Summary = new BuildSummary
            {
                platform = build.target,
                options = build.options,
                outputPath = Path.GetFullPath(build.locationPathName),
                buildStartedAt = DateTime.UtcNow,
            };
            ConsoleWindow.ClearIf(ConsoleFlags.ClearOnBuild);
            Application.logMessageReceived += Record;
            var succeeded = Step("Verify Build setup", Verify) &&
                Step("Preprocess", () => Notify<IPreprocessBuildWithReport>(it => it.OnPreprocessBuild(report))) &&
                Step("Compile scripts", Compile) &&
                Step("Write files", WriteFiles) &&
                Step("Postprocess", () => Notify<IPostprocessBuildWithReport>(it => it.OnPostprocessBuild(report)));
            Application.logMessageReceived -= Record;

            report.Summary.result = succeeded ? BuildResult.Succeeded : BuildResult.Failed;
            report.Summary.totalTime = DateTime.UtcNow - report.Summary.buildStartedAt;
            // In Unity a reload may follow a build, so here one does.
            if (assemblies != null) Reload.Requested = true;
            return report;
        }

        static void Notify<T>(Action<T> call) where T : IOrderedCallback
        {
            var types = TypeCache.GetTypesDerivedFrom<T>().Where(type => !type.IsAbstract);
            var listeners = types.Select(type => (T)Activator.CreateInstance(type, nonPublic: true));
            foreach (var listener in listeners.OrderBy(listener => listener.callbackOrder)) call(listener);
        }

        static void Refuse(bool condition, string reason)
        {
            if (condition) throw new BuildFailedException($"Error building Player because {reason}");
        }

        void Record(string text, string stackTrace, LogType type)
        {
            messages.Add(new BuildStepMessage { type = type, content = text });
            if (type == LogType.Warning) report.Summary.totalWarnings++;
            else if (type != LogType.Log) report.Summary.totalErrors++;
        }

        bool Step(string name, Action work)
        {
            var started = DateTime.UtcNow;
            var completed = false;
            messages.Clear();
            Callbacks.Raise(() =>
            {
                work();
                completed = true;
            });
            var step =
                new BuildStep { name = name, duration = DateTime.UtcNow - started, messages = messages.ToArray() };
            report.steps = report.steps.Append(step).ToArray();
            return completed && !(build.options.HasFlag(BuildOptions.StrictMode) && report.Summary.totalErrors > 0);
        }

        void Verify()
        {
            var supported = BuildPipeline.IsBuildTargetSupported(build.targetGroup, build.target);
            Refuse(!supported, "build target was unsupported");
            Refuse(Application.Playing, "the Editor is in play mode");
            Refuse(ScriptCompilation.IsBusy, "scripts are compiling");
            Refuse(ScriptCompilation.Failed, "scripts have compile errors in the editor");
            Refuse(AssetIndex.IsWithin(report.Summary.outputPath, Application.dataPath), "the location is in Assets");
        }

        void Compile()
        {
            var defines = Defines.ForPlayer().Concat(build.extraScriptingDefines ?? Array.Empty<string>());
            if (build.options.HasFlag(BuildOptions.Development)) defines = defines.Append("DEVELOPMENT_BUILD");
            if (build.subtarget == (int)StandaloneBuildSubtarget.Server) defines = defines.Append("UNITY_SERVER");
            var context = new object();
            CompilationPipeline.RaiseStarted(context);
            assemblies = new Compiler(AssemblyGraph.ForPlayer(defines.ToArray())).Run();
            CompilationPipeline.RaiseFinished(context, assemblies);
            foreach (var message in assemblies.SelectMany(assembly => assembly.Messages))
            {
                var type = message.type == CompilerMessageType.Error ? LogType.Error : LogType.Warning;
                Logs.Write(type, message.message, "", null);
            }

            Refuse(assemblies.Exists(assembly => assembly.Failed), "scripts had compiler errors");
        }

        void WriteFiles()
        {
            var data = Path.ChangeExtension(report.Summary.outputPath, null) + "_Data";
            Write(report.Summary.outputPath, "Executable", System.Text.Encoding.UTF8.GetBytes(Executable));
            foreach (var dll in assemblies.Select(assembly => assembly.OutputPath))
            {
                Write($"{data}/Managed/{Path.GetFileName(dll)}", "ManagedLibrary", File.ReadAllBytes(dll));
            }

            for (var level = 0; level < build.scenes.Length; level++)
            {
                Write($"{data}/level{level}", "Scene", File.ReadAllBytes(Packages.FileOf(build.scenes[level])));
            }
        }

        void Write(string path, string role, byte[] content)
        {
            WholeFile.Write(path, content);
            var file = new BuildFile { path = path, role = role, size = (ulong)content.Length };
            report.Files = report.Files.Append(file).ToArray();
            report.Summary.totalSize += file.size;
        }
    }
}
