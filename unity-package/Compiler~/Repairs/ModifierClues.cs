namespace DSH.UnityBridge.Compiler;

/// <summary>Finds the script's own declarations that lack a modifier, or have one that they cannot have.</summary>
static class ModifierClues
{
    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        var owners = draft.Find("CS0708").Select(found => (found.error, declaration: found.node))
            .Concat(draft.Find("CS0120").Select(found => (found.error, declaration: DeclarationOf(draft, found.node))))
            .Select(found => (found.error, type: found.declaration?.FirstAncestorOrSelf<ClassDeclarationSyntax>()))
            .Where(found => found.type != null && HasNoInstances(draft, found.type))
            .DistinctBy(found => found.type);
        foreach (var (error, type) in owners)
        foreach (var member in type.Members.Where(CanBecomeStatic))
            inquiry.AddKeyword(error.Id, TypeOf(member).SpanStart, "static");

        foreach (var (error, node) in draft.Find("CS0122"))
            if (DeclarationOf(draft, node) is MemberDeclarationSyntax member &&
                !member.Modifiers.Any(IsAccess))
                inquiry.AddKeyword(error.Id, member.ChildNodesAndTokens()
                    .First(child => !child.IsKind(SyntaxKind.AttributeList)).SpanStart, "public");

        foreach (var (error, node) in draft.Find("CS0106"))
            if (node.FirstAncestorOrSelf<LocalFunctionStatementSyntax>() is { } function)
                foreach (var modifier in function.Modifiers.Where(IsAccess))
                    inquiry.SetKeyword(error.Id, modifier.Span, "");

        // As in "static class Task_A : MonoBehaviour".
        foreach (var (error, node) in draft.Find("CS0713", "CS0714"))
            if (node.FirstAncestorOrSelf<ClassDeclarationSyntax>() is { } type)
                inquiry.SetKeyword(error.Id, type.Modifiers.FirstOrDefault(word => word.Text == "static").Span, "");
    }

    static SyntaxNode DeclarationOf(Draft draft, SyntaxNode use) => draft.Meanings(use).FirstOrDefault()
        ?.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax().FirstAncestorOrSelf<MemberDeclarationSyntax>();

    static bool HasNoInstances(Draft draft, ClassDeclarationSyntax type) =>
        type.Modifiers.Any(SyntaxKind.StaticKeyword) || type.BaseList == null &&
        type.Members.Any(member => member is MethodDeclarationSyntax { Identifier.Text: "Run" }) &&
        !type.Members.OfType<ConstructorDeclarationSyntax>().Any() &&
        draft.Tokens.Count(token => token.Text == type.Identifier.Text) == 1;

    static bool CanBecomeStatic(MemberDeclarationSyntax member) => TypeOf(member) != null &&
        !member.Modifiers.Any(modifier => modifier.Text is "static" or "const" or "override" or "virtual");

    static TypeSyntax TypeOf(MemberDeclarationSyntax member) => member switch
    {
        MethodDeclarationSyntax method => method.ReturnType,
        PropertyDeclarationSyntax property => property.Type,
        FieldDeclarationSyntax field => field.Declaration.Type,
        _ => null,
    };

    static bool IsAccess(SyntaxToken modifier) => SyntaxFacts.IsAccessibilityModifier(modifier.Kind());
}
