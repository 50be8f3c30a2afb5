using System.IO;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

/// <summary>An assembly as Unity last saw it.</summary>
/// <param name="References">The names of other assemblies that Unity compiles.</param>
/// <param name="Options">Lines of a response file.</param>
sealed record KnownAssembly(string Name, string Output, string[] Sources, string[] Defines, string[] References,
    string[] Libraries, string[] Analyzers, string[] Options)
{
    public bool IsEditorOnly => Defines.Contains("UNITY_EDITOR_ONLY_COMPILATION");
}

/// <summary>How Unity compiles the project for one target: as the Editor recorded it, or as its build system left it.</summary>
/// <param name="AsOf">What was written later, Unity has not seen.</param>
/// <param name="Platform">As an assembly definition names it.</param>
/// <param name="Symbols">Those of the Player settings. Null where they cannot be told from Unity's own.</param>
sealed record Baseline(DateTime AsOf, string Platform, string[] Symbols, KnownAssembly[] Assemblies)
{
    static readonly FileCache<Baseline> Records = new();
    static readonly Dictionary<string, (DateTime asOf, Baseline baseline)> Dags = new();

    /// <summary>Its options already hold those of csc.rsp as it was then.</summary>
    public bool IsFromBee { get; init; }

    public string Doubt { get; init; }

    /// <summary>The paths of the project's own scripts, by GUID. Only the Editor's record has them.</summary>
    public Dictionary<string, string> Scripts { get; init; }

    /// <summary>The SHA-256 of each of the project's own .asmdef files as Unity had it. Only the Editor's record has them.</summary>
    public string[] Definitions { get; init; }

    public static Baseline For(string project, string target, bool editorIsOpen)
    {
        var record = Stamp.Of($"{project}/Library/DSHUnityBridge/Assemblies/{target}.json");
        if (editorIsOpen) return Recorded(project, record);
        var editorDag = NewestDag(project, 'E');
        if (record.Exists && record.Written >= editorDag.written) return Recorded(project, record);
        if (target == "editor") return FromBee(project, editorDag.folder, "Editor") ?? throw NeverCompiled("");

        var playerDag = NewestDag(project, 'P');
        var older = record.Exists && record.Written >= playerDag.written
            ? Recorded(project, record)
            : FromBee(project, playerDag.folder, "") ?? throw NeverCompiled(" for a player");
        return older with { Doubt = "The player's compiler options are older than the Editor's last compilation." };
    }

    static Refusal NeverCompiled(string what) => new("never_compiled",
        $"Library/ does not say how Unity compiles this project{what}, as is so in a fresh clone. Open the project " +
        "in Unity once. From then on it can be checked with the Editor closed too.");

    static Baseline Recorded(string project, Stamp record) => Records.Get(record, _ =>
    {
        var read = Exchange.Read<Baseline>(record.Path);
        return read with { Assemblies = Array.ConvertAll(read.Assemblies, assembly => Rooted(project, assembly)) };
    });

    static KnownAssembly Rooted(string project, KnownAssembly assembly)
    {
        string[] Full(string[] paths) => Array.ConvertAll(paths, path => Paths.Full(project, path));
        return assembly with
        {
            Output = Paths.Full(project, assembly.Output),
            Sources = Full(assembly.Sources),
            Libraries = Full(assembly.Libraries),
            Analyzers = Full(assembly.Analyzers),
        };
    }

    // Bee keeps a folder for each platform and configuration that was ever compiled.
    static (string folder, DateTime written) NewestDag(string project, char kind)
    {
        var artifacts = project + "/Library/Bee/artifacts";
        return (Directory.Exists(artifacts) ? Directory.GetDirectories(artifacts) : Array.Empty<string>())
            .Where(folder => Regex.IsMatch(Path.GetFileName(folder), $@"^[0-9a-f]+{kind}(Dev)?(Dbg)?\.dag$"))
            .Select(folder => (folder, written: ResponseFiles(folder).Select(File.GetLastWriteTimeUtc).DefaultIfEmpty().Max()))
            .Where(dag => dag.written != default).OrderBy(dag => LastUse(dag.folder)).LastOrDefault();
    }

    static DateTime LastUse(string dag) => new DirectoryInfo(dag).GetFiles().Max(file => file.LastWriteTimeUtc);

    static IEnumerable<string> ResponseFiles(string dag) =>
        Directory.GetFiles(dag, "*.rsp").Where(file => Paths.Has(file, ".rsp") && !Paths.Has(file, ".mvfrm.rsp"));

    static Baseline FromBee(string project, string dag, string platform)
    {
        if (dag == null) return null;
        var asOf = LastUse(dag);
        if (Dags.TryGetValue(dag, out var known) && known.asOf == asOf) return known.baseline;
        var assemblies = ResponseFiles(dag).Select(Read).Where(assembly => assembly.Sources.Length > 0)
            .Select(assembly => Rooted(project, assembly)).ToArray();
        return (Dags[dag] = (asOf, new Baseline(asOf, platform, null, assemblies) { IsFromBee = true })).baseline;
    }

    static KnownAssembly Read(string responseFile)
    {
        var lines = Stamp.ReadText(responseFile).Split('\n', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)
            .ToLookup(line => Regex.Match(line, "^(\"|-(define|r|analyzer|out|refout):)").Value);
        string[] Values(string start) => lines[start].Select(line => line[start.Length..].Trim('"')).ToArray();
        var references = Values("-r:").ToLookup(path => Regex.IsMatch(path, @"\.dag[/\\][^/\\]+\.ref\.dll$"));
        return new KnownAssembly(Path.GetFileNameWithoutExtension(responseFile),
            Path.ChangeExtension(responseFile, ".ref.dll"), Values("\""),
            Values("-define:").SelectMany(symbols => symbols.Split(';', ',')).ToArray(),
            references[true].Select(path => Path.GetFileName(path.Replace('\\', '/'))[..^".ref.dll".Length]).ToArray(),
            references[false].ToArray(), Values("-analyzer:"), lines[""].ToArray());
    }
}
