using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler.Usages;

/// <param name="Id">Without its sign bit, which the ids inside a prefab instance lose.</param>
/// <param name="Guid">Null within the same file.</param>
readonly record struct Pointer(long Id, string Guid)
{
    static readonly Regex Form = new(@"^\{fileID: *(-?\d+)(?:, *guid: *(\w+))?");

    public static long IdOf(string digits) => long.TryParse(digits, out var id) ? id & long.MaxValue : 0;

    public static Pointer Parse(string text) => Form.Match(text) is { Success: true, Groups: var parts }
        ? new Pointer(IdOf(parts[1].Value), parts[2].Success ? string.Intern(parts[2].Value) : null)
        : default;
}

/// <summary>A field that has a value in a file. The first item of a list stands for all.</summary>
/// <param name="Shape">The names that lead to it, from the object or from <paramref name="Managed"/>.</param>
/// <param name="Managed">The [SerializeReference] object that holds it, as in "managedReferences[7]".</param>
readonly record struct SavedField(string Path, string Shape, string Managed, int Line);

readonly record struct SavedValue(string Text, int Line, AssetFile File);

/// <summary>What ties one object of a file to code. The overrides of one object in an instance count as one too.</summary>
sealed class SavedObject
{
    public const string Calls = ".m_PersistentCalls.m_Calls", ManagedStart = "managedReferences[";

    public AssetFile File { get; init; }
    public long Id { get; init; }
    public int Line { get; init; }

    /// <summary>Unity's name of its type, such as MonoBehaviour.</summary>
    public string Kind { get; init; }

    public bool IsStripped { get; init; }

    /// <summary>The instance whose overrides it holds.</summary>
    public SavedObject Overrider { get; init; }

    public bool IsOverride => Overrider != null;
    public string Name { get; set; }
    public Pointer Script { get; set; }

    /// <summary>Its counterpart in a prefab or, for an instance, the prefab.</summary>
    public Pointer Source { get; set; }

    public long Instance { get; set; }
    public long GameObject { get; set; }

    /// <summary>The transform above it.</summary>
    public long Father { get; set; }

    public List<SavedField> Fields { get; set; }

    /// <summary>By path: the parts of listeners, and the types of [SerializeReference] objects.</summary>
    public Dictionary<string, SavedValue> Values { get; set; }

    /// <summary>An instance's, by the id in its prefab.</summary>
    public Dictionary<long, SavedObject> Overrides { get; set; }

    /// <summary>The GUIDs of the clips and controllers that it plays.</summary>
    public List<string> Plays { get; set; }
}

/// <param name="Clip">Its name.</param>
sealed record ClipEvent(string Method, string Clip, int Line);

sealed record ClipCurve(Pointer Script, string Attribute, string Clip, int Line);

sealed class AssetFile
{
    public AssetFile(string path) => Path = path;

    public string Path { get; }

    /// <summary>Why it could not be searched, or null.</summary>
    public string Obstacle { get; set; }

    public Dictionary<long, SavedObject> Objects { get; } = new();
    public List<SavedObject> Instances { get; } = new();
    public List<ClipEvent> Events { get; } = new();
    public List<ClipCurve> Curves { get; } = new();

    public IEnumerable<SavedObject> Saved =>
        Objects.Values.Where(each => !each.IsStripped).Concat(Instances.SelectMany(instance => instance.Overrides.Values));
}
