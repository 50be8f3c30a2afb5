namespace DSH.UnityBridge.Compiler;

/// <summary>Rewrites syntax that every Editor's Roslyn parses, but that Unity's C# 9 lacks.</summary>
static class NewSyntaxClues
{
    public const string Code = "CS8773";

    // Records and "init" are C# 9, but need an empty type that Unity's class library lacks.
    const string Marker = "namespace System.Runtime.CompilerServices { class IsExternalInit { } }";

    /// <summary>What is too new, and all that holds it.</summary>
    public static SyntaxNode[] Nodes(Draft draft) =>
        draft.Find(Code).SelectMany(found => found.node.AncestorsAndSelf()).Distinct().ToArray();

    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        if (draft.Find("CS0518").Any(found => Problems.MessageOf(found.error).Contains("IsExternalInit")) &&
            SyntaxFactory.ParseCompilationUnit(inquiry.Script.Text.ToString(), 0,
                (CSharpParseOptions)draft.Root.SyntaxTree.Options).Members.FirstOrDefault() is { } first)
            inquiry.Add(Rank.First, new Fix("CS0518", "Declared the type that records and 'init' need",
                Edit.Insert(first.SpanStart, Marker + " ")) { Diff = $"+ {Marker}" });

        // Like "?.", the pattern takes a destroyed Unity object for one that exists.
        foreach (var (error, node) in draft.Find("CS0131", Code))
            if (AssignedThrough(node) is { } access &&
                (access.Parent as AssignmentExpressionSyntax ?? (SyntaxNode)access).Parent is ExpressionStatementSyntax statement &&
                draft.TypeOf(access.Expression) is { IsReferenceType: true })
                inquiry.Add(Rank.Statement, new Fix(error.Id, "Rewrote an assignment through '?.' for C# 9",
                    draft.InsertAt(statement.SpanStart, "{ if ((", Slot.StatementStart),
                    draft.Place(new TextChange(access.OperatorToken.Span, ") is { } target__) target__")),
                    draft.InsertAt(statement.Span.End, " }", Slot.Usual)));

        var nodes = Nodes(draft);
        if (nodes.Length == 0) return;
        var newer = draft.InCSharp10();
        foreach (var node in nodes) Describe(inquiry, node, newer);
    }

    // The Roslyn of C# 14 reads the assignment as a part of the "?.", and earlier ones the "?." as its target.
    static ConditionalAccessExpressionSyntax AssignedThrough(SyntaxNode node) => node is AssignmentExpressionSyntax
        ? node.Ancestors().TakeWhile(outer => outer is ConditionalAccessExpressionSyntax).LastOrDefault() as ConditionalAccessExpressionSyntax
        : node.Parent is AssignmentExpressionSyntax assignment && assignment.Left == node ? node as ConditionalAccessExpressionSyntax : null;

    static void Describe(Inquiry inquiry, SyntaxNode node, Draft newer)
    {
        var draft = inquiry.Draft;
        void Set(SyntaxToken token, string keyword) => inquiry.SetKeyword(Code, token.Span, keyword);

        switch (node)
        {
            case FileScopedNamespaceDeclarationSyntax space:
                inquiry.Add(Rank.Declaration, Code, "Gave the namespace braces for C# 9",
                    new TextChange(space.SemicolonToken.Span, " {"), Draft.Insert(space.Span.End, " }"));
                break;
            case UsingDirectiveSyntax { GlobalKeyword.RawKind: not 0 } directive:
                Set(directive.GlobalKeyword, "");
                break;
            case RecordDeclarationSyntax { ClassOrStructKeyword.Text: "class" } type:
                Set(type.ClassOrStructKeyword, "");
                break;
            case (ClassDeclarationSyntax or StructDeclarationSyntax or InterfaceDeclarationSyntax) and
                TypeDeclarationSyntax { OpenBraceToken.RawKind: 0 } type:
                inquiry.Punctuate(Code, new TextChange(type.SemicolonToken.Span, " { }"));
                break;
            case SubpatternSyntax { ExpressionColon.Expression: MemberAccessExpressionSyntax path } pattern:
                var names = inquiry.Written(path.Span).Split('.');
                inquiry.Add(Rank.First, Code, "Nested a property pattern for C# 9",
                    new TextChange(path.Span, string.Join(": { ", names)),
                    Draft.Insert(pattern.Span.End, string.Concat(Enumerable.Repeat(" }", names.Length - 1))));
                break;
            case VariableDeclarationSyntax { Type.IsVar: true, Variables: { Count: 1 } variables } declaration
                when newer.Model.GetDeclaredSymbol(newer.Root.FindNode(variables[0].Span)) is ILocalSymbol
                    { Type: { TypeKind: TypeKind.Delegate, Name: "Func" or "Action" } type } && Symbols.IsKnown(type):
                DescribeDelegate(inquiry, declaration, draft.NameAt(node, type));
                break;
            // As "static readonly" it could be read before it is set.
            case InterpolatedStringExpressionSyntax when newer.Model
                .GetConstantValue(newer.Root.FindNode(node.Span, getInnermostNodeForTie: true)).Value is string text:
                inquiry.Add(Rank.Word, Code, "Wrote out a constant string for C# 9",
                    new TextChange(node.Span, SymbolDisplay.FormatLiteral(text, quote: true)));
                break;
        }
    }

    // "var t = go.GetComponent<Transform>;" is a delegate in C# 10, but may lack its call. Its uses decide.
    static void DescribeDelegate(Inquiry inquiry, VariableDeclarationSyntax declaration, string type)
    {
        var draft = inquiry.Draft;
        var value = declaration.Variables[0].Initializer.Value;
        var typed = new TextChange(declaration.Type.Span, type);
        var readings = value is AnonymousFunctionExpressionSyntax
            ? new[] { typed }
            : new[] { typed, Draft.Insert(value.Span.End, "()") };
        if (inquiry.Best(readings, reading => draft.With(reading).Errors.Length) is not { Length: 1 } best) return;
        if (best[0] == typed) inquiry.SetKeyword(Code, typed.Span, type);
        else inquiry.Punctuate(Code, best[0]);
    }
}
