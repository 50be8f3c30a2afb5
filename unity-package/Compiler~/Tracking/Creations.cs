namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Rewrites "new". An initializer that matters is unfolded into assignments, so that the Editor knows of the object
/// before one of them can throw: new X { a = 1 } becomes Filled(Named(Created(new X()), out var made), made.a = 1).
/// </summary>
sealed record Creations(Edits Edits, Forwarders Forwarders)
{
    const string Filled = "public static T $name<T>(T made, params object[] assigned) => made;";
    const string Named = "public static T $name<T>(T made, out T name) => name = made;";

    public static bool InitializesNewUnityObject(IOperation site) => site is IObjectCreationOperation
        ? site.Type.IsUnityObject()
        : site.Parent != null && InitializesNewUnityObject(site.Parent);

    /// <returns>False if a hook had to be left out.</returns>
    public bool Rewrite(IObjectCreationOperation creation)
    {
        if (creation.Syntax is not BaseObjectCreationExpressionSyntax syntax) return true;
        var (isUnityObject, isHooked) = (creation.Type.IsUnityObject(), Forwarders.IsHooked(creation.Constructor));
        var initializer = creation.Initializer;
        var unfolds = initializer != null && creation.Type.IsReferenceType && CanUnfold(initializer) &&
            (isUnityObject || isHooked || ReachesUnityObject(initializer));
        var forwards = isHooked && (initializer == null || unfolds);
        if (!isUnityObject && !unfolds && !forwards) return !isHooked;

        var type = (syntax as ObjectCreationExpressionSyntax)?.Type;
        if (forwards && type != null) Edits.Replace(type, "");
        var start = forwards ? Call(Forwarders.For(creation.Constructor, syntax))
            : type == null ? "new " + Code.Of(creation.Type)
            : "new";
        var end = "";
        if (isUnityObject) (start, end) = ($"{Marks.Track}.Created({start}", ")");
        if (unfolds)
        {
            var made = $"made{syntax.SpanStart}__";
            start = $"{Call(Forwarders.Add(Filled, syntax))}({Call(Forwarders.Add(Named, syntax))}({start}";
            Unfold(syntax.Initializer, made);
            Edits.Replace(syntax.Initializer.OpenBraceToken,
                $"{(syntax.ArgumentList == null ? "()" : "")}{end}, out var {made}), ");
            Edits.Replace(syntax.Initializer.CloseBraceToken, ")");
        }
        else Edits.Replace(syntax.GetLastToken(), syntax.GetLastToken().Text + end);
        Edits.Replace(syntax.NewKeyword, " " + start);
        return forwards == isHooked;
    }

    void Unfold(InitializerExpressionSyntax initializer, string receiver)
    {
        foreach (var assignment in initializer.Expressions.Cast<AssignmentExpressionSyntax>())
        {
            if (assignment.Right is not InitializerExpressionSyntax nested)
            {
                Edits.SetReceiver(assignment.Left, receiver);
                continue;
            }
            Edits.Replace(assignment.Left, "");
            foreach (var token in new[] { assignment.OperatorToken, nested.OpenBraceToken, nested.CloseBraceToken })
                Edits.Replace(token, "");
            Unfold(nested, $"{receiver}.{assignment.Left}");
        }
        foreach (var trailing in initializer.Expressions.GetSeparators().Skip(initializer.Expressions.Count - 1))
            Edits.Replace(trailing, "");
    }

    static bool CanUnfold(IObjectOrCollectionInitializerOperation initializer) =>
        !initializer.Initializers.IsEmpty && initializer.Initializers.All(part => part switch
        {
            IMemberInitializerOperation nested =>
                nested.InitializedMember.Syntax is IdentifierNameSyntax && CanUnfold(nested.Initializer),
            ISimpleAssignmentOperation { Target: var target } => target.Syntax is IdentifierNameSyntax &&
                target is not IPropertyReferenceOperation { Property.SetMethod.IsInitOnly: true },
            _ => false,
        });

    static bool ReachesUnityObject(IObjectOrCollectionInitializerOperation initializer) =>
        initializer.Initializers.OfType<IMemberInitializerOperation>()
            .Any(nested => nested.InitializedMember.Type.MayBeUnityObject() || ReachesUnityObject(nested.Initializer));

    static string Call(string forwarder) => $"{Forwarders.Class}.{forwarder}";
}
