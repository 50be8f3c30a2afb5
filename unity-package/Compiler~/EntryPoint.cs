using System.IO;

namespace DSH.UnityBridge.Compiler;

/// <summary>Finds the Run() that a script starts at.</summary>
static class EntryPoint
{
    const string Template = "public static class Task_Name { public static string Run() { return \"done\"; } }";

    /// <summary>For a snippet in which Run is the name of something else.</summary>
    public const string OtherName = "Run__";

    public const string LooseStatements = "In a file, statements belong in a Run(). Use eval, or write: " + Template;

    public static bool IsDeclaredIn(SyntaxNode node) =>
        Candidates(node).Any(method => method.Modifiers.Any(SyntaxKind.StaticKeyword) && method.Arity == 0 &&
            method.ParameterList.Parameters.Count == 0);

    /// <returns>The method, or why there is none.</returns>
    public static (IMethodSymbol run, string fault) Find(SemanticModel model, string file)
    {
        var candidates = Candidates(model.SyntaxTree.GetRoot()).Select(each => model.GetDeclaredSymbol(each)).ToArray();
        var methods = candidates.Where(method => !method.IsGenericMethod && !method.ContainingType.IsGenericType)
            .Where(method => method.IsStatic || candidates.Length == 1 && CanStartOnNewObject(method, model))
            .ToArray();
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
        return (methods[0], null);
    }

    /// <summary>The script's text, in which an async void Run() gives a Task to wait for.</summary>
    public static string ReturningTask(IMethodSymbol run)
    {
        var type = ((MethodDeclarationSyntax)run.DeclaringSyntaxReferences[0].GetSyntax()).ReturnType;
        return type.SyntaxTree.GetText().Replace(type.Span, "global::System.Threading.Tasks.Task").ToString();
    }

    /// <summary>The name by which reflection finds a type.</summary>
    public static string ReflectionName(ISymbol symbol) => symbol.ContainingSymbol switch
    {
        INamespaceSymbol { IsGlobalNamespace: true } => symbol.MetadataName,
        INamespaceSymbol outer => ReflectionName(outer) + "." + symbol.MetadataName,
        var outer => ReflectionName(outer) + "+" + symbol.MetadataName,
    };

    // Not the Run() of a helper, which other code calls or is meant to, nor of a class that only Unity can make.
    static bool CanStartOnNewObject(IMethodSymbol run, SemanticModel model)
    {
        var (type, root) = (run.ContainingType, model.SyntaxTree.GetRoot());
        var isCalled = root.DescendantNodes().OfType<IdentifierNameSyntax>()
            .Where(name => name.Identifier.Text == "Run")
            .Any(name => SymbolEqualityComparer.Default.Equals(model.GetSymbolInfo(name).Symbol, run));
        var outermost = root.DescendantNodes(node => node is not TypeDeclarationSyntax).OfType<TypeDeclarationSyntax>();
        return type is { IsAbstract: false, BaseType.SpecialType: SpecialType.System_Object } &&
            run.MethodKind == MethodKind.Ordinary && !isCalled &&
            type.InstanceConstructors.Any(constructor => constructor.Parameters.IsEmpty) &&
            (type.Name.StartsWith("Task_", StringComparison.Ordinal) ||
                type.ContainingType == null && outermost.Count() == 1);
    }

    public static IEnumerable<MethodDeclarationSyntax> Candidates(SyntaxNode root) => root
        .DescendantNodes(node => node is not MethodDeclarationSyntax)
        .OfType<MethodDeclarationSyntax>()
        .Where(method => method.Identifier.Text is "Run" or OtherName);

    static IMethodSymbol[] Prefer(IMethodSymbol[] methods, Func<IMethodSymbol, bool> isBetter) =>
        methods.Any(isBetter) ? methods.Where(isBetter).ToArray() : methods;
}
