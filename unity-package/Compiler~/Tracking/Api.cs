using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

enum Origin { Script, Framework, Engine, Project }

/// <summary>What a member may do, judged by its assembly and name. What is not known to read may write.</summary>
static class Api
{
    static readonly Regex EngineAssembly = new(@"^(UnityEngine|UnityEditor|Unity\.(TextMeshPro|Mathematics))(\.|$)");
    static readonly Regex FrameworkAssembly =
        new(@"^(mscorlib|netstandard|System|Microsoft|Mono|DSH\.UnityBridge)(\.|$)");

    static readonly Regex Reading = Words(
        "Get(?!Or(Add|Create))|TryGet|Find|TryFind|Is|Has|Can|Are|Contains|Exists|Compare|Equals|ReferenceEquals|To|" +
        "IndexOf|LastIndexOf|Count|Calculate|Evaluate|Collect|Load(?=.*Asset)|Encode|Closest|Raycast|Overlap|" +
        "Transform(?=Point|Direction|Vector)|InverseTransform|WorldTo|ScreenTo|ViewportTo|ScreenPoint|ViewportPoint|" +
        "CellTo|LocalTo|SampleHeight|ForEach|TrueForAll|ConvertAll|Peek|Instantiate|SetDirty|Ping|Record|Repaint|Draw");

    static readonly Regex KeepingArguments = Words("Set|Add|Insert|Remove|Look|Rotate|Translate|Copy|Lerp|Combine");
    static readonly Regex CallingByName = Words("Invoke|DynamicInvoke|SendMessage|BroadcastMessage|StartCoroutine");

    static readonly HashSet<string> ReadingTypes = new()
    {
        "Enumerable", "String", "StringBuilder", "Convert", "Console", "Debug", "Assert", "Undo", "Selection",
        "Resources", "AssetPreview", "GUI", "GUILayout", "EditorGUI", "EditorGUILayout", "Handles",
        "HandleUtility", "Gizmos",
    };

    public static Origin OriginOf(ISymbol symbol) => symbol.ContainingAssembly is null or ISourceAssemblySymbol
        ? Origin.Script
        : OriginOf(symbol.ContainingAssembly.Name);

    public static Origin OriginOf(string assembly) =>
        EngineAssembly.IsMatch(assembly) ? Origin.Engine
        : FrameworkAssembly.IsMatch(assembly) ? Origin.Framework
        : Origin.Project;

    public static bool Reads(IMethodSymbol method) => OriginOf(method) is Origin.Engine or Origin.Framework &&
        (ReadingTypes.Contains(method.ContainingType.Name) || Reading.IsMatch(method.Name));

    /// <summary>SetTexture changes only its receiver, whereas BakeMesh changes its argument.</summary>
    public static bool LeavesArguments(IMethodSymbol method) => KeepingArguments.IsMatch(method.Name);

    /// <summary>Whether it runs code that cannot be seen here: the project's, or what a name stands for.</summary>
    public static bool RunsProjectCode(IMethodSymbol method) => OriginOf(method) switch
    {
        Origin.Project => method.MethodKind != MethodKind.DelegateInvoke && !IsGenerated(method),
        Origin.Engine => method.MethodKind == MethodKind.Ordinary && CallingByName.IsMatch(method.Name),
        Origin.Framework => (method.ContainingType.Name, method.Name) is ("PropertyInfo", "SetValue")
            or ("MethodBase" or "MethodInfo" or "ConstructorInfo", "Invoke" or "CreateDelegate")
            or ("Type", "InvokeMember") or ("Delegate", "DynamicInvoke" or "CreateDelegate")
            or ("Activator", "CreateInstance") or ("Expression" or "LambdaExpression", "Lambda" or "Compile"),
        _ => false,
    };

    /// <summary>Unity's own modules, unlike its packages, hand out copies of their arrays.</summary>
    public static bool GivesCopy(ISymbol member) => member is IPropertySymbol { Type: IArrayTypeSymbol } &&
        OriginOf(member) == Origin.Engine &&
        member.ContainingAssembly.Name.EndsWith("Module", StringComparison.Ordinal);

    public static bool SetsByReflection(IMethodSymbol method) =>
        method is { Name: "SetValue", ContainingType.Name: "FieldInfo" };

    public static bool GetsByReflection(IMethodSymbol method) =>
        method is { Name: "GetValue", ContainingType.Name: "FieldInfo" or "PropertyInfo" };

    // The accessors of an automatic property, and a struct's default constructor.
    static bool IsGenerated(IMethodSymbol method) => method.MethodKind == MethodKind.Constructor
        ? method.ContainingType.IsValueType && method.Parameters.IsEmpty
        : method.AssociatedSymbol != null && !method.IsVirtual && !method.IsOverride &&
            method.GetAttributes().Any(attribute => attribute.AttributeClass?.Name == "CompilerGeneratedAttribute");

    static Regex Words(string firstWords) => new($"^({firstWords})(?![a-z])");
}
