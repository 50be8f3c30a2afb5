using System.IO;
using System.Text;
using Microsoft.CodeAnalysis.Emit;

namespace DSH.UnityBridge.Compiler;

/// <summary>Compiles scripts against one set of references, which are bound only once.</summary>
sealed partial class ScriptBuilder
{
    const int MostNesting = 200;

    readonly CSharpParseOptions parsing;
    readonly CSharpCompilation empty;
    readonly ImportFinder imports;
    readonly Hooks hooks;
    readonly UsedMembers usedMembers;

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
        hooks = new Hooks(empty.GetTypeByMetadataName(Marks.Track).ContainingNamespace);
        usedMembers = new UsedMembers(empty, hooks);
    }

    public Reply Build(Request request)
    {
        if (IsTooDeep(request.Source))
            return new Reply { Error = new Failure("too_large", $"Nest brackets at most {MostNesting} deep.") };
        if (request.Conditions != null) return BuildConditions(request);
        var script = new Script(request, parsing);
        var text = script.Wrap(returnsLastExpression: true);
        var model = Bind(text.ToString(), request);
        var reply = EmitUsual(model, request);
        if (reply == null && script.LastExpressionIsVoid(model))
        {
            text = script.Wrap(returnsLastExpression: false);
            model = Bind(text.ToString(), request);
            reply = EmitUsual(model, request);
        }
        // Errors always come from the text as it was written.
        if (reply == null && Emit(model.Compilation, request, out var errors) == null)
            return new Reply
            {
                Error = Problems.Describe(errors, script, text, model, imports),
                Unfinished = !Parses(model.SyntaxTree),
            };
        return WithEntry(reply ?? EmitAtAnyRate(model, request), model, request);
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

    Reply WithEntry(Reply reply, SemanticModel model, Request request)
    {
        if (reply.Error != null) return reply;
        var (run, fault) = EntryPoint.Find(model, request.File);
        if (run == null) return new Reply { Error = new Failure("invalid_task", fault), Unfinished = true };
        if (run is { IsAsync: true, ReturnsVoid: true }) reply = EmitAwaitable(run, request);
        return reply with
        {
            EntryType = EntryPoint.ReflectionName(run.ContainingType),
            StatefulName = Statics.AreIn(model.SyntaxTree) ? request.AssemblyName : null,
        };
    }

    // Nobody could wait for an async void Run(), nor learn what it throws.
    Reply EmitAwaitable(IMethodSymbol run, Request request)
    {
        const string advice = "Run() is async void and is also used as a callback. Give the callback its own method.";
        var model = Bind(EntryPoint.ReturningTask(run), request);
        return model.GetDiagnostics().Any(Problems.IsError)
            ? new Reply { Error = new Failure("invalid_task", advice) }
            : EmitAtAnyRate(model, request);
    }

    /// <summary>A script that only reads is bound once. Any other is bound first to find its sites.</summary>
    /// <returns>Null if the script has errors, or needs more care.</returns>
    Reply EmitUsual(SemanticModel model, Request request)
    {
        if (!Parses(model.SyntaxTree)) return null;
        Reply untracked = null;
        if (UsedMembers.LooksLikeReading(model.SyntaxTree.GetRoot()))
        {
            untracked = Emit(Rewritten(model, new Meanings(), null), request, out _);
            if (untracked == null || usedMembers.AreHarmless(untracked.Assembly)) return untracked;
        }
        var sites = new Sites(model, hooks);
        if (sites.HasErrors) return null;
        return untracked != null && sites.Edits.IsEmpty
            ? untracked
            : Emit(Rewritten(model, new Meanings(model), sites), request, out _);
    }

    /// <summary>Compiles a valid script, leaving untracked the lines that stand in the way, or else all.</summary>
    Reply EmitAtAnyRate(SemanticModel model, Request request)
    {
        var leftAlone = Array.Empty<TextSpan>();
        for (var attempt = 0; ; attempt++)
        {
            var sites = new Sites(model, hooks, leftAlone);
            if (Emit(Rewritten(model, new Meanings(model), sites), request, out var errors) is Reply reply)
                return reply;
            if (attempt == 2) return new Reply { Error = Unguardable(errors.First(Problems.IsError), request) };
            leftAlone = attempt == 0
                ? errors.Where(Problems.IsError).SelectMany(sites.BlamedFor).ToArray()
                : new[] { model.SyntaxTree.GetRoot().FullSpan };
        }
    }

    Compilation Rewritten(SemanticModel model, Meanings meanings, Sites sites) =>
        Guards.AddTo(model.SyntaxTree, meanings, sites?.Edits ?? new Edits()) is string text
            ? Compile(text + sites?.Forwarders.Text, model.SyntaxTree.FilePath)
            : model.Compilation;

    SemanticModel Bind(string text, Request request)
    {
        var compilation = Compile(text, request.File);
        return compilation.GetSemanticModel(compilation.SyntaxTrees[0]);
    }

    CSharpCompilation Compile(string text, string file) =>
        empty.AddSyntaxTrees(CSharpSyntaxTree.ParseText(text, parsing, file, Encoding.UTF8));

    static bool Parses(SyntaxTree tree) => !tree.GetDiagnostics().Any(Problems.IsError);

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
