using System.IO;

namespace DSH.UnityBridge.Compiler;

/// <summary>Finds the static Run() that a script starts at.</summary>
static class EntryPoint
{
    const string Template = "public static class Task_Name { public static string Run() { return \"done\"; } }";

    public const string LooseStatements = "In a file, statements belong in a Run(). Use eval, or write: " + Template;

    public static bool IsDeclaredIn(SyntaxNode node) =>
        Candidates(node).Any(method => CanStart(method) && method.ParameterList.Parameters.Count == 0);

    /// <returns>The name by which reflection finds the method's class, or why there is none.</returns>
    public static (string type, string fault) Find(SemanticModel model, string file)
    {
        var candidates = Candidates(model.SyntaxTree.GetRoot()).ToArray();
        var methods = candidates.Where(CanStart).Select(method => model.GetDeclaredSymbol(method))
            .Where(method => !method.ContainingType.IsGenericType).ToArray();
        methods = Prefer(methods, method => method.ContainingType.Name == Script.WrapperClass);
        methods = Prefer(methods, method => method.Parameters.IsEmpty);
        methods = Prefer(methods, method => method.ContainingType.Name == Path.GetFileNameWithoutExtension(file));

        if (methods.Length > 1)
            return (null, $"{string.Join(" and ", methods.Select(method => method.ContainingType.Name))} each have a " +
                "static Run(). Rename all but one, or name the file after the class to start at.");
        if (methods.Length == 0)
            return (null, candidates.Length > 0
                ? $"Run() must be static and not generic, like this: {Template}"
                : $"The script has no Run() method. It needs a class like this: {Template}");
        return methods[0].IsAsync && methods[0].ReturnsVoid
            ? (null, "Nobody can wait for an async void Run(). Make it return System.Threading.Tasks.Task.")
            : (ReflectionName(methods[0].ContainingType), null);
    }

    static IEnumerable<MethodDeclarationSyntax> Candidates(SyntaxNode root) => root
        .DescendantNodes(node => node is not MethodDeclarationSyntax)
        .OfType<MethodDeclarationSyntax>()
        .Where(method => method.Identifier.Text == "Run");

    static bool CanStart(MethodDeclarationSyntax method) =>
        method.Modifiers.Any(SyntaxKind.StaticKeyword) && method.Arity == 0;

    static IMethodSymbol[] Prefer(IMethodSymbol[] methods, Func<IMethodSymbol, bool> isBetter) =>
        methods.Any(isBetter) ? methods.Where(isBetter).ToArray() : methods;

    static string ReflectionName(ISymbol symbol) => symbol.ContainingSymbol switch
    {
        INamespaceSymbol { IsGlobalNamespace: true } => symbol.MetadataName,
        INamespaceSymbol outer => ReflectionName(outer) + "." + symbol.MetadataName,
        var outer => ReflectionName(outer) + "+" + symbol.MetadataName,
    };
}
