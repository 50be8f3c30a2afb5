using System.Globalization;

namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Narrows a value that only literals make a double, at the very place where a float is wanted. A calculation keeps
/// its double precision, because only its result is cast.
/// </summary>
sealed class FloatClues
{
    readonly Draft draft;
    readonly List<LiteralExpressionSyntax> literals = new();
    readonly List<SyntaxNode> calculations = new();
    readonly HashSet<SyntaxNode> followed = new();

    FloatClues(Draft draft) => this.draft = draft;

    [Repair]
    public static void Find(Inquiry inquiry)
    {
        var draft = inquiry.Draft;
        var wanted = draft.Find("CS0664", "CS0266", "CS0029", "CS1503", "CS0019", "CS1750")
            .Select(found => (code: found.error.Id, parts: new FloatClues(draft).Trace(found.error, found.node)))
            .Where(want => want.parts != null)
            .ToArray();
        void Add(string description, Func<FloatClues, IEnumerable<Edit>> editsOf)
        {
            if (wanted.FirstOrDefault(want => editsOf(want.parts).Any()).code is { } code)
                inquiry.Add(Rank.Word,
                    new Fix(code, description, wanted.SelectMany(want => editsOf(want.parts)).ToArray()));
        }
        Add("Made literals floats", parts => parts.literals
            .Select(literal => draft.Place(new TextChange(literal.Span, inquiry.Written(literal.Span) + "f"))));
        Add("Cast a result to float", parts => parts.calculations.SelectMany(parts.Cast));

        // "1.f" is a float in C++ and in shaders.
        foreach (var (error, node) in draft.Find("CS1061"))
            if (node.Parent is MemberAccessExpressionSyntax { Expression: LiteralExpressionSyntax number } access &&
                number.Token.Value is int && access.ToString() == $"{number}.f")
                inquiry.Punctuate(error.Id, new TextChange(access.OperatorToken.Span, ""));
    }

    IEnumerable<Edit> Cast(SyntaxNode value)
    {
        var cast = draft.TypeOf(value).SpecialType == SpecialType.System_Double ? "(float)" : "(float?)";
        return value is IdentifierNameSyntax or ParenthesizedExpressionSyntax or InvocationExpressionSyntax
            ? new[] { draft.InsertAt(value.SpanStart, cast, Slot.ValueStart) }
            : new[]
            {
                draft.InsertAt(value.SpanStart, cast + "(", Slot.ValueStart),
                draft.InsertAt(value.Span.End, ")", Slot.ValueEnd),
            };
    }

    FloatClues Trace(Diagnostic error, SyntaxNode node)
    {
        var message = Problems.MessageOf(error);
        var wantsFloat = message.Contains("double") && (error.Id switch
        {
            "CS1503" => node.Parent is ArgumentSyntax argument ? TakesFloat(argument, message) : ToFloats(message),
            "CS0019" => node.ChildNodes().Any(side => HasFloatOperator(draft.TypeOf(side))),
            _ => message.Contains("'float") || ToFloats(message),
        });
        var values = node switch
        {
            ParameterSyntax parameter => new SyntaxNode[] { parameter.Default?.Value },
            AssignmentExpressionSyntax assignment => new SyntaxNode[] { assignment.Right },
            BinaryExpressionSyntax product when error.Id == "CS0019" => Factors(product),
            _ => new[] { node },
        };
        return wantsFloat && values.All(value => value != null && Narrow(value)) ? this : null;
    }

    // In "v * 0.5 / 2.0" the compiler sees only the first mistake.
    static IEnumerable<SyntaxNode> Factors(BinaryExpressionSyntax product) => product.AncestorsAndSelf()
        .TakeWhile(node => node == product || node is BinaryExpressionSyntax { OperatorToken.Text: "*" or "/" })
        .SelectMany(node => node.ChildNodes());

    // Where an overload takes a decimal, that may be the one that is meant.
    bool TakesFloat(ArgumentSyntax argument, string message)
    {
        var types = draft.ParameterTypes(argument).Select(type => type.SpecialType).ToArray();
        return !types.Contains(SpecialType.System_Decimal) &&
            (types.Contains(SpecialType.System_Single) || ToFloats(message));
    }

    // Also to a list or a tuple of them, unless it has a place for a double too.
    static bool ToFloats(string message) =>
        message.Split(" to ") is { Length: > 1 } sides && sides[1].Contains("float") && !sides[1].Contains("double");

