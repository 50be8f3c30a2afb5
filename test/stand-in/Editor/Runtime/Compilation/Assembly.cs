using System;
using System.Linq;

namespace UnityEditor.Compilation
{
    public enum AssembliesType { Editor = 0, Player = 1, PlayerWithoutTestAssemblies = 2 }

    [Flags]
    public enum AssemblyFlags { None = 0, EditorAssembly = 1 }

    [Flags]
    public enum RequestScriptCompilationOptions { None = 0, CleanBuildCache = 1 }

    public enum CompilerMessageType { Error = 0, Warning = 1, Info = 2 }

    public struct CompilerMessage
    {
        public string message;
        public string file;
        public int line;
        public int column;
        public CompilerMessageType type;
    }

    public class ScriptCompilerOptions
    {
        public string RoslynAnalyzerRulesetPath { get; set; }
        public string[] RoslynAnalyzerDllPaths { get; set; } = { };
        public string[] RoslynAdditionalFilePaths { get; set; } = { };
        public string AnalyzerConfigPath { get; set; }
        public bool AllowUnsafeCode { get; set; }
        public string[] AdditionalCompilerArguments { get; set; } = { };
        public string[] ResponseFiles { get; set; } = { };
        public string LanguageVersion => "9.0";
    }

    public struct AssemblyDefinitionPlatform
    {
        public string Name { get; internal set; }
        public BuildTarget BuildTarget { get; internal set; }
    }

    public class Assembly
    {
        public Assembly(string name, string outputPath, string[] sourceFiles, string[] defines,
            Assembly[] assemblyReferences, string[] compiledAssemblyReferences, AssemblyFlags flags)
        {
            this.name = name;
            this.outputPath = outputPath;
            this.sourceFiles = sourceFiles;
            this.defines = defines;
            this.assemblyReferences = assemblyReferences;
            this.compiledAssemblyReferences = compiledAssemblyReferences;
            this.flags = flags;
        }

        public string name { get; }
        public string outputPath { get; }
        public string[] sourceFiles { get; }
        public string[] defines { get; }
        public Assembly[] assemblyReferences { get; }
        public string[] compiledAssemblyReferences { get; }
        public AssemblyFlags flags { get; }
        public ScriptCompilerOptions compilerOptions { get; internal set; } = new();

        public string[] allReferences =>
            assemblyReferences.Select(assembly => assembly.outputPath).Concat(compiledAssemblyReferences).ToArray();
    }
}
