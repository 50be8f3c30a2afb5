namespace DSH.UnityBridge.Compiler;

enum Use { Read, MayWrite, Write }

/// <summary>
/// Follows a value that was read through an object, such as a list, to everything that the script does with it. Only
/// the forms listed here count as reading: a value that goes anywhere else may be written.
/// </summary>
sealed class Uses
{
    readonly Lazy<ILookup<ISymbol, IOperation>> mentions;
    readonly HashSet<ISymbol> followed = new(SymbolEqualityComparer.Default);

    public Uses(IOperation[] bodies) => mentions = new(() => bodies.SelectMany(body => body.Descendants())
        .Where(operation => SymbolOf(operation) != null)
        .ToLookup(SymbolOf, SymbolEqualityComparer.Default));

    /// <summary>What happens to the object through one of its members, or through the result of a call.</summary>
    public Use Through(IOperation member)
    {
        followed.Clear();
        return OfPart(member);
    }

    public static bool IsAssigned(IOperation operation) => operation.Parent switch
    {
        IAssignmentOperation assignment => assignment.Target == operation,
        IIncrementOrDecrementOperation => true,
        ITupleOperation tuple => IsAssigned(tuple),
        _ => false,
    };

    Use OfPart(IOperation part)
    {
        if (IsAssigned(part)) return Use.Write;
        if (IsReferredTo(part)) return Use.MayWrite;
        if (part is IPropertyReferenceOperation read && Api.GivesCopy(read.Property)) return Use.Read;
        var isInPlace = part is IFieldReferenceOperation or IArrayElementReferenceOperation &&
            part.Type is { TypeKind: TypeKind.Struct, SpecialType: SpecialType.None };
        return isInPlace && IsReceiver(part) ? OfValue(part) : IfShared(part);
    }

    Use IfShared(IOperation value) => value.Type.IsShared() ? OfValue(value) : Use.Read;

    Use OfValue(IOperation value) => value.Parent switch
    {
        IMemberReferenceOperation member and not IMethodReferenceOperation when IsReceiver(value) => OfPart(member),
        IArrayElementReferenceOperation element => OfPart(element),
        IInvocationOperation call => Api.Reads(call.TargetMethod) ? OfReader(call) : Use.MayWrite,
        IArgumentOperation argument => OfArgument(argument),
        IConditionalAccessOperation access when access.Operation == value =>
            Unsure(access.WhenNotNull.Descendants().OfType<IConditionalAccessInstanceOperation>()
                .Take(1).Select(OfValue)),
        IConversionOperation { OperatorMethod: null } or IConditionalAccessOperation or IConditionalOperation
            or ICoalesceOperation or ITranslatedQueryOperation or ITupleOperation => IfShared(value.Parent),
        IArrayInitializerOperation { Parent: IArrayCreationOperation array } => Unsure(OfValue(array)),
        ISimpleAssignmentOperation { Parent: IAnonymousObjectCreationOperation whole } => Unsure(OfValue(whole)),
        IAssignmentOperation assignment when assignment.Target == value => Use.Read,
        ISimpleAssignmentOperation { Target: ILocalReferenceOperation { Local.IsRef: false } target } assignment =>
            Unsure(OfName(target.Local), OfValue(assignment)),
        IVariableInitializerOperation { Parent: IVariableDeclaratorOperation variable } => OfName(variable.Symbol),
        IForEachLoopOperation loop => Unsure(loop.Locals.Where(local => local.IsRef || local.Type.IsShared())
            .Select(local => local.IsRef ? Use.MayWrite : OfName(local))),
        IReturnOperation returned => OfReturn(returned),
        IIsPatternOperation test => NamesAPart(test.Pattern.Syntax) ? Use.MayWrite : Use.Read,
        IPropertySubpatternOperation test => NamesAPart(test.Syntax) ? Use.MayWrite : Use.Read,
        IBinaryOperation or IIsTypeOperation or IInterpolationOperation or IExpressionStatementOperation => Use.Read,
        _ => Use.MayWrite,
    };

