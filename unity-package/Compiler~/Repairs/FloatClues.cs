namespace DSH.UnityBridge.Compiler;

/// <summary>Finds the literals that alone make a value a double where a float is wanted.</summary>
sealed class FloatClues
{
    readonly Draft draft;
    readonly List<SyntaxNode> sources = new();

    FloatClues(Draft draft) => this.draft = draft;

    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        var wanted = draft.Find("CS0664", "CS0266", "CS0029", "CS1503", "CS0019", "CS1750", "CS0826")
            .Select(found => (code: found.error.Id, sources: new FloatClues(draft).Trace(found.error, found.node)))
            .Where(want => want.sources != null)
            .ToArray();
        var asFloat = wanted.SelectMany(want => want.sources).ToHashSet();
        var uses = new Lazy<ILookup<string, IdentifierNameSyntax>>(() =>
            draft.Root.DescendantNodes().OfType<IdentifierNameSyntax>().ToLookup(name => name.Identifier.Text));
        // A variable becomes a float only if nothing else reads it as the double that it is.
        bool IsOnlyFloat(IdentifierNameSyntax variable) => uses.Value[variable.Identifier.Text].All(use =>
            asFloat.Contains(use) || !draft.Meanings(use).SequenceEqual(draft.Meanings(variable)) ||
            PrintsLiteral(draft, use));
        var safe = wanted.Where(want => want.sources.OfType<IdentifierNameSyntax>().All(IsOnlyFloat)).ToArray();
        var literals = safe.SelectMany(want => want.sources).OfType<LiteralExpressionSyntax>()
            .Select(literal => new TextChange(literal.Span, inquiry.Written(literal.Span) + "f")).ToArray();
        if (literals.Length > 0) inquiry.Add(Rank.Word, safe[0].code, "Made literals floats", literals);

        // "1.f" is a float in C++ and in shaders.
        foreach (var (error, node) in draft.Find("CS1061"))
            if (node.Parent is MemberAccessExpressionSyntax { Expression: LiteralExpressionSyntax number } access &&
                number.Token.Value is int && access.ToString() == $"{number}.f")
                inquiry.Punctuate(error.Id, new TextChange(access.OperatorToken.Span, ""));
    }

    SyntaxNode[] Trace(Diagnostic error, SyntaxNode node)
    {
        var message = Problems.MessageOf(error);
        var wantsFloat = message.Contains("double") && (error.Id switch
        {
            "CS1503" => ConvertsToFloats(message) || node.Parent is ArgumentSyntax argument &&
                draft.ParameterTypes(argument).Any(type => type.SpecialType == SpecialType.System_Single),
            "CS0019" => node.ChildNodes().Any(side => HasFloatOperator(draft.TypeOf(side))),
            _ => message.Contains("'float") || ConvertsToFloats(message),
        });
        var value = node switch
        {
            ParameterSyntax parameter => parameter.Default?.Value,
            AssignmentExpressionSyntax assignment => assignment.Right,
            _ => node,
        };
        return wantsFloat && value != null && Collect(value) && sources.Count > 0 ? sources.ToArray() : null;
    }

    // Also to a list or a tuple of them, unless it has a place for a double too.
    static bool ConvertsToFloats(string message) =>
        message.Split(" to ") is { Length: > 1 } sides && sides[1].Contains("float") && !sides[1].Contains("double");

    /// <summary>False if more than plain literals make the value a double: narrowing would lose digits.</summary>
    bool Collect(SyntaxNode value)
    {
        switch (value)
        {
            case LiteralExpressionSyntax { Token.Value: double number } literal:
                sources.Add(literal);
                return char.IsDigit(literal.Token.Text[^1]) && (number == 0 || float.IsNormal((float)number));
            case ParenthesizedExpressionSyntax or PrefixUnaryExpressionSyntax or BinaryExpressionSyntax
                when draft.TypeOf(value) is null or IErrorTypeSymbol or { SpecialType: SpecialType.System_Double }:
                return value.ChildNodes().All(Collect);
            case ConditionalExpressionSyntax choice: return Collect(choice.WhenTrue) && Collect(choice.WhenFalse);
            case SwitchExpressionSyntax choice: return choice.Arms.All(arm => Collect(arm.Expression));
            case ImplicitArrayCreationExpressionSyntax array: return array.Initializer.Expressions.All(Collect);
            case TupleExpressionSyntax tuple: return tuple.Arguments.All(part => Collect(part.Expression));
            case LambdaExpressionSyntax lambda: return lambda.ExpressionBody != null && Collect(lambda.ExpressionBody);
        }
        if (!HasDouble(draft.TypeOf(value))) return true;
        if (value is InvocationExpressionSyntax { Expression: MemberAccessExpressionSyntax query } call &&
            query.Name.Identifier.Text is "Select" or "ToList" or "ToArray" or "Sum" or "Min" or "Max" &&
            draft.Meanings(call).FirstOrDefault()?.ContainingType.Name == nameof(Enumerable))
            return Collect(query.Expression) && call.ArgumentList.Arguments.All(part => Collect(part.Expression));
        if (value is not IdentifierNameSyntax || draft.Meanings(value).FirstOrDefault() is not ILocalSymbol local ||
            local.DeclaringSyntaxReferences[0].GetSyntax() is not VariableDeclaratorSyntax
                { Parent: VariableDeclarationSyntax { Type.IsVar: true }, Initializer.Value: var initial })
            return false;
        if (sources.Contains(value)) return true;
        sources.Add(value);
        return Collect(initial);
    }

    static bool HasDouble(ITypeSymbol type) => type is IArrayTypeSymbol array
        ? HasDouble(array.ElementType)
        : type is INamedTypeSymbol named &&
            (named.SpecialType == SpecialType.System_Double || named.TypeArguments.Any(HasDouble));

    // A short literal is printed the same as a float.
    static bool PrintsLiteral(Draft draft, IdentifierNameSyntax use) =>
        (use.Parent is InterpolationSyntax || use.Parent is BinaryExpressionSyntax joined &&
            draft.TypeOf(joined)?.SpecialType == SpecialType.System_String) &&
        draft.Meanings(use).FirstOrDefault()?.DeclaringSyntaxReferences.FirstOrDefault()?.GetSyntax()
            is VariableDeclaratorSyntax { Initializer.Value: LiteralExpressionSyntax { Span.Length: <= 7 } };

    static bool HasFloatOperator(ITypeSymbol type) => type is { SpecialType: SpecialType.None } && type.GetMembers()
        .OfType<IMethodSymbol>()
        .Any(method => method.MethodKind == MethodKind.UserDefinedOperator &&
            method.Parameters.Any(parameter => parameter.Type.SpecialType == SpecialType.System_Single));
}
