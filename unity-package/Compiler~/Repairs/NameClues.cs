namespace DSH.UnityBridge.Compiler;

/// <summary>Settles which of several types a name means, by how the script uses it.</summary>
sealed class NameClues
{
    const string Unity = "UnityEngine";

    readonly Inquiry inquiry;
    readonly Draft draft;
    readonly Dictionary<SyntaxNode, (string code, string owner)> settled = new();

    NameClues(Inquiry inquiry) => (this.inquiry, draft) = (inquiry, inquiry.Draft);

    public static void Find(Inquiry inquiry, Draft beforeImports)
    {
        var names = new NameClues(inquiry);
        names.SettleAmbiguous(beforeImports);
        names.SettleMisread();
        names.SettleMisplaced();
        var changes = new List<TextChange>();
        foreach (var (name, (code, owner)) in names.settled.Where(each => names.draft.IsWritten(each.Key.Span)))
        {
            var change = Qualify(name, owner);
            inquiry.Add(Rank.Word, code, $"Read '{LastName(name)}' as '{owner}.{LastName(name)}'", change);
            changes.Add(change);
        }
        inquiry.Draft = names.draft.With(changes.ToArray());
    }

    void SettleAmbiguous(Draft beforeImports)
    {
        var ambiguous = draft.Find("CS0104").Select(found => found.node).OfType<SimpleNameSyntax>().Distinct();
        foreach (var uses in ambiguous.GroupBy(name => name.Identifier.Text))
        {
            var types = draft.Model.LookupNamespacesAndTypes(uses.First().SpanStart, name: uses.Key)
                .Concat(uses.SelectMany(draft.Meanings))
                .Select(symbol => symbol is IMethodSymbol ? symbol.ContainingType : symbol)
                .OfType<INamedTypeSymbol>().DistinctBy(type => type.ToDisplayString()).ToArray();
            foreach (var name in uses)
            {
                var fitting = types.Where(type => Fits(name, type)).Select(Symbols.NamespaceOf).ToArray();
                // An import that a repair adds must not change what a name meant.
                var meant = beforeImports.Model.GetSymbolInfo(name).Symbol is INamedTypeSymbol earlier
                    ? Symbols.NamespaceOf(earlier)
                    : null;
                if (fitting.Length == 1 || fitting.Contains(meant))
                    settled[name] = ("CS0104", fitting.Length == 1 ? fitting[0] : meant);
            }
            var open = uses.Where(name => !settled.ContainsKey(name)).ToArray();
            if (open.Length == 0) continue;
            var possible = types.Where(type => open.All(name => Fits(name, type))).Select(Symbols.NamespaceOf);
            var best = inquiry.Best(possible.Distinct().ToArray(), owner => ErrorsWith(open, owner));
            var elsewhere = uses.Except(open).Select(name => settled[name].owner).Distinct().ToArray();
            if (best.Length > 1 && elsewhere.Length == 1) best = best.Intersect(elsewhere).ToArray();
            if (best.Contains(Unity) && uses.Key == "Object" && open.Any(HoldsUnityObjects)) best = new[] { Unity };
            if (best.Length != 1) continue;
            foreach (var name in open) settled[name] = ("CS0104", best[0]);
        }
    }

    /// <summary>Names that have one meaning here, but are used as their namesake in System or in Unity.</summary>
    void SettleMisread()
    {
        if (draft.Find("CS0712", "CS0718", "CS0719", "CS0721", "CS0722", "CS0723").FirstOrDefault().error is { } made)
            foreach (var name in UsesAsType("Random").Where(name => name.Parent is not TypeOfExpressionSyntax))
                settled[name] = (made.Id, "System");

        var boxing = draft.Errors.FirstOrDefault(error => error.Id is "CS0029" or "CS0030" or "CS1503" &&
            Problems.MessageOf(error).EndsWith("to 'UnityEngine.Object'", StringComparison.Ordinal));
        var objects = boxing == null ? Array.Empty<SimpleNameSyntax>() : UsesAsType("Object").ToArray();
        if (objects.Length > 0 && !objects.Any(SelectsByType) && inquiry.MayTry(1) &&
            ErrorsWith(objects, "System") < draft.Errors.Length)
            foreach (var name in objects) settled[name] = (boxing.Id, "System");

        foreach (var (error, node) in draft.Find("CS0117"))
            if (node.Parent is MemberAccessExpressionSyntax { Expression: IdentifierNameSyntax name } &&
                draft.TypeOf(name) is INamedTypeSymbol { DeclaringSyntaxReferences.IsEmpty: true } read &&
                Symbols.NamespaceOf(read).StartsWith("System", StringComparison.Ordinal) &&
                inquiry.Imports.Named(name.Identifier.Text)
                    .Any(type => Symbols.NamespaceOf(type) == Unity && Fits(name, type)))
                settled[name] = (error.Id, Unity);
    }

