namespace DSH.UnityBridge.Compiler;

/// <summary>The caller's source, and the whole C# file that it stands for.</summary>
sealed class Script
{
    public const string WrapperClass = "Snippet__";

    static readonly string[] Imports =
        { "System", "System.Collections.Generic", "System.Linq", "UnityEngine", "UnityEditor" };

    // Importing both System and UnityEngine makes these ambiguous.
    static readonly string[] UnityNames = { "Object", "Random" };

    readonly Request request;
    readonly CompilationUnitSyntax root;
    readonly MemberDeclarationSyntax[] types;
    readonly TopLevel[] members = { };
    readonly SnippetBody body;

    public Script(Request request, CSharpParseOptions parsing)
    {
        this.request = request;
        Text = SourceText.From(request.Source);
        root = CSharpSyntaxTree.ParseText(Text, parsing).GetCompilationUnitRoot();
        types = root.Members
            .Where(member =>
                member is BaseTypeDeclarationSyntax or BaseNamespaceDeclarationSyntax or DelegateDeclarationSyntax)
            .ToArray();
        var loose = root.Members.Except(types).Select(member => new TopLevel(member)).ToArray();
        var hasRun = types.Any(EntryPoint.IsDeclaredIn);
        var callsRun = root.Members.OfType<GlobalStatementSyntax>()
            .SelectMany(statement => statement.DescendantNodes(SnippetBody.IsNoFunction))
            .Any(node => node is IdentifierNameSyntax { Identifier.Text: "Run" });

        if (!hasRun && !callsRun && loose.Any(part => part.IsRun) && loose.All(part => part.FitsInClass))
            members = loose;
        else if (request.IsSnippet && (hasRun ? callsRun : types.Length == 0 || loose.Length > 0))
        {
            if (loose.Any(part => part.MustBeMember)) members = loose.Where(part => part.CanBeMember).ToArray();
            var leftOut = types.Select(type => type.Span)
                .Concat(members.Select(member => member.Span))
                .Concat(loose.Except(members).SelectMany(part => part.ClassOnlyModifiers));
            var mustCallRun = !callsRun && loose.Any(part => part.IsRun);
            body = new SnippetBody(Text, SpansBetween(leftOut).ToArray(), mustCallRun, parsing);
        }
    }

    public SourceText Text { get; }
    public string File => request.File;

    /// <summary>The first place before the members that is outside any #if and on no directive's line.</summary>
    public int ImportAt
    {
        get
        {
            if (request.Conditions != null) return 0;
            var conditions = root.DescendantTrivia().Where(trivia => trivia.IsDirective).ToArray();
            int Count(SyntaxKind kind, int before) => conditions.Count(t => t.IsKind(kind) && t.SpanStart < before);
            return root.Usings.Concat<SyntaxNode>(root.AttributeLists.Take(1)).Concat(root.Members.Take(1))
                .Take(root.Usings.Count + 1)
                .Select(node => node.SpanStart)
                .Where(at => Count(SyntaxKind.IfDirectiveTrivia, at) == Count(SyntaxKind.EndIfDirectiveTrivia, at))
                .Select(at => (int?)at)
                // A whole file inside "#if UNITY_EDITOR" has no such place, and needs none.
                .FirstOrDefault() ?? root.GetFirstToken(includeZeroWidth: true).SpanStart;
        }
    }

    int HeadEnd => root.Usings.Count > 0 ? root.Usings.Last().FullSpan.End : 0;

    public WrappedText Wrap(bool returnsLastExpression)
    {
        var needsClass = body != null || members.Length > 0;
        if (!request.IsSnippet && !needsClass) return new WrappedText(Text).Continue(new TextSpan(0, Text.Length));

        var text = Imported();
        if (!needsClass) return text.Copy(new TextSpan(0, Text.Length));

        text.Copy(new TextSpan(0, HeadEnd)).Glue($"\nstatic class {WrapperClass} {{ ");
        body?.WriteMethod(text, returnsLastExpression);
        foreach (var member in members) member.WriteAsMember(text);
        text.Glue(" }");
        foreach (var type in types) text.Copy(type.Span);
        return text;
    }

    /// <summary>A text that starts with the usual imports.</summary>
    public WrappedText Imported()
    {
        var text = new WrappedText(Text).Glue(string.Concat(Imports.Select(name => $"using {name}; ")));
        foreach (var name in UnityNames.Where(name => !Declares(name)))
            text.Glue($"using {name} = UnityEngine.{name}; ");
        return text;
    }

    public bool LastExpressionIsVoid(SemanticModel model) => body != null && body.LastExpressionIsVoid(model);

    bool Declares(string name) =>
        root.Usings.Any(directive => directive.Alias?.Name.Identifier.Text == name) ||
        types.OfType<BaseTypeDeclarationSyntax>().Any(type => type.Identifier.Text == name);

    IEnumerable<TextSpan> SpansBetween(IEnumerable<TextSpan> leftOut)
    {
        var start = HeadEnd;
        foreach (var span in leftOut.OrderBy(span => span.Start))
        {
            yield return TextSpan.FromBounds(start, span.Start);
            start = span.End;
        }
        yield return TextSpan.FromBounds(start, Text.Length);
    }
}
