using System.IO;
using System.Text;
using Microsoft.CodeAnalysis.Emit;

namespace DSH.UnityBridge.Compiler;

/// <summary>Compiles scripts against one set of references, which are bound only once.</summary>
sealed class ScriptBuilder
{
    const int MostNesting = 200;

    readonly CSharpParseOptions parsing;
    readonly CSharpCompilation empty;
    readonly ImportFinder imports;

    public ScriptBuilder(Surroundings surroundings)
    {
        parsing = new CSharpParseOptions(LanguageVersion.CSharp9, DocumentationMode.None,
            preprocessorSymbols: surroundings.Defines.Where(SyntaxFacts.IsValidIdentifier));
        var options = new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary,
            allowUnsafe: true, concurrentBuild: false, warningLevel: 0,
            assemblyIdentityComparer: DesktopAssemblyIdentityComparer.Default);
        empty = CSharpCompilation.Create("Script", null, ReferenceCache.Load(surroundings.References), options);
        // Binding them now is what lets every compilation that derives from this one share them.
        imports = new ImportFinder(empty.GlobalNamespace);
    }

    public Reply Build(Request request)
    {
        if (IsTooDeep(request.Source))
            return new Reply { Error = new Failure("too_large", $"Nest brackets at most {MostNesting} deep.") };
        var script = new Script(request, parsing);
        var reply = Build(request, script, script.Wrap(returnsLastExpression: true), out var model);
        return reply.Error != null && script.LastExpressionIsVoid(model)
            ? Build(request, script, script.Wrap(returnsLastExpression: false), out _)
            : reply;
    }

    // Roslyn's parser takes quadratic time over nested brackets.
    static bool IsTooDeep(string source)
    {
        if (source.Count(character => character is '(' or '[' or '{') <= MostNesting) return false;
        var depth = 0;
        return SyntaxFactory.ParseTokens(source)
            .Select(token => token.Text is "(" or "[" or "{" ? 1 : token.Text is ")" or "]" or "}" ? -1 : 0)
            .Any(step => (depth += step) > MostNesting);
    }

    Reply Build(Request request, Script script, WrappedText text, out SemanticModel model)
    {
        var tree = Parse(text.ToString(), request);
        var compilation = empty.AddSyntaxTrees(tree);
        model = compilation.GetSemanticModel(tree);
        var parses = !tree.GetDiagnostics().Any(Problems.IsError);

        // The usual script is bound once, with its guards. Errors always come from the text without them.
        var reply = parses ? EmitGuarded(tree, new Meanings(), request, out _) : null;
        if (reply == null)
        {
            var plain = Emit(compilation, request, out var diagnostics);
            if (plain == null)
                return new Reply
                {
                    Error = Problems.Describe(diagnostics, script, text, model, imports),
                    Unfinished = !parses,
                };
            reply = EmitGuarded(tree, new Meanings(model), request, out var obstacle) ?? plain;
            if (obstacle != null) return new Reply { Error = Unguardable(obstacle, request) };
        }
        var (run, fault) = EntryPoint.Find(model, request.File);
        if (run == null) return new Reply { Error = new Failure("invalid_task", fault), Unfinished = true };
        if (run is { IsAsync: true, ReturnsVoid: true }) reply = EmitAwaitable(run, request);
        return reply with { EntryType = EntryPoint.ReflectionName(run.ContainingType) };
    }

    // Nobody could wait for an async void Run(), nor learn what it throws.
    Reply EmitAwaitable(IMethodSymbol run, Request request)
    {
        const string advice = "Run() is async void and is also used as a callback. Give the callback its own method.";
        var tree = Parse(EntryPoint.ReturningTask(run), request);
        return EmitGuarded(tree, new Meanings(empty.AddSyntaxTrees(tree).GetSemanticModel(tree)), request, out _) ??
            new Reply { Error = new Failure("invalid_task", advice) };
    }

    SyntaxTree Parse(string text, Request request) =>
        CSharpSyntaxTree.ParseText(text, parsing, request.File, Encoding.UTF8);

    /// <returns>Null if the script needs no guards, or if an obstacle keeps it from compiling with them.</returns>
    Reply EmitGuarded(SyntaxTree tree, Meanings meanings, Request request, out Diagnostic obstacle)
    {
        obstacle = null;
        if (Guards.AddTo(tree, meanings) is not string guarded) return null;
        var reply = Emit(empty.AddSyntaxTrees(Parse(guarded, request)), request, out var diagnostics);
        obstacle = diagnostics.FirstOrDefault(Problems.IsError);
        return reply;
    }

    // Without its guards a script could hang the Editor, and take unsaved work with it.
    static Failure Unguardable(Diagnostic obstacle, Request request)
    {
        var place = obstacle.Location.GetMappedLineSpan();
        return new Failure("invalid_task",
            "The script is valid C#, but does not compile with the checks that let the Editor stop it, so it was " +
            $"not run. Write this another way: {Problems.MessageOf(obstacle)} " +
            $"(at {request.File}:{place.StartLinePosition.Line + 1})");
    }

    static Reply Emit(Compilation compilation, Request request, out IEnumerable<Diagnostic> diagnostics)
    {
        using MemoryStream assembly = new(), symbols = new();
        // Mono needs a name of its own for each assembly; renaming the compilation would bind the references anew.
        var options = new EmitOptions(debugInformationFormat: DebugInformationFormat.PortablePdb,
            outputNameOverride: request.AssemblyName + ".dll");
        var emitted = compilation.Emit(assembly, symbols, options: options);
        diagnostics = emitted.Diagnostics;
        return emitted.Success ? new Reply { Assembly = assembly.ToArray(), Symbols = symbols.ToArray() } : null;
    }
}
