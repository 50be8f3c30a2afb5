using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using StandIn;
using static StandIn.Callbacks;

namespace UnityEditor.Compilation
{
    public static class CompilationPipeline
    {
        public static event Action<object> compilationStarted;
        public static event Action<object> compilationFinished;
        public static event Action<string, CompilerMessage[]> assemblyCompilationFinished;
        public static event Action<string> assemblyCompilationNotRequired;

        static AssemblyGraph Graph
        {
            get
            {
                MainThread.Check(nameof(CompilationPipeline));
                return AssemblyGraph.ForEditor();
            }
        }

        public static void RequestScriptCompilation() => RequestScriptCompilation(RequestScriptCompilationOptions.None);

        public static void RequestScriptCompilation(RequestScriptCompilationOptions options)
        {
            MainThread.Check();
            if (options == RequestScriptCompilationOptions.CleanBuildCache)
            {
                foreach (var assembly in Graph.Assemblies.Where(assembly => File.Exists(assembly.OutputPath)))
                {
                    File.Delete(assembly.OutputPath);
                }
            }

            ScriptCompilation.Request();
        }

        public static Assembly[] GetAssemblies() => GetAssemblies(AssembliesType.Editor);

        public static Assembly[] GetAssemblies(AssembliesType assembliesType)
        {
            MainThread.Check();
            var graph = assembliesType switch
            {
                AssembliesType.Editor => Graph,
                AssembliesType.Player => AssemblyGraph.ForPlayer(Defines.ForPlayer().Concat(TestFramework.Symbols).ToArray()),
                _ => AssemblyGraph.ForPlayer(Defines.ForPlayer()),
            };
            var described = new Dictionary<ScriptAssembly, Assembly>();
            foreach (var script in graph.Assemblies)
            {
                described[script] = new Assembly(
                    script.Name, script.OutputPath, script.Sources.ToArray(), script.Defines,
                    script.References.Where(described.ContainsKey).Select(other => described[other]).ToArray(),
                    script.Plugins.Select(Path.GetFullPath).Concat(script.InstalledReferences).ToArray(),
                    script.IsEditorOnly ? AssemblyFlags.EditorAssembly : AssemblyFlags.None)
                {
                    // As in Unity, csc.rsp is given only as a path, and "-warn:0" not at all.
                    compilerOptions = new ScriptCompilerOptions
                    {
                        AllowUnsafeCode = script.Definition.Flag("allowUnsafeCode"),
                        AdditionalCompilerArguments = Bee.QuietWarnings.ToArray(),
                        RoslynAnalyzerDllPaths = script.Analyzers,
                        ResponseFiles = script.ResponseFile is { } file ? new[] { file } : new string[0],
                    },
                };
            }

            return described.Values.ToArray();
        }

        public static AssemblyDefinitionPlatform[] GetAssemblyDefinitionPlatforms() => new AssemblyDefinitionPlatform[]
        {
            new() { Name = "Android", BuildTarget = BuildTarget.Android },
            new() { Name = "Editor", BuildTarget = BuildTarget.NoTarget },
            new() { Name = "LinuxStandalone64Server", BuildTarget = BuildTarget.StandaloneLinux64 },
            new() { Name = "LinuxStandalone64", BuildTarget = BuildTarget.StandaloneLinux64 },
        };

        public static string GetAssemblyDefinitionFilePathFromAssemblyName(string assemblyName) =>
            Graph.Named(assemblyName.Replace(".dll", ""))?.DefinitionPath;

        public static string GetAssemblyDefinitionFilePathFromScriptPath(string sourceFilePath) =>
            Graph.OwnerOf(sourceFilePath)?.DefinitionPath;

        public static string GetAssemblyNameFromScriptPath(string sourceFilePath) =>
            Path.GetFileName(Graph.OwnerOf(sourceFilePath)?.OutputPath);

        public static string[] GetDefinesFromAssemblyName(string assemblyName) => Graph.Named(assemblyName)?.Defines;

        internal static void RaiseStarted(object context) => Raise(compilationStarted, context);

        internal static void RaiseFinished(object context, List<CompiledAssembly> results)
        {
            foreach (var result in results)
            {
                if (!result.Failed && !result.Changed) Raise(assemblyCompilationNotRequired, result.OutputPath);
                else Raise(() => assemblyCompilationFinished?.Invoke(result.OutputPath, result.Messages));
            }

            Raise(compilationFinished, context);
        }
    }
}
