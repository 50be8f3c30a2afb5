namespace DSH.UnityBridge.Compiler;

/// <summary>Finds each place at which a script may change something, and has it tell the Editor.</summary>
sealed class Sites : OperationWalker
{
    readonly SemanticModel model;
    readonly Scope scope;
    readonly Uses uses;
    readonly TextSpan[] leftAlone;
    readonly Marks kept, dropped;
    readonly Lazy<bool> inspectsDelegates;
    Marks marks;

    /// <param name="leftAlone">Text whose sites only report that they are not tracked.</param>
    public Sites(SemanticModel model, Scope scope, params TextSpan[] leftAlone)
    {
        (this.model, this.scope, this.leftAlone) = (model, scope, leftAlone);
        kept = new Marks(new Edits(), new Forwarders(model.Compilation, scope.Hooks));
        dropped = kept with { Forwarders = new Forwarders(model.Compilation, scope.Hooks) };
        var root = model.SyntaxTree.GetRoot();
        inspectsDelegates = new(() => root.DescendantTokens().Any(token => token.Text is "Method" or "Target"));
        var bodies = root.DescendantNodes(node => !IsBody(node)).Where(IsBody)
            .Select(node => model.GetOperation(node)).Where(body => body != null).ToArray();
        uses = new Uses(bodies);
        HasErrors = bodies.SelectMany(body => body.Descendants())
            .Any(operation => operation is IInvalidOperation || operation.Type?.TypeKind == TypeKind.Error);
        if (HasErrors) return;
        foreach (var body in bodies) Visit(body);
    }

    /// <summary>The script surely does not compile. Without this it still may not.</summary>
    public bool HasErrors { get; }

    public Edits Edits => kept.Edits;
    public Forwarders Forwarders => kept.Forwarders;

    /// <summary>The parts of the script whose rewriting may have caused an error in the rewritten text.</summary>
    public IEnumerable<TextSpan> BlamedFor(Diagnostic error)
    {
        if (!error.Location.IsInSource) return Array.Empty<TextSpan>();
        var (written, line) = (model.SyntaxTree.GetText().Lines, error.Location.GetLineSpan().StartLinePosition.Line);
        return line < written.Count
            ? new[] { written[line].Span }
            : Forwarders.UsersOf(error.Location.SourceTree.GetText().Lines.Count - 1 - line).Select(user => user.Span);
    }

    public override void Visit(IOperation operation)
    {
        // A lambda that is not made a delegate is an expression tree, whose shape is its meaning.
        if (operation is IAnonymousFunctionOperation { Parent: not IDelegateCreationOperation }) return;
        if (operation is null or INameOfOperation) return;
        var isLeftAlone = leftAlone.Any(span => span.IntersectsWith(operation.Syntax.Span));
        marks = isLeftAlone ? dropped with { Edits = new Edits() } : kept;
        try
        {
            Mark(operation);
        }
        catch (Exception error) when (error is NullReferenceException or ArgumentException or InvalidCastException)
        {
            // Each Unity brings its own Roslyn, and a shape that is unknown here must not fail a valid script.
            kept.Untracked(operation);
        }
        if (isLeftAlone && !marks.Edits.IsEmpty) kept.Untracked(operation);
        base.Visit(operation);
    }

    static bool IsBody(SyntaxNode node) => node
        is BaseMethodDeclarationSyntax or AccessorDeclarationSyntax or ArrowExpressionClauseSyntax
        or EqualsValueClauseSyntax;

