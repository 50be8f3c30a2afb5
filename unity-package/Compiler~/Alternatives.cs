namespace DSH.UnityBridge.Compiler;

/// <summary>What the code at an error could have said instead.</summary>
static class Alternatives
{
    const int MostOverloads = 12, MostNames = 1500;

    static readonly string[] Sizes = { "Count", "Length", "childCount" };

    /// <summary>The overloads of a call that fits none, or a collection's own word for its size.</summary>
    public static string[] Exact(Draft draft, Diagnostic error)
    {
        var node = draft.NodeAt(error);
        if (error.Id == "CS1061" && node.ToString().ToLowerInvariant() is "count" or "length" or "size")
            return MemberNames(draft, node).Intersect(Sizes).ToArray();
        if (error.Id == "CS0433")
            return draft.Meanings(node).Select(type => $"{Library.AliasOf(type.ContainingAssembly.Name)}::{type.ToDisplayString()}").ToArray();
        if (error.Id is not ("CS1501" or "CS1503" or "CS7036" or "CS1729" or "CS0121" or "CS1739" or "CS0411"))
            return Array.Empty<string>();

        var call = (node.Parent is ArgumentSyntax ? node.Parent : node).AncestorsAndSelf()
            .FirstOrDefault(each => each is InvocationExpressionSyntax or BaseObjectCreationExpressionSyntax);
        if (call == null) return Array.Empty<string>();
        var overloads = call is InvocationExpressionSyntax invocation
            ? draft.Model.GetMemberGroup(invocation.Expression)
            : draft.Model.GetMemberGroup(call);
        var format = SymbolDisplayFormat.MinimallyQualifiedFormat
            .RemoveMemberOptions(SymbolDisplayMemberOptions.IncludeContainingType);
        return overloads.Concat(draft.Meanings(call)).Where(IsUsable).Select(each => each.ToDisplayString(format))
            .Distinct().Take(MostOverloads).ToArray();
    }

    /// <summary>The names that exist where an unknown one stands. The Editor picks the near ones.</summary>
    public static KnownNames Around(Draft draft, Diagnostic error, ImportFinder imports)
    {
        if (!NearNames.IsUnknownName(error.Id)) return null;
        var node = draft.NodeAt(error);
        if ((node as SimpleNameSyntax ?? node.ChildNodes().LastOrDefault()) is not SimpleNameSyntax name) return null;
        var wanted = name.Identifier.ValueText;
        // There are too many types to send them all; a slip rarely changes both ends of a name.
        bool IsAlike(string other) => other.Length > 0 && Math.Abs(other.Length - wanted.Length) <= 2 &&
            (char.ToLowerInvariant(other[0]) == char.ToLowerInvariant(wanted[0]) || other.EndsWith(wanted[1..]));
        var names = error.Id is "CS0103" or "CS0246"
            ? draft.Model.LookupSymbols(name.SpanStart).Select(symbol => symbol.Name).Concat(imports.TypeNames)
                .Where(other => wanted.Length > 0 && IsAlike(other))
            : MemberNames(draft, name);
        return new KnownNames(wanted, names.Where(other => other != wanted).Distinct().Take(MostNames).ToArray());
    }

    static IEnumerable<string> MemberNames(Draft draft, SyntaxNode name)
    {
        var receiver = name.Parent switch
        {
            QualifiedNameSyntax qualified => qualified.Left,
            AssignmentExpressionSyntax { Parent: InitializerExpressionSyntax initializer } => initializer.Parent,
            _ => ImportFinder.Receiver(name),
        };
        var owner = receiver == null ? null
            : draft.TypeOf(receiver) ?? draft.Meanings(receiver).FirstOrDefault() as INamespaceOrTypeSymbol;
        return owner == null
            ? Enumerable.Empty<string>()
            : draft.Model.LookupSymbols(name.SpanStart, owner, includeReducedExtensionMethods: true)
                .Where(IsUsable).Select(member => member.Name);
    }

    static bool IsUsable(ISymbol symbol) =>
        !symbol.GetAttributes().Any(each => each.AttributeClass?.Name == "ObsoleteAttribute");
}
