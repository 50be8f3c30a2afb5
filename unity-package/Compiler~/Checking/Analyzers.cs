using System.Collections.Immutable;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;
using System.Threading;
using Microsoft.CodeAnalysis.Diagnostics;

namespace DSH.UnityBridge.Compiler;

/// <summary>The source generators and analyzers of a set of DLLs.</summary>
sealed class Analyzers : AssemblyLoadContext, IAnalyzerAssemblyLoader
{
    static readonly Dictionary<string, Analyzers> Sets = new();

    readonly string[] paths;
    readonly Dictionary<string, Assembly> loaded = new();
    readonly ISourceGenerator[] generators;
    readonly DiagnosticAnalyzer[] analyzers;

    Analyzers(string[] paths)
    {
        this.paths = paths;
        var files = Array.ConvertAll(paths, path => new AnalyzerFileReference(path, this));
        foreach (var file in files)
            file.AnalyzerLoadFailed += (_, failure) => Faults.Add($"{Path.GetFileName(file.FullPath)} could not be loaded: {failure.Message}");
        generators = files.SelectMany(file => file.GetGenerators(LanguageNames.CSharp)).ToArray();
        analyzers = files.SelectMany(file => file.GetAnalyzers(LanguageNames.CSharp)).ToArray();
    }

    public List<string> Faults { get; } = new();

    public static Analyzers For(Stamp[] files)
    {
        var key = string.Join("\n", files.Select(file => $"{file.Path} {file.Written.Ticks} {file.Length}"));
        return Sets.GetValueOrDefault(key) ?? (Sets[key] = new Analyzers(Array.ConvertAll(files, file => file.Path)));
    }

    /// <summary>Null where there is no generator.</summary>
    public GeneratorDriver DriverFor(CSharpCommandLineArguments arguments) =>
        generators.Length == 0 ? null : CSharpGeneratorDriver.Create(generators, TextsOf(arguments), arguments.ParseOptions);

    /// <summary>Runs only the analyzers that can fail a compilation.</summary>
    public IEnumerable<Diagnostic> Analyze(Compilation compilation, CSharpCommandLineArguments arguments, CancellationToken token)
    {
        var options = compilation.Options;
        var strict = analyzers.Where(analyzer => analyzer is not DiagnosticSuppressor && analyzer.SupportedDiagnostics.Any(rule =>
            rule.DefaultSeverity == DiagnosticSeverity.Error || options.GeneralDiagnosticOption == ReportDiagnostic.Error ||
            options.SpecificDiagnosticOptions.GetValueOrDefault(rule.Id) == ReportDiagnostic.Error)).ToImmutableArray();
        if (strict.IsEmpty) return Enumerable.Empty<Diagnostic>();
        var settings = new CompilationWithAnalyzersOptions(new AnalyzerOptions(TextsOf(arguments)), null, true, false);
        return compilation.WithAnalyzers(strict, settings).GetAnalyzerDiagnosticsAsync(token).GetAwaiter().GetResult();
    }

    public void AddDependencyLocation(string fullPath) { }

    // From a stream, so that the file stays free to be replaced on Windows.
    public Assembly LoadFromPath(string fullPath)
    {
        lock (loaded)
        {
            if (loaded.TryGetValue(fullPath, out var assembly)) return assembly;
            using var file = Stamp.Open(fullPath);
            return loaded[fullPath] = LoadFromStream(file);
        }
    }

    // Roslyn and the framework must be this process's own, even where a project ships copies.
    protected override Assembly Load(AssemblyName name) => Default.Assemblies.Any(own => own.GetName().Name == name.Name)
        ? null
        : paths.Where(path => Path.GetFileNameWithoutExtension(path) == name.Name).Select(LoadFromPath).FirstOrDefault();

    static ImmutableArray<AdditionalText> TextsOf(CommandLineArguments arguments) =>
        arguments.AdditionalFiles.Select(file => (AdditionalText)new AdditionalFile(file.Path)).ToImmutableArray();

    sealed class AdditionalFile : AdditionalText
    {
        public AdditionalFile(string path) => Path = path;

        public override string Path { get; }

        public override SourceText GetText(CancellationToken token) => File.Exists(Path) ? SourceText.From(Stamp.ReadText(Path)) : null;
    }
}
