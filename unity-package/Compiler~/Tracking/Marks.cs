namespace DSH.UnityBridge.Compiler;

/// <summary>Puts calls of the Editor's Track around values. Each gives back its argument, with its type.</summary>
sealed record Marks(Edits Edits, Forwarders Forwarders)
{
    // With a dot after the alias, since a colon would end the hole of an interpolated string.
    public const string Package = Library.BridgeAlias + ".DSH.UnityBridge", Track = Package + ".Track", TrackType = "DSH.UnityBridge.Track";
    public const string Write = "Write", MayWrite = "MayWrite", Handed = "Handed";

    public void ProjectCode(IOperation site) => Note(site, "ProjectCode()");

    public void BlindSpot(IOperation site, string kind) => Note(site, $"BlindSpot(\"{kind}\")");

    public void Untracked(IOperation site) => BlindSpot(site, "untracked");

    /// <param name="site">The use of a member.</param>
    public void Receiver(IOperation site, IOperation instance, string mark)
    {
        if (instance == null || !instance.Type.MayBeUnityObject()) return;
        if (instance is not IInstanceReferenceOperation reference)
        {
            Value(instance, mark);
            return;
        }
        var name = NameOf(site);
        if (reference.ReferenceKind != InstanceReferenceKind.ContainingTypeInstance)
        {
            // An initializer or a pattern, which has a receiver only if it was unfolded.
            if (name != null && Edits.ReceiverOf(name) is string unfolded)
                Edits.SetReceiver(name, $"{Track}.{mark}({unfolded})");
            else if (!Creations.InitializesNewUnityObject(site)) Untracked(site);
        }
        // Unity runs constructors where its API may not be used, and their objects are new.
        else if (site.Syntax.FirstAncestorOrSelf<ConstructorDeclarationSyntax>() != null) return;
        else if (instance.Syntax is BaseExpressionSyntax) Note(site, $"{mark}(this)");
        else if (instance.IsImplicit) Edits.SetReceiver(name, $"{Track}.{mark}({Edits.ReceiverOf(name) ?? "this"})");
        else Value(instance, mark);
    }

    /// <summary>Has the Editor keep a field's value, as Undo knows only the fields that Unity saves.</summary>
    public void Keep(IMemberReferenceOperation site)
    {
        var name = $", \"{site.Member.Name}\"";
        if (site.Member.IsStatic) Note(site, $"KeepStatic(typeof({Code.Of(site.Member.ContainingType)}){name})");
        else if (Tested(site.Instance) is { Type.IsReferenceType: true, Syntax: ExpressionSyntax syntax } owner &&
            owner is not (IInstanceReferenceOperation or IObjectCreationOperation))
            Wrap(owner, syntax, "Keep", name);
    }

    public void Arguments(IEnumerable<IArgumentOperation> arguments, string mark)
    {
        foreach (var argument in arguments.Where(argument => argument.ArgumentKind != ArgumentKind.DefaultValue))
            Value(argument.Value, mark);
    }

    public void Value(IOperation value, string mark)
    {
        switch (value)
        {
            case IConversionOperation { IsImplicit: true } conversion:
                Value(conversion.Operand, mark);
                break;
            case IConditionalAccessInstanceOperation:
                Value(Tested(value), mark);
                break;
            // These may take their type from their place, which a call around them would hide.
            case IConditionalOperation { IsRef: false } choice:
                Value(choice.WhenTrue, mark);
                Value(choice.WhenFalse, mark);
                break;
            case ISwitchExpressionOperation choice:
                foreach (var arm in choice.Arms) Value(arm.Value, mark);
                break;
            case IArrayCreationOperation { IsImplicit: true, Initializer: { } elements }:
                foreach (var element in elements.ElementValues) Value(element, mark);
                break;
            case IDefaultValueOperation or IThrowOperation or { ConstantValue.HasValue: true }:
            case IObjectCreationOperation when value.Type.IsUnityObject():
            case { Syntax.Parent: ArgumentSyntax { RefKindKeyword.RawKind: not 0 } }:
                break;
            case { Syntax: ExpressionSyntax syntax } when value.Type.MayCarryUnityObjects():
                Wrap(value, syntax, mark);
                break;
        }
    }

    /// <summary>The name by which a site mentions its member; null for an indexer or an implicit call.</summary>
    public static SimpleNameSyntax NameOf(IOperation site) =>
        site is not IInvocationOperation ? NameIn(site.Syntax)
        : site is { IsImplicit: false, Syntax: InvocationExpressionSyntax call } ? NameIn(call.Expression)
        : null;

    public static SimpleNameSyntax NameIn(SyntaxNode mention) => mention switch
    {
        MemberAccessExpressionSyntax access => access.Name,
        MemberBindingExpressionSyntax binding => binding.Name,
        _ => mention as SimpleNameSyntax,
    };

    /// <summary>The value before the "?." that a receiver stands for, or else the receiver itself.</summary>
    public static IOperation Tested(IOperation receiver) =>
        receiver is IConditionalAccessInstanceOperation ? TestedBefore(receiver) : receiver;

    void Wrap(IOperation value, ExpressionSyntax syntax, string mark, string more = "")
    {
        // A call would copy a struct, whose method might then change the copy.
        if (!value.Type.IsReferenceType && value.Parent is IInvocationOperation or IMemberReferenceOperation)
        {
            if (syntax is IdentifierNameSyntax) Note(value, $"{mark}({syntax})");
            else Untracked(value);
        }
        else if (value.Type.TypeKind == TypeKind.Dynamic)
        {
            if (!ContinuesAChain(syntax)) Edits.Wrap(syntax, $"((dynamic){Track}.{mark}((object)(", ")))");
        }
        else if (ContinuesAChain(syntax))
        {
            var extension = Forwarders.Add($"public static T $name<T>(this T x) => {Track}.{mark}(x{more});", syntax);
            Edits.Wrap(syntax, "", $".{extension}()");
        }
        else if (syntax is ImplicitObjectCreationExpressionSyntax)
            Edits.Wrap(syntax, $" {Track}.{mark}(({Code.Of(value.Type)})", ")");
        else
            Edits.Wrap(syntax, $" {Track}.{mark}(", more + ")");
    }

    // A statement may use "::", which no variable of the script can hide.
    void Note(IOperation site, string call) => Edits.Note(site.Syntax, $" {Library.BridgeAlias}::{TrackType}.{call}; ");

    static IOperation TestedBefore(IOperation part) =>
        part.Parent is IConditionalAccessOperation access && access.WhenNotNull == part
            ? access.Operation
            : TestedBefore(part.Parent);

    /// <summary>Whether it starts after a "?", where nothing can be put in front of it.</summary>
    static bool ContinuesAChain(ExpressionSyntax syntax) =>
        syntax.GetFirstToken().Kind() is SyntaxKind.DotToken or SyntaxKind.OpenBracketToken;
}
