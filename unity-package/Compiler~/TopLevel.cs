namespace DSH.UnityBridge.Compiler;

/// <summary>Something outside any type: a statement, or a method or field that was written without a class.</summary>
sealed class TopLevel
{
    readonly SyntaxNode node;
    readonly SyntaxTokenList modifiers;

    public TopLevel(MemberDeclarationSyntax member)
    {
        node = member is GlobalStatementSyntax global ? global.Statement : member;
        modifiers = node switch
        {
            LocalFunctionStatementSyntax function => function.Modifiers,
            LocalDeclarationStatementSyntax variable => variable.Modifiers,
            _ => member.Modifiers,
        };
    }

    public TextSpan Span => node.Span;
    public bool IsRun => Function.Of(node)?.Name == "Run";

    public bool FitsInClass =>
        IsDeclaration && node is not LocalDeclarationStatementSyntax { Declaration.Type.IsVar: true };

    bool IsDeclaration => node is LocalFunctionStatementSyntax or LocalDeclarationStatementSyntax or
        MethodDeclarationSyntax or FieldDeclarationSyntax or PropertyDeclarationSyntax;

    /// <summary>It uses no local variable, so it means the same as a member of the class.</summary>
    public bool CanBeMember => IsDeclaration && !IsRun && (IsStatic || node is PropertyDeclarationSyntax);

    public bool MustBeMember => CanBeMember && (ClassOnlyModifiers.Length > 0 || node switch
    {
        LocalFunctionStatementSyntax function =>
            function.ParameterList.Parameters.Any(parameter => parameter.Modifiers.Any(SyntaxKind.ThisKeyword)),
        _ => !modifiers.Any(SyntaxKind.ConstKeyword),
    });

    /// <summary>The modifiers that mean nothing among statements.</summary>
    public TextSpan[] ClassOnlyModifiers => modifiers
        .Where(word => IsDeclaration && word.Text is "public" or "private" or "internal" or "protected" or "readonly")
        .Select(word => word.Span)
        .ToArray();

    bool IsStatic => modifiers.Any(SyntaxKind.StaticKeyword) || modifiers.Any(SyntaxKind.ConstKeyword);

    public void WriteAsMember(WrappedText text)
    {
        var start = node.ChildNodesAndTokens().First(part => !part.IsKind(SyntaxKind.AttributeList)).SpanStart;
        text.Copy(TextSpan.FromBounds(Span.Start, start)).Glue(IsStatic ? "" : "static ")
            .Continue(TextSpan.FromBounds(start, Span.End));
    }
}