    void Mark(IOperation operation)
    {
        switch (operation)
        {
            case IFieldReferenceOperation field:
                MarkOwner(field);
                break;
            case IPropertyReferenceOperation property:
                MarkProperty(property);
                break;
            case IInvocationOperation call:
                MarkCall(call);
                break;
            case IMethodReferenceOperation group:
                MarkGroup(group);
                break;
            case IObjectCreationOperation creation:
                if (creation.Constructor != null && Api.RunsProjectCode(creation.Constructor))
                {
                    marks.ProjectCode(creation);
                    marks.Arguments(creation.Arguments, Marks.Handed);
                }
                if (!new Creations(marks.Edits, marks.Forwarders).Rewrite(creation)) marks.Untracked(creation);
                break;
            case IDynamicMemberReferenceOperation member:
                MarkDynamic(member, member.Instance);
                break;
            case IDynamicIndexerAccessOperation indexer:
                MarkDynamic(indexer, indexer.Operation);
                break;
            case IDynamicInvocationOperation call:
                MarkDynamic(call, call.Arguments.ToArray());
                break;
            case IDynamicObjectCreationOperation creation:
                MarkDynamic(creation, creation.Arguments.ToArray());
                break;
            default:
                if (OperatorOf(operation) is { } method && Api.RunsProjectCode(method)) marks.ProjectCode(operation);
                break;
        }
    }

    void MarkOwner(IMemberReferenceOperation site)
    {
        var isProjectStatic = site.Member.IsStatic && Api.OriginOf(site.Member) == Origin.Project;
        var isKept = site.Member is not IPropertySymbol { IsIndexer: true } && scope.IsOpened(site.Member);
        if (!isProjectStatic && !isKept && !(site.Instance?.Type).MayBeUnityObject()) return;
        if (site.Parent is IMemberInitializerOperation) return;
        var use = uses.Through(site);
        if (use == Use.Read) return;
        if (isKept) marks.Keep(site);
        if (!isProjectStatic) marks.Receiver(site, site.Instance, use == Use.Write ? Marks.Write : Marks.MayWrite);
        else if (!isKept || !Uses.IsAssigned(site)) marks.BlindSpot(site, "staticFields");
    }

    void MarkProperty(IPropertyReferenceOperation site)
    {
        var setter = Uses.IsAssigned(site) ? site.Property.SetMethod : null;
        var getter = setter != null && site.Parent is ISimpleAssignmentOperation ? null : site.Property.GetMethod;
        var forwarders = marks.Forwarders;
        var forwards = (forwarders.IsHooked(getter) || forwarders.IsHooked(setter)) && CanRename(site, site.Instance);
        if (forwards)
            Rename(site, site.Instance,
                $"{forwarders.For(site.Property, site.Syntax)}.{Marks.NameOf(site).Identifier.Text}");
        if (!forwards || !forwarders.IsReplaced(setter)) MarkOwner(site);

        if (getter != null && Api.RunsProjectCode(getter)) marks.ProjectCode(site);
        if (setter == null || !Api.RunsProjectCode(setter)) return;
        marks.ProjectCode(site);
        marks.Receiver(site, site.Instance, Marks.Handed);
        if (site.Parent is ISimpleAssignmentOperation assignment) marks.Value(assignment.Value, Marks.Handed);
    }

    void MarkCall(IInvocationOperation call)
    {
        var method = call.TargetMethod;
        if (marks.Forwarders.IsHooked(method) && CanRename(call, call.Instance))
        {
            Rename(call, call.Instance, marks.Forwarders.For(method, call.Syntax));
            if (marks.Forwarders.IsReplaced(method)) return;
        }
        var isProjectCallback = method.MethodKind == MethodKind.DelegateInvoke &&
            Marks.Tested(call.Instance) is IMemberReferenceOperation holder &&
            Api.OriginOf(holder.Member) == Origin.Project;
        var (onReceiver, onArguments) = isProjectCallback ? (null, Marks.Handed) : MarksOf(method);
        if (isProjectCallback || Api.RunsProjectCode(method)) marks.ProjectCode(call);
        if (Api.GetsByReflection(method) && uses.Through(call) != Use.Read) onArguments = Marks.MayWrite;
        if (method.ReturnType.IsHandle() && uses.Through(call) != Use.Read) onReceiver ??= Marks.MayWrite;
        if (onReceiver != null && method.MethodKind != MethodKind.Constructor)
            marks.Receiver(call, call.Instance, onReceiver);
        if (onArguments != null) marks.Arguments(call.Arguments, onArguments);
    }

