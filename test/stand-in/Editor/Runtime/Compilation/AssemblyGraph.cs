using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace StandIn
{
    /// <summary>Sorts the imported scripts into assemblies by Unity's rules.</summary>
    sealed class AssemblyGraph
    {
        static readonly string[] FirstPassFolders =
            { "Assets/Plugins", "Assets/Standard Assets", "Assets/Pro Standard Assets", "Assets/iPhone Standard Assets" };

        readonly Dictionary<string, ScriptAssembly> byFolder = new();
        readonly Dictionary<string, ScriptAssembly> byName = new();
        readonly bool forEditor;
        readonly string outputFolder;
        readonly string[] defines;

        AssemblyGraph(bool forEditor, string outputFolder, string[] defines)
        {
            (this.forEditor, this.outputFolder, this.defines) = (forEditor, outputFolder, defines);
            foreach (var path in AssetIndex.WithExtension(".asmdef")) Read(path, json => Define(path, json));
            foreach (var path in AssetIndex.WithExtension(".asmref")) Read(path, json => Extend(path, json));
            var defined = byName.Values.ToList();
            var predefined = new[] { "-firstpass", "", "-Editor-firstpass", "-Editor" }
                .Select(suffix => Create("Assembly-CSharp" + suffix, suffix.Contains("Editor"), new JsonFile()))
                .ToList();
            foreach (var script in AssetIndex.WithExtension(".cs"))
            {
                if (!AssetIndex.IsWithin(script, "Assets/StreamingAssets")) OwnerOf(script)?.Sources.Add(script);
            }

            defined.RemoveAll(assembly => !IsCompiled(assembly));
            predefined.RemoveAll(assembly => !IsCompiled(assembly));
            foreach (var assembly in defined)
            {
                assembly.References.AddRange(
                    assembly.Definition.List<string>("references").Select(Find).Intersect(defined));
            }

            var automatic = defined.FindAll(assembly => assembly.Definition.Flag("autoReferenced", fallback: true));
            foreach (var assembly in predefined)
            {
                assembly.References.AddRange(automatic.Concat(predefined.TakeWhile(other => other != assembly)
                    .Where(other => other.Name.EndsWith("-firstpass") || assembly.Name.EndsWith("-Editor"))));
            }

            foreach (var assembly in defined.Concat(predefined)) TestFramework.AddReferences(assembly, defined);
            foreach (var assembly in defined.Concat(predefined)) BundledPackages.AddReferences(assembly, defined);
            foreach (var assembly in defined.Concat(predefined)) Order(assembly, new List<ScriptAssembly>());
            var analyzers = AssetIndex.WithExtension(".dll").FindAll(IsAnalyzer);
            foreach (var assembly in Assemblies)
            {
                assembly.Analyzers = analyzers.Where(dll => Serves(dll, assembly)).Select(Packages.FileOf).ToArray();
            }
        }

        /// <summary>Referenced assemblies come before those that use them.</summary>
        public List<ScriptAssembly> Assemblies { get; } = new();

        /// <summary>Faults in definition files. They fail a compilation like errors in scripts.</summary>
        public List<(string file, string text)> Problems { get; } = new();

        public static AssemblyGraph ForEditor() => new(true, "Library/ScriptAssemblies", Defines.ForEditor());

        public static AssemblyGraph ForPlayer(string[] defines) =>
            new(false, "Library/PlayerScriptAssemblies", defines);

        public static IEnumerable<string> Plugins() =>
            AssetIndex.WithExtension(".dll").Where(dll => !IsAnalyzer(dll)).Select(Packages.FileOf);

        public ScriptAssembly Named(string name) => byName.GetValueOrDefault(name);

        public ScriptAssembly OwnerOf(string script)
        {
            for (var folder = AssetIndex.ParentOf(script); folder != ""; folder = AssetIndex.ParentOf(folder))
            {
                if (byFolder.TryGetValue(folder, out var assembly)) return assembly;
            }

            if (!AssetIndex.IsWithin(script, "Assets")) return null;
            var editor = script.Contains("/Editor/", StringComparison.OrdinalIgnoreCase) ? "-Editor" : "";
            var pass = FirstPassFolders.Any(folder => AssetIndex.IsWithin(script, folder)) ? "-firstpass" : "";
            return byName[$"Assembly-CSharp{editor}{pass}"];
        }

        static bool IsAnalyzer(string dll) =>
            Packages.FileOf(dll) + ".meta" is var meta && File.Exists(meta) && File.ReadAllText(meta).Contains("- RoslynAnalyzer");

        // One under a definition serves that assembly and all that reach it. Any other serves all.
        bool Serves(string analyzer, ScriptAssembly assembly) =>
            OwnerOf(analyzer) is not { DefinitionPath: not null } owner || Problems.Count == 0 && Reaches(assembly, owner);

        static bool Reaches(ScriptAssembly from, ScriptAssembly to) => from == to || from.References.Exists(next => Reaches(next, to));

        void Read(string path, Action<JsonFile> use)
        {
            try
            {
                use(JsonFile.Read(Packages.FileOf(path)));
            }
            catch (Exception error) when (error is FormatException or IOException)
            {
                Problems.Add((path, error.Message));
            }
        }

        void Define(string path, JsonFile json)
        {
            var name = json.Text("name") ?? throw new FormatException($"Required property 'name' not set ({path})");
            if (byName.ContainsKey(name)) throw new FormatException($"Assembly '{name}' already exists ({path})");
            var assembly = Create(name, json.List<string>("includePlatforms").SequenceEqual(new[] { "Editor" }), json);
            assembly.DefinitionPath = path;
            if (byFolder.ContainsKey(AssetIndex.ParentOf(path)))
                throw new FormatException($"Folder '{AssetIndex.ParentOf(path)}/' contains multiple assembly definition files");
            byFolder[AssetIndex.ParentOf(path)] = assembly;
        }

        void Extend(string path, JsonFile json) =>
            byFolder[AssetIndex.ParentOf(path)] = Find(json.Text("reference") ?? "");

        ScriptAssembly Create(string name, bool isEditorOnly, JsonFile json) => byName[name] = new ScriptAssembly
        {
            Name = name,
            OutputPath = $"{outputFolder}/{name}.dll",
            ReferencePath = $"{(forEditor ? Bee.EditorDag : Bee.PlayerDag)}/{name}.ref.dll",
            IsEditorOnly = isEditorOnly,
            Definition = json,
            Defines = defines.Concat(Defines.OfProfile(isEditorOnly)).Concat(Defines.OfVersions(json)).ToArray(),
            InstalledReferences = Installation.SystemReferences(isEditorOnly)
                .Concat(Installation.UnityReferences(forEditor).Where(_ => !json.Flag("noEngineReferences")))
                .ToArray(),
            Plugins = Plugins().Where(plugin =>
                (TestFramework.IsNUnit(plugin) ? isEditorOnly : !json.Flag("overrideReferences")) ||
                json.List<string>("precompiledReferences").Contains(Path.GetFileName(plugin))).ToArray(),
        };

        ScriptAssembly Find(string reference)
        {
            if (!reference.StartsWith("GUID:", StringComparison.Ordinal)) return Named(reference);
            var path = AssetIndex.WithGuid(reference.Substring("GUID:".Length))?.Path;
            return path == null ? null : byName.Values.FirstOrDefault(assembly => assembly.DefinitionPath == path);
        }

        bool IsCompiled(ScriptAssembly assembly)
        {
            var platform = forEditor ? "Editor" : "LinuxStandalone64";
            var included = assembly.Definition.List<string>("includePlatforms");
            return assembly.Sources.Count > 0 &&
                (forEditor || !assembly.IsEditorOnly) &&
                (included.Length == 0 || included.Contains(platform)) &&
                !assembly.Definition.List<string>("excludePlatforms").Contains(platform) &&
                Defines.Satisfy(assembly.Defines.Concat(assembly.ResponseDefines).ToArray(),
                    assembly.Definition.List<string>("defineConstraints"));
        }

        void Order(ScriptAssembly assembly, List<ScriptAssembly> users)
        {
            if (Assemblies.Contains(assembly)) return;
            if (users.Contains(assembly))
            {
                Problems.Add((assembly.DefinitionPath, $"Assembly with cyclic references detected: {assembly.Name}"));
                return;
            }

            foreach (var reference in assembly.References) Order(reference, users.Append(assembly).ToList());
            Assemblies.Add(assembly);
        }
    }
}
