using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.Compilation;

namespace DSH.UnityBridge
{
    /// <summary>What scripts compile against in this domain, and where the compiler is.</summary>
    sealed class ScriptEnvironment
    {
        readonly string fileName = Guid.NewGuid().ToString("N") + ".environment";
        JsonObject surroundings;
        Exception fault;

        public string EditorContents { get; private set; }
        public string PackageFolder { get; private set; }

        /// <summary>Main thread only. It does not throw: a fault is kept for the script that needs this.</summary>
        public static ScriptEnvironment Gather()
        {
            var environment = new ScriptEnvironment();
            try
            {
                environment.Read();
            }
            catch (Exception error)
            {
                environment.fault = error;
            }
            return environment;
        }

        /// <summary>Main thread only.</summary>
        public static string FindPackageFolder() =>
            UnityEditor.PackageManager.PackageInfo.FindForAssembly(typeof(ScriptEnvironment).Assembly)?.resolvedPath ??
            throw new InvalidOperationException("The bridge must be a package: move its folder to Packages/.");

        public void ThrowIfFaulty()
        {
            if (fault != null) throw new InvalidOperationException(fault.Message, fault);
        }

        /// <summary>Leaves the references for the compiler in a file: they would overflow a command line.</summary>
        public string Publish(string folder)
        {
            var path = Path.Combine(folder, fileName);
            if (File.Exists(path)) return fileName;
            foreach (var earlier in Directory.GetFiles(folder, "*.environment")) Files.TryDelete(earlier);
            Folders.Publish(path, Files.JsonBytes(surroundings));
            return fileName;
        }

        void Read()
        {
            var own = typeof(ScriptEnvironment).Assembly;
            EditorContents = Path.GetFullPath(EditorApplication.applicationContentsPath);
            PackageFolder = FindPackageFolder();

            var assemblies = CompilationPipeline.GetAssemblies(AssembliesType.Editor);
            var bridge = assemblies.First(assembly => assembly.name == own.ShortName());
            // A project assembly that failed to compile can have an old file and no loaded code.
            var loaded = new HashSet<string>(LoadedAssemblies.All().Select(a => a.ShortName()));
            var project = assemblies.Where(assembly => loaded.Contains(assembly.name)).Select(a => a.outputPath);
            var sight = new EditorSight(assemblies, bridge);
            // System assemblies come from the bridge's entry alone: runtime ones have a profile that clashes with it.
            var plugins = assemblies.SelectMany(assembly => assembly.compiledAssemblyReferences).Distinct()
                .Where(path => !IsInEditorInstall(Absolute(path)));

            var references = bridge.compiledAssemblyReferences.Concat(project).Concat(plugins)
                .Select(Absolute)
                .Where(File.Exists)
                .GroupBy(Path.GetFileName, StringComparer.OrdinalIgnoreCase)
                .Select(sameName => sameName.First())
                .ToLookup(sight.Includes);
            surroundings = new JsonObject
            {
                ["references"] = references[true].ToList(),
                ["extras"] = references[false].ToList(),
                ["defines"] = sight.Defines,
                ["options"] = sight.Options,
                ["project"] = Folders.Project,
                ["isMono"] = LoadedAssemblies.IsMono,
            };
        }

        // Built-in packages, such as the one with NUnit, are plugins although they sit in the install.
        bool IsInEditorInstall(string path) =>
            path.StartsWith(EditorContents, StringComparison.OrdinalIgnoreCase) && !path.Contains("BuiltInPackages");

        static string Absolute(string path) => Path.GetFullPath(Path.Combine(Folders.Project, path));
    }
}