    /// <summary>False if the value cannot become a float, or floats, without a guess.</summary>
    bool Narrow(SyntaxNode value)
    {
        switch (value)
        {
            case LiteralExpressionSyntax { Token.Value: double number } literal:
                literals.Add(literal);
                return IsPlain(literal) && Fits(number) && !LosesDeclaredDigits(literal, number);
            case PrefixUnaryExpressionSyntax { Operand: LiteralExpressionSyntax unsigned }: return Narrow(unsigned);
            case ConditionalExpressionSyntax choice: return Narrow(choice.WhenTrue) && Narrow(choice.WhenFalse);
            case SwitchExpressionSyntax choice: return choice.Arms.All(arm => Narrow(arm.Expression));
            case ImplicitArrayCreationExpressionSyntax array: return array.Initializer.Expressions.All(Narrow);
            case TupleExpressionSyntax tuple: return tuple.Arguments.All(part => Narrow(part.Expression));
            case LambdaExpressionSyntax lambda: return lambda.ExpressionBody != null && Narrow(lambda.ExpressionBody);
        }
        var type = draft.TypeOf(value);
        if (!HasDouble(type)) return true;
        var isNumber = type.SpecialType == SpecialType.System_Double || type.Name == nameof(Nullable);
        // A variable that is passed as "ref float" can only be one.
        if (value.Parent is ArgumentSyntax { RefKindKeyword.RawKind: not 0 })
            return InitialOf(value) is { } start && Narrow(start);
        if (isNumber)
        {
            calculations.Add(value);
            return ComesFromLiterals(value) &&
                (draft.Model.GetConstantValue(value).Value is not double constant || Fits(constant));
        }
        if (QueryOf(value) is var (name, source, arguments))
            return name is "ToList" or "ToArray" ? Narrow(source) : name == "Select" && arguments.All(Narrow);
        // A variable's items become floats only if nothing else reads them as doubles.
        return InitialOf(value) is { } items &&
            draft.Tokens.Count(token => token.Text == value.ToString()) == 2 && Narrow(items);
    }

    /// <summary>False for a double that the script asks for, or gets from a call: it may want all the digits.</summary>
    bool ComesFromLiterals(SyntaxNode value) => !followed.Add(value) || value switch
    {
        LiteralExpressionSyntax { Token.Value: double } literal => IsPlain(literal),
        LambdaExpressionSyntax lambda => lambda.ExpressionBody != null && ComesFromLiterals(lambda.ExpressionBody),
        _ when !HasDouble(draft.TypeOf(value)) => true,
        ParenthesizedExpressionSyntax or PrefixUnaryExpressionSyntax or BinaryExpressionSyntax or
            ConditionalExpressionSyntax => value.ChildNodes().All(ComesFromLiterals),
        SwitchExpressionSyntax choice => choice.Arms.All(arm => ComesFromLiterals(arm.Expression)),
        ImplicitArrayCreationExpressionSyntax array => array.Initializer.Expressions.All(ComesFromLiterals),
        _ when QueryOf(value) is var (_, source, arguments) => arguments.Prepend(source).All(ComesFromLiterals),
        _ => InitialOf(value) is { } initial && ComesFromLiterals(initial),
    };

    (string name, SyntaxNode source, IEnumerable<SyntaxNode> arguments)? QueryOf(SyntaxNode value) =>
        value is InvocationExpressionSyntax { Expression: MemberAccessExpressionSyntax query } call &&
        query.Name.Identifier.Text is "Select" or "ToList" or "ToArray" or "Sum" or "Min" or "Max" &&
        draft.Meanings(call).FirstOrDefault()?.ContainingType.Name == nameof(Enumerable)
            ? (query.Name.Identifier.Text, query.Expression, call.ArgumentList.Arguments.Select(one => one.Expression))
            : null;

    /// <summary>The first value of a variable that is declared with "var".</summary>
    SyntaxNode InitialOf(SyntaxNode value) =>
        value is IdentifierNameSyntax && draft.Meanings(value).FirstOrDefault() is ILocalSymbol local &&
        local.DeclaringSyntaxReferences[0].GetSyntax() is VariableDeclaratorSyntax
            { Parent: VariableDeclarationSyntax { Type.IsVar: true }, Initializer.Value: var initial }
            ? initial
            : null;

    static bool IsPlain(LiteralExpressionSyntax literal) => char.IsDigit(literal.Token.Text[^1]);

    static bool Fits(double number) => number == 0 || float.IsNormal((float)number);

    // In "float latitude = 52.5200066" it may be the type that is wrong. Pi is just written long.
    static bool LosesDeclaredDigits(SyntaxNode literal, double number) =>
        (literal.Parent is PrefixUnaryExpressionSyntax signed ? signed : literal).Parent
            is EqualsValueClauseSyntax { Parent: VariableDeclaratorSyntax } &&
        Math.Abs(number - Math.PI) > 1e-6 && (float)number != number &&
        double.Parse(((float)number).ToString(CultureInfo.InvariantCulture), CultureInfo.InvariantCulture) != number;

    static bool HasDouble(ITypeSymbol type) => type is IArrayTypeSymbol array
        ? HasDouble(array.ElementType)
        : type is INamedTypeSymbol named &&
            (named.SpecialType == SpecialType.System_Double || named.TypeArguments.Any(HasDouble));

    static bool HasFloatOperator(ITypeSymbol type) => type is { SpecialType: SpecialType.None } && type.GetMembers()
        .OfType<IMethodSymbol>()
        .Any(method => method.MethodKind == MethodKind.UserDefinedOperator &&
            method.Parameters.Any(parameter => parameter.Type.SpecialType == SpecialType.System_Single));
}
