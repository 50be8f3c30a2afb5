using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

/// <summary>Follows only what Unity marks for its own updater: other advice may name what acts differently.</summary>
static class RenamedApis
{
    // A list of parameters, in place of "(*)", may have them in another order.
    const string Renaming =
        @"\(UnityUpgradable\)\s*->\s*(?:\*\s*)?(?:\[[^\]]*\]\s*)?(?<path>[\w./]+)(?:<\w+>)?(?<call>\(\*?\))?\s*$|" +
        @"Use (?<path>GetComponent<\w+>\(\)) instead\. \(UnityUpgradable\)$";

    [Repair]
    public static void Find(Inquiry inquiry)
    {
        foreach (var (error, node) in inquiry.Draft.Find("CS0619"))
            Rename(inquiry, error, node is InvocationExpressionSyntax call ? call.Expression : node);
    }

    static void Rename(Inquiry inquiry, Diagnostic error, SyntaxNode whole)
    {
        var name = whole as SimpleNameSyntax ?? whole.ChildNodes().LastOrDefault() as SimpleNameSyntax;
        if (name == null || inquiry.Draft.Meanings(name).FirstOrDefault() is not { } symbol) return;
        var advice = symbol.GetAttributes().FirstOrDefault(each => each.AttributeClass?.Name == "ObsoleteAttribute")
            ?.ConstructorArguments.FirstOrDefault().Value as string;
        if (Regex.Match(advice ?? "", Renaming) is not { Success: true, Groups: var renaming }) return;

        var parts = renaming["path"].Value.Split('.', '/');
        var hasOwner = symbol is ITypeSymbol || symbol.IsStatic && parts.Length > 1;
        var space = Symbols.NamespaceOf(symbol);
        var lacksNamespace = space != "" && parts.Length == (symbol is ITypeSymbol ? 1 : 2);
        var target = hasOwner ? string.Join(".", lacksNamespace ? parts.Prepend(space) : parts) : parts[^1];
        var call = renaming["call"].Success && symbol is not (ITypeSymbol or IMethodSymbol) ? "()" : "";
        var old = name.Identifier.Span;
        inquiry.Add(Rank.Word, error.Id, $"Renamed '{inquiry.Written(old)}' to '{target}'",
            new TextChange(hasOwner ? TextSpan.FromBounds(whole.SpanStart, old.End) : old, target + call));
    }
}
