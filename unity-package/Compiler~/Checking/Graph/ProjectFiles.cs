using System.IO;
using System.IO.Enumeration;
using System.Text.Json;

namespace DSH.UnityBridge.Compiler;

/// <summary>The files that Unity would import from the folders that people edit, as they are on disk now.</summary>
sealed class ProjectFiles
{
    const string BridgePackage = "com.dsh.unity-bridge", LocalPrefix = "file:";

    static readonly string[] CodeEndings = { ".cs", ".asmdef", ".asmref", ".rsp", ".dll" };

    static readonly EnumerationOptions Walk = new()
    {
        RecurseSubdirectories = true,
        AttributesToSkip = OperatingSystem.IsWindows() ? FileAttributes.Hidden : 0,
    };

    public ProjectFiles(string project)
    {
        Project = project;
        var local = JsonIn(Manifest).Members("dependencies").Select(entry => entry.Value.ToString())
            .Where(source => source.StartsWith(LocalPrefix, StringComparison.Ordinal))
            .Select(source => Paths.Full(project + "/Packages", source[LocalPrefix.Length..]));
        var embedded = Directory.Exists(project + "/Packages")
            ? Directory.GetDirectories(project + "/Packages").Select(folder => Paths.Full(project, folder))
            : Enumerable.Empty<string>();
        foreach (var folder in embedded.Concat(local))
            if (JsonIn(folder + "/package.json").Text("name") is { } name and not BridgePackage)
                Packages.TryAdd(name, folder);
        Roots = Packages.Values.Prepend(Assets).ToArray();
        Code = With(CodeEndings).OrderBy(file => file.Path, StringComparer.Ordinal).ToArray();
    }

    public string Project { get; }
    public string Assets => Project + "/Assets";
    public string Manifest => Project + "/Packages/manifest.json";
    public string PlayerSettings => Project + "/ProjectSettings/ProjectSettings.asset";

    /// <summary>The folders of embedded and local packages, by name. The bridge's own counts as read-only.</summary>
    public Dictionary<string, string> Packages { get; } = new();

    public string[] Roots { get; }

    /// <summary>Scripts, and the files that decide how they are compiled.</summary>
    public Stamp[] Code { get; }

    /// <summary>An undefined element for a file that is absent or no JSON.</summary>
    public static JsonElement JsonIn(string path)
    {
        try
        {
            return File.Exists(path) ? JsonSerializer.Deserialize<JsonElement>(Stamp.ReadText(path)) : default;
        }
        catch (JsonException)
        {
            return default;
        }
    }

    public bool Holds(string path) => Roots.Any(root => Paths.IsWithin(path, root));

    public string Relative(string path) => Paths.Relative(Project, path);

    /// <summary>Lists the folders anew.</summary>
    public IEnumerable<Stamp> With(params string[] endings) => Roots.Where(Directory.Exists).SelectMany(root =>
        new FileSystemEnumerable<Stamp>(root, StampOf, Walk)
        {
            ShouldIncludePredicate = (ref FileSystemEntry entry) =>
                EndsWithAny(entry.FileName, endings) && !entry.IsDirectory && !IsHidden(entry.FileName),
            ShouldRecursePredicate = (ref FileSystemEntry entry) => !IsHidden(entry.FileName) &&
                !(entry.FileName.SequenceEqual("StreamingAssets") && Paths.Full(root, entry.Directory.ToString()) == Assets),
        }).Where(file => file.Exists);

    static Stamp StampOf(ref FileSystemEntry entry)
    {
        var path = entry.ToFullPath().Replace('\\', '/');
        return entry.Attributes.HasFlag(FileAttributes.ReparsePoint)
            ? Stamp.Of(path)
            : new Stamp(path, entry.LastWriteTimeUtc.UtcDateTime, entry.Length);
    }

    static bool EndsWithAny(ReadOnlySpan<char> name, string[] endings)
    {
        foreach (var ending in endings)
            if (name.EndsWith(ending, StringComparison.OrdinalIgnoreCase)) return true;
        return false;
    }

    static bool IsHidden(ReadOnlySpan<char> name) =>
        name[0] == '.' || name[^1] == '~' || name.Equals("cvs", StringComparison.OrdinalIgnoreCase);
}

/// <summary>Reads JSON that people write, in which any member may be absent or of another kind.</summary>
static class JsonParts
{
    public static JsonElement Part(this JsonElement json, string name) =>
        json.ValueKind == JsonValueKind.Object && json.TryGetProperty(name, out var part) ? part : default;

    public static string Text(this JsonElement json, string name) =>
        json.Part(name) is { ValueKind: JsonValueKind.String } text ? text.GetString() : null;

    public static bool Flag(this JsonElement json, string name, bool otherwise = false) =>
        json.Part(name).ValueKind switch { JsonValueKind.True => true, JsonValueKind.False => false, _ => otherwise };

    public static JsonElement[] Items(this JsonElement json, string name) =>
        json.Part(name) is { ValueKind: JsonValueKind.Array } list ? list.EnumerateArray().ToArray() : Array.Empty<JsonElement>();

    public static string[] Texts(this JsonElement json, string name) =>
        json.Items(name).Select(item => item.ToString()).Where(text => text != "").ToArray();

    public static JsonProperty[] Members(this JsonElement json, string name) =>
        json.Part(name) is { ValueKind: JsonValueKind.Object } map ? map.EnumerateObject().ToArray() : Array.Empty<JsonProperty>();
}
