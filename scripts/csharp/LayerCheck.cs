using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// <summary>
/// Compiles each layer of the Editor package with only the layers below it. Unity compiles the package as one
/// assembly, so nothing else would notice a use that points up, or from one family of commands to another.
/// </summary>
static class LayerCheck
{
    const string WithoutUnity = "Core", Families = "Commands";

    static readonly string[] BottomUp = { WithoutUnity, "Contract", "Model", "Running", Families, "Host" };

    static readonly CSharpParseOptions AsInUnity = new(LanguageVersion.CSharp9,
        preprocessorSymbols: new[] { "UNITY_EDITOR", "DSH_ANIMATION", "DSH_TEST_FRAMEWORK" });

    /// <param name="args">The Editor folder, the Test Framework's sources, netstandard.dll, Unity's DLLs.</param>
    static int Main(string[] args)
    {
        var (editor, testFramework) = (args[0], args[1]);
        var unity = args[2..].Select(dll => (MetadataReference)MetadataReference.CreateFromFile(dll)).ToList();
        var standard = unity.GetRange(0, 1);
        unity.Add(Compile("TestRunner", Parse(testFramework), unity).ToMetadataReference());

        var parts = Parse(editor).ToLookup(file => PartOf(Path.GetRelativePath(editor, file.FilePath)));
        var faults = parts.AsParallel().AsOrdered().SelectMany(part =>
        {
            if (part.Key.level < 0)
                return part.Select(file => $"{file.FilePath} is in no layer, or in no family of {Families}.");
            var below = parts.Where(other => other.Key.level < part.Key.level).SelectMany(files => files);
            var compilation = Compile("Layer", below.Concat(part), part.Key.name == WithoutUnity ? standard : unity);
            return part.SelectMany(file => compilation.GetSemanticModel(file).GetDiagnostics())
                .Where(found => found.Severity == DiagnosticSeverity.Error)
                .Select(error => $"{part.Key.name}, with only the layers below it: {error}");
        }).ToList();

        faults.ForEach(Console.WriteLine);
        Console.WriteLine($"Layers, from the bottom up: {string.Join(", ", BottomUp)}. Faults: {faults.Count}.");
        return faults.Count == 0 ? 0 : 1;
    }

    /// <summary>The layer or the family that a file is in. Its level is -1 if there is none.</summary>
    static (string name, int level) PartOf(string relativePath)
    {
        var names = relativePath.Split(Path.DirectorySeparatorChar);
        var level = Array.IndexOf(BottomUp, names[0]);
        return names[0] != Families ? (names[0], level) : ($"{Families}/{names[1]}", names.Length > 2 ? level : -1);
    }

    static IEnumerable<SyntaxTree> Parse(string folder) =>
        Directory.GetFiles(folder, "*.cs", SearchOption.AllDirectories).OrderBy(path => path, StringComparer.Ordinal)
            .Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path), AsInUnity, path));

    static CSharpCompilation Compile(string name, IEnumerable<SyntaxTree> files, List<MetadataReference> references) =>
        CSharpCompilation.Create(name, files, references, new(OutputKind.DynamicallyLinkedLibrary));
}
