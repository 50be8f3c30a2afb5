namespace DSH.UnityBridge.Compiler;

/// <summary>Describes syntax that every Editor's Roslyn parses, but that Unity's C# 9 lacks.</summary>
static class NewSyntaxClues
{
    const string Code = "CS8773";

    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        if (draft.Find("CS0518").Any(found => Problems.MessageOf(found.error).Contains("IsExternalInit")) &&
            SyntaxFactory.ParseCompilationUnit(inquiry.Script.Text.ToString(), 0,
                (CSharpParseOptions)draft.Root.SyntaxTree.Options).Members.FirstOrDefault() is { } first)
            inquiry.Add("initMarker", "CS0518", new { at = first.SpanStart });

        foreach (var (error, node) in draft.Find("CS0131"))
            if (node is ConditionalAccessExpressionSyntax { Parent: AssignmentExpressionSyntax assignment } access &&
                assignment.Parent is ExpressionStatementSyntax statement &&
                draft.TypeOf(access.Expression) is { IsReferenceType: true })
                inquiry.Add("conditionalAssignment", error.Id,
                    new { statement = draft.Place(statement.Span), question = draft.Place(access.OperatorToken.Span) });

        var nodes = draft.Find(Code).SelectMany(found => found.node.AncestorsAndSelf()).Distinct().ToArray();
        if (nodes.Length == 0) return;
        var newer = draft.InCSharp10();
        foreach (var node in nodes) Describe(inquiry, node, newer);
    }

    static void Describe(Inquiry inquiry, SyntaxNode node, Draft newer)
    {
        var draft = inquiry.Draft;
        void Set(SyntaxToken token, string keyword) => inquiry.SetKeyword(Code, token.Span, keyword);

        switch (node)
        {
            case FileScopedNamespaceDeclarationSyntax space:
                inquiry.Add("fileScopedNamespace", Code,
                    new { semicolon = draft.Place(space.SemicolonToken.Span), end = draft.Place(space.Span.End) });
                break;
            case UsingDirectiveSyntax { GlobalKeyword.RawKind: not 0 } directive:
                Set(directive.GlobalKeyword, "");
                break;
            case RecordDeclarationSyntax { ClassOrStructKeyword.Text: "class" } type:
                Set(type.ClassOrStructKeyword, "");
                break;
            case RecordDeclarationSyntax { ClassOrStructKeyword.Text: "struct", ParameterList: { } list } type
                when type.Members.All(member => member is MethodDeclarationSyntax or
                    PropertyDeclarationSyntax { ExpressionBody: not null }) && list.Parameters.Count > 0:
                inquiry.Add("recordStruct", Code, new
                {
                    keyword = draft.Place(type.Keyword.Span),
                    name = type.Identifier.Text + type.TypeParameterList,
                    list = draft.Place(list.Span),
                    opening = draft.Place((type.Members.Any() || type.SemicolonToken.RawKind == 0
                        ? type.OpenBraceToken
                        : type.SemicolonToken).Span),
                    readOnly = type.Modifiers.Where(word => word.Text == "readonly")
                        .Select(word => draft.Place(word.Span)).FirstOrDefault(),
                    fields = list.Parameters.Select(each => new { type = $"{each.Type}", name = each.Identifier.Text }),
                    methods = type.Members.OfType<MethodDeclarationSyntax>().Select(each => each.Identifier.Text),
                });
                break;
            case (ClassDeclarationSyntax or StructDeclarationSyntax or InterfaceDeclarationSyntax) and
                TypeDeclarationSyntax { OpenBraceToken.RawKind: 0 } type:
                inquiry.Punctuate(Code, new TextChange(type.SemicolonToken.Span, " { }"));
                break;
            case WithExpressionSyntax copy when draft.TypeOf(copy.Expression) is { IsValueType: true } type &&
                Symbols.IsKnown(type):
                inquiry.Add("withStruct", Code, new
                {
                    type = draft.NameAt(node, type),
                    original = draft.Place(copy.Expression.Span),
                    changes = copy.Initializer.Expressions.Select(change => draft.Place(change.Span)),
                    end = draft.Place(copy.Span.End),
                });
                break;
            case SubpatternSyntax { ExpressionColon.Expression: MemberAccessExpressionSyntax path } pattern:
                inquiry.Add("propertyPattern", Code,
                    new { path = draft.Place(path.Span), end = draft.Place(pattern.Span.End) });
                break;
            case VariableDeclarationSyntax { Type.IsVar: true, Variables: { Count: 1 } variables } declaration
                when newer.Model.GetDeclaredSymbol(newer.Root.FindNode(variables[0].Span)) is ILocalSymbol
                    { Type: { TypeKind: TypeKind.Delegate, Name: "Func" or "Action" } type } && Symbols.IsKnown(type):
                DescribeDelegate(inquiry, declaration, draft.NameAt(node, type));
                break;
            case LocalDeclarationStatementSyntax { IsConst: true } constant:
                Set(constant.Modifiers.First(), "");
                break;
            case FieldDeclarationSyntax constant when constant.Modifiers.Any(SyntaxKind.ConstKeyword):
                Set(constant.Modifiers.First(modifier => modifier.IsKind(SyntaxKind.ConstKeyword)), "static readonly");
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