    void MarkGroup(IMethodReferenceOperation group)
    {
        var method = model.GetSymbolInfo(group.Syntax).Symbol is IMethodSymbol { ReducedFrom: { } extension }
            ? extension
            : group.Method;
        var (onReceiver, onArguments) = MarksOf(method);
        if (Api.RunsProjectCode(method)) marks.ProjectCode(group);
        var tracking = onArguments == null || marks.Forwarders.IsReplaced(method) ? "" : string.Concat(
            method.OriginalDefinition.Parameters
                .Where(parameter => parameter.RefKind == RefKind.None && parameter.Type.MayCarryUnityObjects())
                .Select(parameter => $"{Marks.Track}.{onArguments}(@{parameter.Name}); "));
        if ((tracking != "" || marks.Forwarders.IsHooked(method)) && !IsListener(group.Parent))
        {
            if (IsPlainDelegate(group.Parent.Type) && Forwarders.CanForward(method) && CanRename(group, group.Instance))
                Rename(group, group.Instance, marks.Forwarders.For(method, group.Syntax, tracking));
            // The answer owns up to project code in any case.
            else if (!Api.RunsProjectCode(method)) marks.Untracked(group);
        }
        if (onReceiver != null) marks.Receiver(group, group.Instance, onReceiver);
    }

    void MarkDynamic(IOperation site, params IOperation[] values)
    {
        marks.BlindSpot(site, "dynamic");
        foreach (var value in values)
            if (value is { Type.IsReferenceType: true } and not IInstanceReferenceOperation)
                marks.Value(value, Marks.Handed);
    }

    /// <summary>How a method's receiver and arguments are marked; null for those that it leaves as they are.</summary>
    public static (string receiver, string arguments) MarksOf(IMethodSymbol method)
    {
        if (Api.RunsProjectCode(method) || Api.SetsByReflection(method)) return (Marks.Handed, Marks.Handed);
        if (Api.OriginOf(method) != Origin.Engine || Api.Reads(method)) return default;
        return method.MethodKind != MethodKind.Ordinary ? default
            : method.IsStatic ? (null, Marks.Handed)
            : (Marks.MayWrite, Api.LeavesArguments(method) ? null : Marks.MayWrite);
    }

    // A listener is compared with others, or saved by its method's name, so it must stay the very same method.
    static bool IsListener(IOperation creation) => creation.Parent switch
    {
        ICompoundAssignmentOperation compound => compound.Target is not ILocalReferenceOperation,
        IArgumentOperation => Api.OriginOf(creation.Type) == Origin.Engine,
        var other => other is IEventAssignmentOperation,
    };

    bool IsPlainDelegate(ITypeSymbol type) =>
        Api.OriginOf(type) is Origin.Framework or Origin.Script && !inspectsDelegates.Value;

    bool CanRename(IOperation site, IOperation instance) => Marks.NameOf(site) is { } name &&
        instance?.Syntax is not BaseExpressionSyntax &&
        (instance is not IInstanceReferenceOperation reference || marks.Edits.ReceiverOf(name) != null ||
            reference.ReferenceKind == InstanceReferenceKind.ContainingTypeInstance);

    void Rename(IOperation site, IOperation instance, string forwarder)
    {
        var name = Marks.NameOf(site);
        marks.Edits.Replace(name.Identifier, forwarder);
        if (name.Parent is MemberAccessExpressionSyntax access && access.Name == name)
        {
            if (instance == null && model.GetSymbolInfo(name).Symbol.IsStatic)
                marks.Edits.Replace(access.Expression, " " + Forwarders.Class);
        }
        else if (name.Parent is not MemberBindingExpressionSyntax && marks.Edits.ReceiverOf(name) == null)
            marks.Edits.SetReceiver(name, instance == null ? Forwarders.Class : "this");
    }

    static IMethodSymbol OperatorOf(IOperation operation) => operation switch
    {
        IBinaryOperation binary => binary.OperatorMethod,
        IUnaryOperation unary => unary.OperatorMethod,
        ICompoundAssignmentOperation compound => compound.OperatorMethod,
        IIncrementOrDecrementOperation step => step.OperatorMethod,
        IConversionOperation conversion => conversion.OperatorMethod,
        _ => null,
    };
}
