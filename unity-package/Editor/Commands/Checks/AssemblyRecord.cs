using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Compilation;

namespace DSH.UnityBridge
{
    /// <summary>Leaves in Library/ how Unity compiles the project, for the checker to read now and once the Editor is closed.</summary>
    static class AssemblyRecord
    {
        const string AsOfKey = "DSHUnityBridge.CompiledAsOf";

        static readonly Dictionary<CheckTarget, string> Recorded = new Dictionary<CheckTarget, string>();

        static NamedBuildTarget Group
        {
            get
            {
                var group = BuildPipeline.GetBuildTargetGroup(EditorUserBuildSettings.activeBuildTarget);
                var isServer = group == BuildTargetGroup.Standalone &&
                    EditorUserBuildSettings.standaloneBuildSubtarget == StandaloneBuildSubtarget.Server;
                return isServer ? NamedBuildTarget.Server : NamedBuildTarget.FromBuildTargetGroup(group);
            }
        }

        /// <summary>Asking Unity takes tens of milliseconds, so it is done only where the answer may have changed.</summary>
        public static void Renew(CheckTarget target)
        {
            var path = Path.Combine(Folders.Cache, "Assemblies", target + ".json");
            var (asOf, symbols) = (SessionState.GetString(AsOfKey, ""), PlayerSettings.GetScriptingDefineSymbols(Group));
            var definitions = LoadedCode.ImportedDefinitions;
            var key = $"{asOf} {symbols} {EditorUserBuildSettings.activeBuildTarget} {EditorUserBuildSettings.development} {string.Concat(definitions)}";
            if (Recorded.TryGetValue(target, out var known) && known == key && File.Exists(path)) return;

            var isEditor = target == CheckTarget.editor;
            var assemblies = CompilationPipeline.GetAssemblies(isEditor ? AssembliesType.Editor : AssembliesType.PlayerWithoutTestAssemblies);
            var record = Files.JsonBytes(new JsonObject
            {
                ["asOf"] = asOf,
                ["platform"] = isEditor ? "Editor" : PlayerPlatform(),
                ["symbols"] = symbols.Split(new[] { ';' }, StringSplitOptions.RemoveEmptyEntries),
                ["assemblies"] = Describe(assemblies),
                ["definitions"] = definitions,
                ["scripts"] = isEditor ? ScriptsByGuid(assemblies) : null,
            });
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            File.Delete(path);
            Folders.Publish(path, record);
            Recorded[target] = key;
        }

        [InitializeOnLoadMethod]
        static void Watch()
        {
            if (SessionState.GetString(AsOfKey, "") == "") NoteCompilation();
            CompilationPipeline.compilationStarted += _ => NoteCompilation();
            EditorApplication.quitting += RecordForLater;
        }

        static void NoteCompilation() => SessionState.SetString(AsOfKey, DateTime.UtcNow.ToString("o", CultureInfo.InvariantCulture));

        static void RecordForLater()
        {
            // Import workers and clones have no session.
            if (Session.Id == null) return;
            Recorded.Clear();
            try
            {
                Renew(CheckTarget.editor);
                Renew(CheckTarget.player);
            }
            catch (Exception error)
            {
                // Nothing may keep the Editor from quitting, and the checker can read Unity's own files.
                Console.WriteLine($"The bridge could not record the project's assemblies: {error.Message}");
            }
        }

        // A platform and its dedicated server share one build target.
        static string PlayerPlatform() => CompilationPipeline.GetAssemblyDefinitionPlatforms()
            .Where(platform => platform.BuildTarget == EditorUserBuildSettings.activeBuildTarget)
            .Select(platform => platform.Name)
            .OrderBy(name => name.EndsWith("Server", StringComparison.Ordinal) != (Group.TargetName == "Server"))
            .FirstOrDefault() ?? "";

        // Once a script is deleted with its .meta, nothing else says which components were its own.
        static JsonObject ScriptsByGuid(Assembly[] assemblies)
        {
            var scripts = new JsonObject();
            foreach (var path in assemblies.Where(each => !each.sourceFiles.Take(1).Any(PackageFolders.IsReadOnly)).SelectMany(each => each.sourceFiles))
                if (AssetDatabase.AssetPathToGUID(path) is string guid && guid != "") scripts[guid] = path;
            return scripts;
        }

        static List<object> Describe(Assembly[] assemblies)
        {
            var packages = UnityEditor.PackageManager.PackageInfo.GetAllRegisteredPackages()
                .ToDictionary(package => package.name, package => package.resolvedPath, StringComparer.OrdinalIgnoreCase);
            string OnDisk(string path) => path.Split(new[] { '/' }, 3) is var parts && parts.Length == 3 && parts[0] == "Packages" &&
                packages.TryGetValue(parts[1], out var folder) ? $"{folder}/{parts[2]}" : path;

            return assemblies.Select(assembly => (object)new JsonObject
            {
                ["name"] = assembly.name,
                ["output"] = assembly.outputPath,
                ["sources"] = Array.ConvertAll(assembly.sourceFiles, OnDisk),
                ["defines"] = assembly.defines,
                ["references"] = Array.ConvertAll(assembly.assemblyReferences, other => other.name),
                ["libraries"] = Array.ConvertAll(assembly.compiledAssemblyReferences, OnDisk),
                ["analyzers"] = Array.ConvertAll(assembly.compilerOptions.RoslynAnalyzerDllPaths ?? new string[0], OnDisk),
                ["options"] = OptionsOf(assembly, OnDisk).ToArray(),
            }).ToList();
        }

        static IEnumerable<string> OptionsOf(Assembly assembly, Func<string, string> onDisk)
        {
            var options = assembly.compilerOptions;
            yield return "-langversion:" + options.LanguageVersion;
            yield return options.AllowUnsafeCode ? "-unsafe+" : "-unsafe-";
            foreach (var argument in options.AdditionalCompilerArguments ?? new string[0]) yield return argument;
            if (assembly.sourceFiles.Take(1).Any(PackageFolders.IsReadOnly)) yield return "-warn:0";
            if (!string.IsNullOrEmpty(options.RoslynAnalyzerRulesetPath)) yield return $"-ruleset:\"{onDisk(options.RoslynAnalyzerRulesetPath)}\"";
            if (!string.IsNullOrEmpty(options.AnalyzerConfigPath)) yield return $"-analyzerconfig:\"{onDisk(options.AnalyzerConfigPath)}\"";
            foreach (var file in options.RoslynAdditionalFilePaths ?? new string[0]) yield return $"-additionalfile:\"{onDisk(file)}\"";
        }
    }
}
