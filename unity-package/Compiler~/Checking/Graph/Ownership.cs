using System.Text.Json;

namespace DSH.UnityBridge.Compiler;

/// <summary>Sorts the scripts on disk into assemblies by Unity's rules, and finds the definitions that it would refuse.</summary>
sealed class Ownership
{
    static readonly string[] FirstPassFolders =
        { "Plugins", "Standard Assets", "Pro Standard Assets", "iPhone Standard Assets" };

    readonly ProjectFiles files;
    readonly Dictionary<string, Definition> bySpelling = new(StringComparer.OrdinalIgnoreCase);
    readonly Dictionary<string, Definition> byFolder = new(StringComparer.OrdinalIgnoreCase);

    /// <param name="readOnly">The assemblies of read-only packages.</param>
    public Ownership(ProjectFiles files, IEnumerable<Definition> readOnly)
    {
        this.files = files;
        foreach (var definition in Read(".asmdef", "name")) Define(definition);
        foreach (var definition in readOnly.Where(definition => Find(definition.Name) == null)) Add(definition);
        foreach (var extension in Read(".asmref", "reference")) Place(extension, Find(extension.Json.Text("reference")));
        Scripts = files.Code.Select(file => file.Path).Where(path => Paths.Has(path, ".cs")).ToLookup(path => OwnerOf(path)?.Name);
    }

    public List<Definition> Definitions { get; } = new(Definition.Predefined);

    /// <summary>By the name of their assembly. Those under null are in none.</summary>
    public ILookup<string, string> Scripts { get; }

    /// <summary>While there is one, Unity compiles nothing.</summary>
    public List<Problem> Faults { get; } = new();

    public Definition Find(string reference) => bySpelling.GetValueOrDefault(reference);

    public void Refuse(Definition definition, string message) =>
        Faults.Add(new Problem("asmdef", message, files.Relative(definition.File.Path), 1, 1, null, null));

    IEnumerable<Definition> Read(string ending, string required)
    {
        foreach (var definition in files.Code.Where(file => Paths.Has(file.Path, ending)).Select(Definition.Read))
            if (definition.Json.ValueKind != JsonValueKind.Object) Refuse(definition, "The file is not a valid JSON object.");
            else if (string.IsNullOrEmpty(definition.Json.Text(required))) Refuse(definition, $"'{required}' is not set.");
            else yield return definition;
    }

    void Define(Definition definition)
    {
        var json = definition.Json;
        if (Definitions.Exists(other => other.Name == definition.Name))
        {
            Refuse(definition, $"The name '{definition.Name}' is reserved, or is that of another assembly.");
            return;
        }
        if (json.Texts("references").Distinct().Count() < json.Texts("references").Length)
            Refuse(definition, "'references' names an assembly twice.");
        if (json.Texts("includePlatforms").Length > 0 && json.Texts("excludePlatforms").Length > 0)
            Refuse(definition, "Both 'includePlatforms' and 'excludePlatforms' are set.");
        Add(definition);
        Place(definition, definition);
    }

    void Add(Definition definition)
    {
        Definitions.Add(definition);
        foreach (var spelling in definition.Spellings()) bySpelling[spelling] = definition;
    }

    void Place(Definition file, Definition owner)
    {
        if (!byFolder.TryAdd(Paths.Parent(file.File.Path), owner))
            Refuse(file, "Its folder has more than one .asmdef or .asmref file.");
    }

    Definition OwnerOf(string script)
    {
        foreach (var folder in Paths.Parents(script))
            if (byFolder.TryGetValue(folder, out var owner)) return owner;
        if (!Paths.IsWithin(script, files.Assets)) return null;
        var isEditor = script[files.Assets.Length..].Contains("/Editor/", StringComparison.OrdinalIgnoreCase);
        var isFirst = FirstPassFolders.Any(folder => Paths.IsWithin(script, $"{files.Assets}/{folder}"));
        var name = (isEditor ? Definition.Editor : Definition.Runtime) + (isFirst ? Definition.FirstPass : "");
        return Array.Find(Definition.Predefined, definition => definition.Name == name);
    }
}
