using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

/// <summary>One of a playtest's expressions. They stand in the source one after another, with a line break between.</summary>
sealed record Condition(string Name, int Length, bool IsTest);

/// <summary>The C# files that a playtest's expressions stand for: one to check them, and one that gives the Editor's Probes.</summary>
sealed class ConditionScript
{
    static readonly string Package = Library.AliasOf(Library.Bridge), Probe = Package + "::DSH.UnityBridge.Probe";

    // A repair puts its using directive before the first expression. Models also write "return" and a semicolon.
    static readonly Regex Layout = new(@"^(?<usings>(\s*using\s[\w\s.=]+;)*)\s*(return\s+)?(?<expression>.*?)[\s;]*$", RegexOptions.Singleline);

    readonly Script script;
    readonly List<(Condition condition, TextSpan whole, TextSpan usings, TextSpan expression)> places = new();

    public ConditionScript(Script script, Condition[] conditions)
    {
        this.script = script;
        var start = 0;
        foreach (var condition in conditions)
        {
            var whole = new TextSpan(start, condition.Length);
            var groups = Layout.Match(script.Text.ToString(whole)).Groups;
            TextSpan SpanOf(string name) => new(whole.Start + groups[name].Index, groups[name].Length);
            places.Add((condition, whole, SpanOf("usings"), SpanOf("expression")));
            start = whole.End + 1;
        }
    }

    /// <summary>Each is a method of its own, so that an error in it has no echoes.</summary>
    public WrappedText ForChecking()
    {
        var text = Open();
        for (var index = 0; index < places.Count; index++)
            text.Glue($"static object Condition{index}() => (").Copy(places[index].expression).Glue("\n);\n");
        return text.Glue("}");
    }

    /// <param name="checking">Of <see cref="ForChecking"/>, without errors.</param>
    public WrappedText ForRunning(SemanticModel checking, bool withParts)
    {
        var text = Open().Glue($"static object Run() => new {Probe}[] {{\n");
        foreach (var ((condition, _, _, span), expression) in places.Zip(ExpressionsOf(checking)))
        {
            var isMaybe = checking.GetTypeInfo(expression).Type?.OriginalDefinition.SpecialType == SpecialType.System_Nullable_T;
            text.Glue($"{Probe}.{(condition.IsTest ? "Test" : "Watch")}(() => (").Copy(span).Glue(condition.IsTest && isMaybe ? "\n) == true" : "\n)");
            foreach (var part in withParts ? ConditionParts.Of(expression, checking, condition.IsTest) : Enumerable.Empty<ConditionPart>())
                text.Glue($", {Probe}.Part({SymbolDisplay.FormatLiteral(part.Text, quote: true)}, () => ({part.Node}\n), {Probe}.Role.{part.Role})");
            text.Glue("),\n");
        }
        return text.Glue("}; }");
    }

    /// <summary>Null if the expressions only read, as far as the compiler can see.</summary>
    public Failure FindChange(SemanticModel checking, Hooks hooks)
    {
        foreach (var ((condition, _, _, _), expression) in places.Zip(ExpressionsOf(checking)))
            if (expression.DescendantNodesAndSelf().FirstOrDefault(node => Changes(node, checking, hooks)) is { } change)
                return new Failure("invalid_param",
                    $"{condition.Name} is tested in each frame, so it may only read, and '{change}' changes something. " +
                    (change.IsKind(SyntaxKind.SimpleAssignmentExpression) ? "To compare, write ==. " : "") +
                    "To change the game, use eval between two playtests that stay.");
        return null;
    }

    /// <summary>Places each error in its own expression, and not in the joined text.</summary>
    public Failure Named(Failure failure)
    {
        var problems = failure.Diagnostics.Select(problem =>
        {
            var (condition, whole, _, _) = places.Last(place => FirstLineOf(place.whole) <= problem.Line);
            return problem with { File = condition.Name, Line = problem.Line - FirstLineOf(whole) + 1 };
        }).Where(problem => problem.Code != "CS1662").ToArray();
        var lines = problems.Take(3).Select(problem => $"{problem.File}: error {problem.Code}: {problem.Message}");
        var advice = "\nEach of watch, until and expect is one C# expression; until and expect must be true or false.";
        return failure with { Message = string.Join("\n", lines) + advice, Diagnostics = problems };
    }

    int FirstLineOf(TextSpan span) => script.Text.Lines.IndexOf(span.Start) + 1;

    WrappedText Open()
    {
        var text = script.Imported(Package);
        foreach (var place in places.Where(place => !place.usings.IsEmpty)) text.Copy(place.usings);
        return text.Glue($"\nstatic class {Script.WrapperClass} {{\n");
    }

    static IEnumerable<ExpressionSyntax> ExpressionsOf(SemanticModel checking) => checking.SyntaxTree.GetRoot()
        .DescendantNodes(node => node is not MethodDeclarationSyntax).OfType<MethodDeclarationSyntax>()
        .Select(method => method.ExpressionBody?.Expression).Where(expression => expression != null);

    static bool Changes(SyntaxNode node, SemanticModel model, Hooks hooks)
    {
        bool IsShared(ExpressionSyntax target) => model.GetSymbolInfo(target).Symbol is not (ILocalSymbol or IParameterSymbol or IDiscardSymbol);
        return node switch
        {
            AssignmentExpressionSyntax { Parent: not InitializerExpressionSyntax } assignment => IsShared(assignment.Left),
            PrefixUnaryExpressionSyntax { OperatorToken.Text: "++" or "--" } step => IsShared(step.Operand),
            PostfixUnaryExpressionSyntax { OperatorToken.Text: "++" or "--" } step => IsShared(step.Operand),
            // What a script's transaction would have to record or to refuse.
            SimpleNameSyntax or BaseObjectCreationExpressionSyntax =>
                model.GetSymbolInfo(node).Symbol is IMethodSymbol method && hooks.On(method.ReducedFrom ?? method).Length > 0,
            _ => false,
        };
    }
}