    Use OfArgument(IArgumentOperation argument) => argument.Parent switch
    {
        IInvocationOperation { TargetMethod: var method } when IsOnlyCalledByName(method) =>
            OfName(argument.Parameter.OriginalDefinition),
        // The engine's readers fill the lists that they are given.
        IInvocationOperation { TargetMethod: var method } call when Api.Reads(method) &&
            (Api.OriginOf(method) == Origin.Framework || method.ContainingType.Name is "Debug" or "JsonUtility") =>
            OfReader(call),
        _ => Use.MayWrite,
    };

    // A reader such as Where or Find passes parts of the value to its lambdas, and gives some back.
    Use OfReader(IInvocationOperation call) => Unsure(call.Arguments.Select(argument => argument.Value switch
    {
        IDelegateCreationOperation { Target: IAnonymousFunctionOperation lambda } =>
            Unsure(lambda.Symbol.Parameters.Where(parameter => parameter.Type.IsShared()).Select(OfName)),
        { Type: INamedTypeSymbol { DelegateInvokeMethod: { } unknown } } =>
            unknown.Parameters.Any(parameter => parameter.Type.IsShared()) ? Use.MayWrite : Use.Read,
        var value => IsReferredTo(value) && value.Type.IsShared() ? Use.MayWrite : Use.Read,
    }).Append(IfShared(call)));

    Use OfReturn(IOperation within) => within switch
    {
        IAnonymousFunctionOperation lambda =>
            lambda.Parent.Parent is IArgumentOperation { Parent: IInvocationOperation call } argument &&
            Api.OriginOf(call.TargetMethod) == Origin.Framework
                ? followed.Add(lambda.Symbol) ? OfArgument(argument) : Use.Read
                : Use.MayWrite,
        ILocalFunctionOperation local => OfName(local.Symbol),
        { Parent: not null } => OfReturn(within.Parent),
        _ => within.SemanticModel.GetDeclaredSymbol(within.Syntax) is IMethodSymbol method && IsOnlyCalledByName(method)
            ? OfName(method)
            : Use.MayWrite,
    };

    /// <summary>Of a variable, a parameter or a function's result, wherever the script mentions it.</summary>
    Use OfName(ISymbol name) => followed.Add(name) ? Unsure(mentions.Value[name].Select(OfValue)) : Use.Read;

    static bool IsOnlyCalledByName(IMethodSymbol method) => Api.OriginOf(method) == Origin.Script &&
        (method.MethodKind == MethodKind.LocalFunction ||
            method is { MethodKind: MethodKind.Ordinary, IsStatic: true, IsPartialDefinition: false });

    static bool IsReceiver(IOperation value) => value.Parent is IInvocationOperation or IMemberReferenceOperation;

    static bool IsReferredTo(IOperation value) => value.Syntax.Parent is RefExpressionSyntax ||
        value.Parent is IAddressOfOperation or IArgumentOperation { Parameter.RefKind: RefKind.Ref or RefKind.Out };

    static bool NamesAPart(SyntaxNode pattern) =>
        pattern.DescendantNodes().OfType<SingleVariableDesignationSyntax>().Any();

    // Past an alias, a write need not be to the object that the value came from.
    static Use Unsure(params Use[] uses) => Unsure(uses.AsEnumerable());

    static Use Unsure(IEnumerable<Use> uses) => uses.All(use => use == Use.Read) ? Use.Read : Use.MayWrite;

    static ISymbol SymbolOf(IOperation operation) => operation switch
    {
        ILocalReferenceOperation local => local.Local,
        IParameterReferenceOperation parameter => parameter.Parameter,
        IInvocationOperation call => call.TargetMethod.OriginalDefinition,
        IMethodReferenceOperation group => group.Method.OriginalDefinition,
        _ => null,
    };
}
