using System.IO;
using System.Security.Cryptography;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

/// <summary>The changes to symbols, plug-ins and packages that Unity has not seen, and that concern every assembly.</summary>
sealed class Drift
{
    static readonly (string symbol, string group)[] Groups =
    {
        ("UNITY_SERVER", "Server"), ("UNITY_STANDALONE", "Standalone"), ("UNITY_ANDROID", "Android"),
        ("UNITY_IOS", "iPhone"), ("UNITY_WEBGL", "WebGL"), ("UNITY_TVOS", "tvOS"), ("UNITY_WSA", "Windows Store Apps"),
    };

    readonly ProjectFiles files;
    readonly Baseline baseline;
    readonly string[] symbols, plugins, analyzers;

    // A file that was moved or unpacked into place keeps an old time, and Unity can compile without importing every change.
    readonly HashSet<string> otherDefinitions;

    public Drift(ProjectFiles files, Baseline baseline)
    {
        (this.files, this.baseline) = (files, baseline);
        otherDefinitions = files.Code.Select(file => file.Path)
            .Where(path => Paths.Has(path, ".asmdef") && baseline.Definitions?.Contains(HashOf(path), StringComparer.OrdinalIgnoreCase) == false).ToHashSet();
        if (baseline.Doubt != null) Doubts.Add(baseline.Doubt);
        if (IsUnseen(Stamp.Of(files.Manifest))) Doubts.Add(Changed(files.Manifest));

        symbols = IsUnseen(Stamp.Of(files.PlayerSettings)) ? SymbolsInFile() : baseline.Symbols;
        ChangesSymbols = symbols != baseline.Symbols && baseline.Symbols?.ToHashSet().SetEquals(symbols) != true;
        if (ChangesSymbols) Doubts.Add(Changed(files.PlayerSettings));

        var known = baseline.Assemblies.SelectMany(assembly => assembly.Libraries.Concat(assembly.Analyzers)).ToHashSet();
        var libraries = files.Code.Where(file => Paths.Has(file.Path, ".dll"))
            .Where(file => Stamp.Of(file.Path + ".meta") is var meta && (!meta.Exists || IsUnseen(meta))).Select(file => file.Path).ToArray();
        Doubts.AddRange(libraries.Select(Changed));
        var added = libraries.Where(path => !known.Contains(path)).ToLookup(path => Definition.MetaOf(path).Contains("- RoslynAnalyzer"));
        (plugins, analyzers) = (added[false].ToArray(), added[true].ToArray());
    }

    public List<string> Doubts { get; } = new();
    public bool ChangesSymbols { get; }

    public bool IsUnseen(Stamp file) => file.Written > baseline.AsOf || otherDefinitions.Contains(file.Path);

    public string Changed(string path) => $"{files.Relative(path)} has changed since Unity last compiled.";

    public KnownAssembly ApplyTo(KnownAssembly inputs, Definition definition) => inputs with
    {
        Defines = symbols == baseline.Symbols
            ? inputs.Defines
            : inputs.Defines.Except(baseline.Symbols ?? Array.Empty<string>()).Union(symbols).ToArray(),
        Libraries = inputs.Libraries.Concat(plugins.Where(plugin => Takes(definition, plugin))).ToArray(),
        Analyzers = inputs.Analyzers.Concat(analyzers).ToArray(),
    };

    public static bool Takes(Definition definition, string plugin) => !definition.Json.Flag("overrideReferences") ||
        definition.Json.Texts("precompiledReferences").Contains(Path.GetFileName(plugin));

    /// <summary>Of a package, or of "Unity". Null for what is absent.</summary>
    public string VersionOf(string name)
    {
        if (name == "Unity")
            return baseline.Assemblies.SelectMany(assembly => assembly.Defines)
                .FirstOrDefault(symbol => Regex.IsMatch(symbol, @"^UNITY_\d{4}_\d+_\d+$"));
        if (files.Packages.TryGetValue(name, out var folder)) return ProjectFiles.JsonIn(folder + "/package.json").Text("version");
        return ProjectFiles.JsonIn(files.Project + "/Packages/packages-lock.json").Part("dependencies").Part(name).Text("version") ??
            ProjectFiles.JsonIn(files.Manifest).Part("dependencies").Text(name);
    }

    static string HashOf(string path)
    {
        using var file = Stamp.Open(path);
        using var sha256 = SHA256.Create();
        return Convert.ToHexString(sha256.ComputeHash(file));
    }

    string[] SymbolsInFile()
    {
        var defines = baseline.Assemblies.FirstOrDefault()?.Defines ?? Array.Empty<string>();
        var group = Groups.FirstOrDefault(each => defines.Contains(each.symbol)).group;
        if (group == null) return baseline.Symbols;
        return Regex.Match(Stamp.ReadText(files.PlayerSettings), $@"scriptingDefineSymbols:\r?\n(?: {{4}}.*\n)*? {{4}}{group}: *(\S*)")
            .Groups[1].Value.Split(';', StringSplitOptions.RemoveEmptyEntries);
    }
}
