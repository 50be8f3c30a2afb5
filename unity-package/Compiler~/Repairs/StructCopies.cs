namespace DSH.UnityBridge.Compiler;

/// <summary>"transform.position.x = 1" would change a copy, so the copy is stored back.</summary>
static class StructCopies
{
    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        foreach (var (error, node) in draft.Find("CS1612"))
            if (node.Parent is MemberAccessExpressionSyntax { Parent: ExpressionSyntax change } part &&
                part.Expression == node && change is AssignmentExpressionSyntax or PostfixUnaryExpressionSyntax &&
                change.Parent is ExpressionStatementSyntax &&
                draft.Meanings(node).FirstOrDefault() is IPropertySymbol { SetMethod: not null } property &&
                IsIndependent(part.Name.Identifier.Text, property) && !inquiry.Written(part.Span).Contains('\n') &&
                Rewrite(inquiry, part, change) is { } edits)
                inquiry.Add(Rank.Statement,
                    new Fix(error.Id, "Changed a copy of the struct and stored it back", edits));
    }

    // A rotation and a direction are normalized as a whole, so one part does not keep the value that it is given.
    static bool IsIndependent(string part, IPropertySymbol property) =>
        property.Type.Name.EndsWith("quaternion", StringComparison.OrdinalIgnoreCase)
            ? part == "eulerAngles"
            : property.Type.Name is not ("Vector2" or "Vector3") ||
                property.Name is not ("forward" or "up" or "right" or "direction" or "normal");

    /// <summary>Each thing is evaluated once, and the copy is taken after a new value that may change it.</summary>
    static Edit[] Rewrite(Inquiry inquiry, MemberAccessExpressionSyntax part, ExpressionSyntax change)
    {
        var draft = inquiry.Draft;
        // A struct inside a struct takes a second round, which needs names of its own.
        var id = change.Parent.Parent.ToString().Contains("copy__") ? $"__{part.SpanStart}" : "__";
        if (Locate(inquiry, part.Expression, id) is not var (declarations, path)) return null;
        var (take, changed, store) = ($"var copy{id} = {path};", $"copy{id}.{part.Name}", $"{path} = copy{id}; }}");
        Edit[] Around(int end, string opening, string closing) => new[]
        {
            draft.Place(new TextChange(TextSpan.FromBounds(part.SpanStart, end), $"{{ {declarations}{opening}"))
                with { Slot = Slot.StatementStart },
            draft.InsertAt(change.Parent.Span.End, " " + closing, Slot.Usual),
        };
        if (change is not AssignmentExpressionSyntax { OperatorToken: var sign } assignment || !Acts(assignment.Right))
            return Around(part.Span.End, $"{take} {changed}", store);
        var type = sign.Text == "=" && draft.TypeOf(part) is { } known ? draft.NameAt(part, known) : "var";
        return Around(sign.Span.End, $"{type} part{id} =", $"{take} {changed} {sign} part{id}; {store}");
    }

    /// <summary>Variables for what leads to the struct, and the path from them to it.</summary>
    static (string declarations, string path)? Locate(Inquiry inquiry, ExpressionSyntax whole, string id)
    {
        var draft = inquiry.Draft;
        bool IsValue(SyntaxNode node) => draft.Meanings(node).FirstOrDefault() is not INamespaceOrTypeSymbol;
        string From(int start) => inquiry.Written(TextSpan.FromBounds(start, whole.Span.End));
        string Declare(string name, SyntaxNode value) => $"var {name}{id} = {inquiry.Written(value.Span)}; ";
        var first = whole;
        while (first is MemberAccessExpressionSyntax { Expression: var outer } && IsValue(outer) &&
            draft.TypeOf(outer) is { IsValueType: true })
            first = outer;
        return first switch
        {
            MemberAccessExpressionSyntax { Expression: var owner and not BaseExpressionSyntax } when IsValue(owner) =>
                (Declare("owner", owner), $"owner{id}{From(owner.Span.End)}"),
            ElementAccessExpressionSyntax { ArgumentList.Arguments: { Count: 1 } keys } item
                when draft.TypeOf(item.Expression) is { IsReferenceType: true } =>
                (Declare("owner", item.Expression) + Declare("key", keys[0]),
                    $"owner{id}[key{id}]{From(item.Span.End)}"),
            _ => Acts(whole) ? null : ("", From(whole.SpanStart)),
        };
    }

    static bool Acts(SyntaxNode value) => value.DescendantNodesAndSelf().Any(node =>
        node is InvocationExpressionSyntax or AssignmentExpressionSyntax or PostfixUnaryExpressionSyntax or
            BaseObjectCreationExpressionSyntax or AwaitExpressionSyntax ||
        node.Kind() is SyntaxKind.PreIncrementExpression or SyntaxKind.PreDecrementExpression);
}
