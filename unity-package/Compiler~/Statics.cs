namespace DSH.UnityBridge.Compiler;

/// <summary>Tells whether a script keeps anything from one run to the next.</summary>
static class Statics
{
    public static bool AreIn(SyntaxTree tree) => tree.GetRoot()
        .DescendantNodes(node =>
            node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax or TypeDeclarationSyntax)
        .OfType<MemberDeclarationSyntax>()
        .Any(member => member.Modifiers.Any(SyntaxKind.StaticKeyword) && HoldsState(member));

    static bool HoldsState(MemberDeclarationSyntax member) =>
        member is BaseFieldDeclarationSyntax or ConstructorDeclarationSyntax ||
        member is PropertyDeclarationSyntax { AccessorList.Accessors: var all } &&
        all.Any(accessor => Function.Of(accessor) == null);
}
