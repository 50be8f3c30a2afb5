namespace DSH.UnityBridge.Compiler;

/// <summary>Declares Run() to give what its body gives, or null for nothing. Any result suits the caller.</summary>
static class RunClues
{
    const string Task = "System.Threading.Tasks.Task";

    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        var byMethod = draft
            .Find("CS0161", "CS0126", "CS0127", "CS1997", "CS0029", "CS0266", "CS4032", "CS4033", "CS1983", "CS1624")
            .Where(found => found.error.Id is not ("CS0029" or "CS0266") || IsReturned(draft, found.node))
            .GroupBy(found => found.node.AncestorsAndSelf().FirstOrDefault(IsFunction), found => found.error.Id);
        foreach (var (error, node) in draft.Find("CS1520"))
            if (node is ConstructorDeclarationSyntax { Identifier: { Text: "Run" } name })
                inquiry.AddKeyword(error.Id, name.SpanStart, "object");
        foreach (var codes in byMethod)
            if (codes.Key is MethodDeclarationSyntax { Identifier.Text: "Run" } run &&
                draft.IsWritten(run.ReturnType.Span) && draft.Model.GetDeclaredSymbol(run) is { } symbol)
                Describe(inquiry, run, symbol, codes.ToArray());
    }

    static void Describe(Inquiry inquiry, MethodDeclarationSyntax run, IMethodSymbol symbol, string[] codes)
    {
        var draft = inquiry.Draft;
        var own = run.DescendantNodes(node => node == run || !IsFunction(node)).ToArray();
        var returns = own.OfType<ReturnStatementSyntax>().ToArray();
        var values = returns.Select(each => each.Expression).Append(run.ExpressionBody?.Expression)
            .Where(value => value != null).ToArray();
        var awaits = codes.Any(code => code is "CS4032" or "CS4033");
        var yields = own.OfType<YieldStatementSyntax>().Any();
        // The script's own call would no longer wait for the end of Run(), or would not even start it.
        if ((awaits || yields) && IsCalledAndDropped(draft, symbol)) return;
        var isTask = symbol.ReturnType.Name == "Task";
        // A Task that is returned without "async" is a value like any other, and awaiting it would be a guess.
        if (isTask && !symbol.IsAsync && values.Any(value => draft.TypeOf(value)?.Name == "Task")) return;
        var result = isTask ? ((INamedTypeSymbol)symbol.ReturnType).TypeArguments.FirstOrDefault() : symbol.ReturnType;
        var voids = values.Where(value => draft.TypeOf(value)?.SpecialType == SpecialType.System_Void).ToArray();
        if (run.Body == null && voids.Length > 0)
        {
            inquiry.SetKeyword(codes[0], run.ReturnType.Span, symbol.IsAsync ? Task : "void");
            return;
        }
        var hasResult = result is { SpecialType: not SpecialType.System_Void };
        var returnsValue = values.Length > 0 && (hasResult || run.Body != null);
        void Declare(string type, params TextChange[] others) => inquiry.Add(Rank.Declaration, codes[0],
            "Fitted Run()'s result to its body", others.Prepend(new TextChange(run.ReturnType.Span, type)).ToArray());
        if (yields)
        {
            if (!returnsValue) Declare("System.Collections.IEnumerator");
            return;
        }

        var givesValue = hasResult || returnsValue;
        var nulls = givesValue ? Nulls(draft, run, returns, voids).ToArray() : Array.Empty<TextChange>();
        var keepsType = hasResult && !codes.Any(code => code is "CS0029" or "CS0266") &&
            (result.IsReferenceType || nulls.Length == 0);
        var name = keepsType ? draft.NameAt(run, result) : "object";
        var task = givesValue ? $"{Task}<{name}>" : Task;
        Declare(symbol.IsAsync ? task : awaits ? $"async {task}" : name, nulls);
    }

    static IEnumerable<TextChange> Nulls(
        Draft draft, MethodDeclarationSyntax run, ReturnStatementSyntax[] returns, ExpressionSyntax[] voids)
    {
        foreach (var exit in returns.Where(each => each.Expression == null))
            yield return Draft.Insert(exit.ReturnKeyword.Span.End, " null");
        foreach (var exit in returns.Where(each => voids.Contains(each.Expression)))
        {
            yield return new TextChange(exit.ReturnKeyword.Span, "{");
            yield return Draft.Insert(exit.Span.End, " return null; }");
        }
        if (run.Body != null && draft.Model.AnalyzeControlFlow(run.Body).EndPointIsReachable)
            yield return Draft.Insert(run.Body.CloseBraceToken.SpanStart, "return null; ");
    }

    static bool IsCalledAndDropped(Draft draft, IMethodSymbol run) => draft.Root.DescendantNodes()
        .OfType<ExpressionStatementSyntax>()
        .Any(statement => statement.Expression is InvocationExpressionSyntax call &&
            draft.Meanings(call).Contains(run, SymbolEqualityComparer.Default));

    static bool IsReturned(Draft draft, SyntaxNode node)
    {
        while (node.Parent is ParenthesizedExpressionSyntax or ConditionalExpressionSyntax)
        {
            if (node.Parent is ConditionalExpressionSyntax choice && choice.Condition == node) return false;
            node = node.Parent;
        }
        return node.Parent is ReturnStatementSyntax or ArrowExpressionClauseSyntax;
    }

    static bool IsFunction(SyntaxNode node) =>
        node is MemberDeclarationSyntax or AnonymousFunctionExpressionSyntax or LocalFunctionStatementSyntax;
}
