using System.IO;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>Which class each script's GUID stands for, in the sources as they are.</summary>
sealed class Scripts
{
    readonly Workspace workspace;
    readonly LiveAssembly[] assemblies;
    Dictionary<string, (LiveAssembly assembly, SyntaxTree tree)> files;

    // A package's scripts are thousands of files, so only those that a question names are looked up.
    readonly Dictionary<string, INamedTypeSymbol> ofPackages = new();

    public Scripts(Workspace workspace, LiveAssembly[] assemblies)
    {
        (this.workspace, this.assemblies) = (workspace, assemblies);
        var compilations = Array.ConvertAll(assemblies, assembly => (Compilation)assembly.Compilation());
        Code = new CodeView(compilations.Select(compilation => compilation.Assembly), compilations, ClassOf);
    }

    public CodeView Code { get; }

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
        files ??= assemblies.SelectMany(assembly => assembly.Trees, (assembly, tree) => (guid: AssetIndex.GuidOf(tree.FilePath), assembly, tree))
            .Where(each => each.guid != null).DistinctBy(each => each.guid).ToDictionary(each => each.guid, each => (each.assembly, each.tree));
        if (!files.TryGetValue(guid, out var file)) return ofPackages.GetValueOrDefault(guid);
        var model = file.assembly.Compilation().GetSemanticModel(file.tree);
        var classes = file.tree.GetRoot().DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax)
            .OfType<ClassDeclarationSyntax>().Select(declaration => model.GetDeclaredSymbol(declaration)).Where(CanBeSaved)
                .DistinctBy(SymbolFacts.Key).ToArray();
        return classes.FirstOrDefault(type => type.Name == Path.GetFileNameWithoutExtension(file.tree.FilePath)) ?? (classes.Length == 1 ? classes[0] : null);
    }
}