    void SettleMisplaced()
    {
        // A MonoBehaviour inherits these, so people write them without their class.
        var bases = new[] { "UnityEngine.Object", "UnityEngine.MonoBehaviour" }
            .Select(draft.Model.Compilation.GetTypeByMetadataName).ToArray();
        foreach (var (error, node) in draft.Find("CS0103"))
            if (node is SimpleNameSyntax { Parent: InvocationExpressionSyntax } name &&
                bases.FirstOrDefault(type => Symbols.HasStatic(type, name.Identifier.Text)) is { } owner)
                settled[name] = (error.Id, owner.ToDisplayString());

        // The right type under the right root, as in UnityEditor.EditorSceneManager.
        foreach (var (error, node) in draft.Find("CS0234"))
        {
            var whole = node is SimpleNameSyntax ? node.Parent : node;
            if (whole is not (QualifiedNameSyntax or MemberAccessExpressionSyntax) ||
                whole.FirstAncestorOrSelf<UsingDirectiveSyntax>() != null) continue;
            var name = (SimpleNameSyntax)whole.ChildNodes().Last();
            var owners = inquiry.Imports.Named(name.Identifier.Text).Where(type => type.Arity == name.Arity)
                .Select(Symbols.NamespaceOf).Where(owner => owner.Split('.')[0] == whole.GetFirstToken().Text)
                .Distinct().ToArray();
            if (owners.Length == 1) settled[whole] = (error.Id, owners[0]);
        }
    }

    IEnumerable<SimpleNameSyntax> UsesAsType(string unityType) => draft.Root.DescendantNodes()
        .OfType<IdentifierNameSyntax>()
        .Where(name => name.Identifier.Text == unityType && draft.IsWritten(name.Span) &&
            name.Parent is not (MemberAccessExpressionSyntax or QualifiedNameSyntax or NameEqualsSyntax) &&
            draft.Meanings(name).Select(symbol => symbol.ToDisplayString()).SequenceEqual(
                new[] { $"{Unity}.{unityType}" }));

    // As in "x is Object" or "OfType<Object>()", which compile with either type and give other answers.
    static bool SelectsByType(SimpleNameSyntax name) =>
        name.Parent is BinaryExpressionSyntax or PatternSyntax or TypeOfExpressionSyntax ||
        name.Parent.Parent is GenericNameSyntax { Parent: MemberAccessExpressionSyntax or InvocationExpressionSyntax };

    bool HoldsUnityObjects(SimpleNameSyntax name)
    {
        var around = name.Ancestors().First(node => node is StatementSyntax or MemberDeclarationSyntax);
        var values = around is ForEachStatementSyntax loop ? loop.Expression : around;
        var variables = name.FirstAncestorOrSelf<VariableDeclarationSyntax>()?.Variables
            .Select(variable => variable.Identifier.Text).ToArray() ?? Array.Empty<string>();
        var fillings = around.Parent.DescendantNodes().OfType<ExpressionStatementSyntax>()
            .Where(statement => variables.Contains(statement.GetFirstToken().Text));
        var parts = fillings.Prepend(values).SelectMany(node => node.DescendantNodesAndSelf());
        return parts.OfType<ExpressionSyntax>().Any(value =>
            IsUnityObject(draft.TypeOf(value)) || value is InvocationExpressionSyntax call &&
            draft.Meanings(call.Expression).Any(method => IsUnityObject((method as IMethodSymbol)?.ReturnType)));
    }

    static bool IsUnityObject(ITypeSymbol type) => type is IArrayTypeSymbol array
        ? IsUnityObject(array.ElementType)
        : Symbols.WithBases(type).Any(ancestor => ancestor.ToDisplayString() == "UnityEngine.Object");

    int ErrorsWith(SimpleNameSyntax[] names, string owner) =>
        draft.With(names.Select(name => Qualify(name, owner)).ToArray()).Errors.Length;

    static bool Fits(SimpleNameSyntax name, INamedTypeSymbol type) => type.Arity == name.Arity && name.Parent switch
    {
        MemberAccessExpressionSyntax access => Symbols.HasStatic(type, access.Name.Identifier.ValueText),
        TypeOfExpressionSyntax or QualifiedNameSyntax or ArgumentSyntax => true,
        _ => !type.IsStatic,
    };

    static SyntaxNode Last(SyntaxNode name) => name is SimpleNameSyntax ? name : name.ChildNodes().Last();

    static string LastName(SyntaxNode name) => Last(name).GetFirstToken().Text;

    static TextChange Qualify(SyntaxNode name, string owner) =>
        new(TextSpan.FromBounds(name.SpanStart, Last(name).SpanStart), owner + ".");
}
