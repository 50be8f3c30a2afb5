using System.IO;

namespace DSH.UnityBridge.Compiler;

/// <summary>What Unity would give its compiler for one assembly, if it imported the project now.</summary>
sealed class Blueprint
{
    public Blueprint(Definition definition, KnownAssembly inputs, Stamp responseFile, string project)
    {
        Definition = definition;
        var words = inputs.Options.SelectMany(line => CommandLineParser.SplitCommandLineIntoArguments(line, false))
            .Concat(inputs.Defines.Select(symbol => "-define:" + symbol))
            .Concat(responseFile.Exists ? new[] { $"@\"{responseFile.Path}\"" } : Array.Empty<string>())
            .Concat(new[] { "-nostdlib+", "-target:library", "-deterministic", $"-out:\"{Name}.dll\"", "-refout:ref.dll", "any.cs" })
            .ToArray();
        Key = string.Join("\n", words) + (responseFile.Exists ? Stamp.ReadText(responseFile.Path) : "");
        Arguments = CSharpCommandLineParser.Default.Parse(words, project, sdkDirectory: null);
        ResponseFile = responseFile.Path;
        Analyzers = inputs.Analyzers
            .Concat(Arguments.AnalyzerReferences.Select(analyzer => Paths.Full(project, analyzer.FilePath))).Distinct().ToArray();

        // Unity looks for what csc.rsp names beside the system's libraries too.
        var folders = inputs.Libraries.Select(Paths.Parent).Distinct().Prepend(project).ToArray();
        Libraries = inputs.Libraries.Concat(Arguments.MetadataReferences.Select(named => named.Reference)
                .Select(name => folders.Select(folder => Paths.Full(folder, name)).FirstOrDefault(File.Exists) ?? Paths.Full(project, name)))
            .Distinct().ToArray();
        if (Arguments.AnalyzerConfigPaths.Length > 0) Doubts.Add($"The analyzer config of {Name} was not applied.");
    }

    public Definition Definition { get; }
    public string Name => Definition.Name;
    public CSharpCommandLineArguments Arguments { get; }

    /// <summary>The same for the same options and symbols.</summary>
    public string Key { get; }

    public string ResponseFile { get; }
    public string[] Libraries { get; }
    public string[] Analyzers { get; }
    public string[] Sources { get; init; }

    /// <summary>None of its files is the project's own.</summary>
    public bool IsReadOnly { get; init; }

    /// <summary>What Unity built of it, where nothing that people edit goes into that.</summary>
    public string Prebuilt { get; set; }

    public List<Blueprint> References { get; } = new();

    /// <summary>Why Unity may compile it otherwise.</summary>
    public List<string> Doubts { get; } = new();
}
