using System.IO;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>Which class each script's GUID stands for, in the sources as they are.</summary>
sealed class Scripts
{
    readonly Workspace workspace;
    readonly (Compilation compilation, SyntaxTree tree, string guid)[] sources;
    readonly ILookup<string, (Compilation compilation, SyntaxTree tree, string guid)> byGuid;

    // A package's scripts are thousands of files, so only those that a question names are looked up.
    readonly Dictionary<string, INamedTypeSymbol> ofPackages = new();

    public Scripts(Workspace workspace, LiveAssembly[] assemblies)
    {
        this.workspace = workspace;
        sources = assemblies.SelectMany(assembly => assembly.Trees,
            (assembly, tree) => ((Compilation)assembly.Compilation(), tree, AssetIndex.GuidOf(tree.FilePath))).ToArray();
        byGuid = sources.ToLookup(each => each.guid);
        var compilations = Array.ConvertAll(assemblies, assembly => (Compilation)assembly.Compilation());
        Code = new CodeView(compilations.Select(compilation => compilation.Assembly), compilations, ClassOf);
    }

    public CodeView Code { get; }

    public static bool DeclareTheSame(SyntaxTree one, SyntaxTree other) =>
        one == other || one.FilePath == other.FilePath && one.IsEquivalentTo(other, topLevel: true);

    /// <summary>They differ in bodies at most, so what the other has bound still holds for assets.</summary>
    public bool IsLike(Scripts other) => other?.sources.Length == sources.Length &&
        sources.Zip(other.sources).All(pair => pair.First.guid == pair.Second.guid && DeclareTheSame(pair.First.tree, pair.Second.tree)) &&
        Code.Compilations.SelectMany(each => each.References).SequenceEqual(other.Code.Compilations.SelectMany(each => each.References));

    public static bool CanBeSaved(INamedTypeSymbol type) =>
        type is { IsAbstract: false, Arity: 0, ContainingType: null } && (type.Extends("MonoBehaviour") || type.Extends("ScriptableObject"));

    /// <summary>False if no package has a script for it, as for a class in a DLL.</summary>
    public bool Include(INamedTypeSymbol type)
    {
        var guids = workspace.Plan.Assemblies.Where(each => each.Name == type.ContainingAssembly.Name).SelectMany(each => each.Sources)
            .Where(path => Path.GetFileNameWithoutExtension(path) == type.Name).Select(AssetIndex.GuidOf).Where(guid => guid != null).ToArray();
        foreach (var guid in guids) ofPackages[guid] = type;
        return guids.Length > 0;
    }

    /// <summary>The class that is named as the file or, failing that, the only one that the file has.</summary>
    INamedTypeSymbol ClassOf(string guid)
    {
        if (!byGuid.Contains(guid)) return ofPackages.GetValueOrDefault(guid);
        var file = byGuid[guid].First();
        var model = file.compilation.GetSemanticModel(file.tree);
        var classes = file.tree.GetRoot().DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax)
            .OfType<ClassDeclarationSyntax>().Select(declaration => model.GetDeclaredSymbol(declaration)).Where(CanBeSaved)
                .DistinctBy(SymbolFacts.Key).ToArray();
        return classes.FirstOrDefault(type => type.Name == Path.GetFileNameWithoutExtension(file.tree.FilePath)) ?? (classes.Length == 1 ? classes[0] : null);
    }
}
