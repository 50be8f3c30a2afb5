namespace DSH.UnityBridge.Compiler;

/// <summary>
/// A script with some changes tried out, to see what the compiler says then. It is never run, and it knows where its
/// text came from in the caller's source.
/// </summary>
sealed class Draft
{
    readonly CSharpCompilation compilation;
    readonly SyntaxTree tree;
    readonly Func<int, int> toSource;
    SemanticModel model;
    Diagnostic[] errors;
    SyntaxToken[] tokens;

    public Draft(SemanticModel model, Diagnostic[] errors, Func<int, int> toSource)
        : this((CSharpCompilation)model.Compilation, model.SyntaxTree, toSource) =>
        (this.model, this.errors) = (model, errors);

    Draft(CSharpCompilation compilation, SyntaxTree tree, Func<int, int> toSource) =>
        (this.compilation, this.tree, this.toSource) = (compilation, tree, toSource);

    public SyntaxNode Root => tree.GetRoot();
    public SourceText Text => tree.GetText();
    public SemanticModel Model => model ??= compilation.GetSemanticModel(tree);
    public Diagnostic[] Errors => errors ??= Model.GetDiagnostics().Where(Problems.IsError).ToArray();

    /// <summary>The places that do not parse. Syntax that is merely too new does parse.</summary>
    public IEnumerable<Diagnostic> SyntaxErrors => tree.GetDiagnostics()
        .Where(error => Problems.IsError(error) && error.Id is not ("CS8773" or "CS8652" or "CS0106"))
        .OrderBy(error => error.Location.SourceSpan.Start);

    public Diagnostic SyntaxError => SyntaxErrors.FirstOrDefault();

    /// <summary>The tokens of the code, with those that the parser skipped.</summary>
    public SyntaxToken[] Tokens => tokens ??= Root.DescendantTokens(descendIntoTrivia: true)
        .Where(token => token.Span.Length > 0 && token.Parent.FirstAncestorOrSelf<DirectiveTriviaSyntax>() == null)
        .OrderBy(token => token.SpanStart)
        .ToArray();

    public SyntaxNode NodeAt(Diagnostic error) =>
        Root.FindNode(error.Location.SourceSpan, getInnermostNodeForTie: true);

    public IEnumerable<(Diagnostic error, SyntaxNode node)> Find(params string[] codes) => Errors
        .Where(error => codes.Contains(error.Id) && error.Location.SourceTree == tree)
        .Select(error => (error, NodeAt(error)));

    public ITypeSymbol TypeOf(SyntaxNode node) => Model.GetTypeInfo(node).Type;

    /// <summary>What a name means, or may mean where it has an error.</summary>
    public ISymbol[] Meanings(SyntaxNode node)
    {
        var info = Model.GetSymbolInfo(node);
        return info.Symbol != null ? new[] { info.Symbol } : info.CandidateSymbols.ToArray();
    }

    /// <summary>The same change, in the caller's source.</summary>
    public Edit Place(TextChange change) => new(toSource(change.Span.Start), toSource(change.Span.End), change.NewText);

    public Edit InsertAt(int position, string text, Slot slot) => Edit.Insert(toSource(position), text, slot);

    public int Place(int position) => toSource(position);

    /// <summary>False for text that the wrapper or a tried change put there.</summary>
    public bool IsWritten(TextSpan span) => toSource(span.End) - toSource(span.Start) == span.Length;

    public Draft With(params TextChange[] changes)
    {
        if (changes.Length == 0) return this;
        var ordered = changes.OrderBy(change => change.Span.Start).ToArray();
        var changed = CSharpSyntaxTree.ParseText(
            Text.WithChanges(ordered).ToString(), (CSharpParseOptions)tree.Options, tree.FilePath);
        var earlier = toSource;
        return new Draft(compilation.ReplaceSyntaxTree(tree, changed), changed, at => earlier(Before(ordered, at)));
    }

    /// <summary>The directives go into a file of their own, so that every node stays as it is.</summary>
    public Draft Importing(params string[] namespaces)
    {
        var directives = string.Concat(namespaces.Select(name => $"global using {name};"));
        var imports = CSharpSyntaxTree.ParseText(directives, (CSharpParseOptions)tree.Options);
        return new Draft(compilation.AddSyntaxTrees(imports), tree, toSource);
    }

    /// <summary>The same text, in the language that infers the type of a lambda.</summary>
    public Draft InCSharp10()
    {
        var options = ((CSharpParseOptions)tree.Options).WithLanguageVersion(LanguageVersion.CSharp10);
        var trees = compilation.SyntaxTrees.Select(each => CSharpSyntaxTree.ParseText(each.GetText(), options))
            .ToArray();
        return new Draft(compilation.RemoveAllSyntaxTrees().AddSyntaxTrees(trees),
            trees[compilation.SyntaxTrees.IndexOf(tree)], toSource);
    }

    public static TextChange Insert(int at, string text) => new(new TextSpan(at, 0), text);

    static int Before(TextChange[] changes, int position)
    {
        foreach (var change in changes)
        {
            if (position <= change.Span.Start) break;
            if (position < change.Span.Start + change.NewText.Length) return change.Span.Start;
            position += change.Span.Length - change.NewText.Length;
        }
        return position;
    }
}
