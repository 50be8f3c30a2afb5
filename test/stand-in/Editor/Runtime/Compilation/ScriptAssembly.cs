using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor.PackageManager;

namespace StandIn
{
    /// <summary>One assembly of the project, with everything that its compilation needs.</summary>
    sealed class ScriptAssembly
    {
        public string Name;
        public string OutputPath;
        public bool IsEditorOnly;

        /// <summary>What other assemblies are compiled against: it has no code and no private members.</summary>
        public string ReferencePath;

        /// <summary>Empty for Assembly-CSharp and its like, which have no definition file.</summary>
        public JsonFile Definition = new();

        public string DefinitionPath;
        public string[] Defines;

        /// <summary>.NET's and Unity's assemblies.</summary>
        public string[] InstalledReferences;

        public string[] Plugins;
        public string[] Analyzers;

        /// <summary>The csc.rsp beside its definition, else that of Assets, and never both. Null without one.</summary>
        public string ResponseFile => new[] { AssetIndex.ParentOf(DefinitionPath ?? "Assets/"), "Assets" }
            .Select(folder => Packages.FileOf(folder + "/csc.rsp")).FirstOrDefault(File.Exists);

        public string[] ResponseLines => ResponseFile is { } file ? File.ReadAllLines(file) : new string[0];

        public IEnumerable<string> ResponseDefines => ResponseLines
            .SelectMany(line => Regex.Matches(line, @"[-/]d(?:efine)?:(\S+)").Cast<Match>())
            .SelectMany(match => match.Groups[1].Value.Split(';', ','));

        public bool IsReadOnly =>
            Packages.Holding(DefinitionPath ?? "") is { source: not (PackageSource.Embedded or PackageSource.Local) };

        public List<string> Sources { get; } = new();
        public List<ScriptAssembly> References { get; } = new();
    }
}
