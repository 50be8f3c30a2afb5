using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor.Compilation;

namespace DSH.UnityBridge
{
    /// <summary>What a file in Assets/Editor is compiled with, or would be if the project had one. Main thread only.</summary>
    sealed class EditorSight
    {
        const string Predefined = "Assembly-CSharp", ResponseFile = "Assets/csc.rsp";

        readonly HashSet<string> fileNames = new HashSet<string>(StringComparer.OrdinalIgnoreCase);

        public EditorSight(Assembly[] assemblies, Assembly bridge)
        {
            var editor = Array.Find(assemblies, assembly => assembly.name == Predefined + "-Editor");
            var predefined = Array.FindAll(assemblies, assembly => assembly.name.StartsWith(Predefined, StringComparison.Ordinal));
            Include(predefined.Append(bridge).SelectMany(assembly => assembly.allReferences.Append(assembly.outputPath)));
            if (editor == null)
                foreach (var assembly in assemblies.Where(assembly => !Includes(assembly.outputPath)).ToList()) IncludeAsDefined(assembly);

            Defines = (editor ?? bridge).defines;
            var options = (editor ?? bridge).compilerOptions;
            Options = new[] { "-langversion:" + options.LanguageVersion }.Concat(options.AdditionalCompilerArguments ?? Array.Empty<string>()).ToList();
            if (File.Exists(Path.Combine(Folders.Project, ResponseFile))) Options.Add("@" + ResponseFile);
        }

        public string[] Defines { get; }
        public List<string> Options { get; }

        public bool Includes(string path) => fileNames.Contains(Path.GetFileName(path));

        void Include(IEnumerable<string> paths) => fileNames.UnionWith(paths.Select(Path.GetFileName));

        // An assembly that does not choose its plugins gets just those that are referenced automatically.
        void IncludeAsDefined(Assembly assembly)
        {
            var path = CompilationPipeline.GetAssemblyDefinitionFilePathFromAssemblyName(assembly.name);
            var file = string.IsNullOrEmpty(path) ? null : PackageFolders.FileOf(path);
            var definition = file?.Exists == true ? File.ReadAllText(file.FullName) : "";
            bool Says(string key, string value) => Regex.IsMatch(definition, $@"""{key}""\s*:\s*{value}");
            if (!Says("autoReferenced", "false")) Include(new[] { assembly.outputPath });
            if (!Says("overrideReferences", "true")) Include(assembly.compiledAssemblyReferences);
        }
    }
}
