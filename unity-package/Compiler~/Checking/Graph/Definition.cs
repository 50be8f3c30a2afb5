using System.IO;
using System.Text.Json;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler;

/// <summary>An .asmdef or .asmref file. A predefined assembly, such as Assembly-CSharp, has one without a file.</summary>
sealed record Definition(string Name, Stamp File, JsonElement Json)
{
    public const string Runtime = "Assembly-CSharp", Editor = Runtime + "-Editor", FirstPass = "-firstpass";

    public static readonly Definition[] Predefined = new[] { Runtime + FirstPass, Runtime, Editor + FirstPass, Editor }
        .Select(name => new Definition(name, default, default)).ToArray();

    public bool IsPredefined => File.Path == null;

    public bool IsEditorOnly => IsPredefined
        ? Name.StartsWith(Editor, StringComparison.Ordinal)
        : Json.Texts("includePlatforms").SequenceEqual(new[] { "Editor" });

    public bool IsAutoReferenced => Json.Flag("autoReferenced", otherwise: true) && !IsOldStyleTests;

    public bool HasConstraints => IsOldStyleTests || Json.Texts("defineConstraints").Length > 0;

    bool IsOldStyleTests => Json.Texts("optionalUnityReferences").Contains("TestAssemblies");

    public static Definition Read(Stamp file)
    {
        var json = ProjectFiles.JsonIn(file.Path);
        return new Definition(json.Text("name"), file, json);
    }

    /// <summary>The definition of an assembly in a read-only package, which is not walked.</summary>
    public static Definition Above(string name, string[] sources) =>
        sources.SelectMany(Paths.Parents).Distinct().Where(Directory.Exists)
            .SelectMany(folder => Directory.GetFiles(folder, "*.asmdef", new EnumerationOptions { IgnoreInaccessible = true })
                .Select(file => Paths.Full(folder, file)))
            .Select(file => Read(Stamp.Of(file))).FirstOrDefault(definition => definition.Name == name);

    public static string MetaOf(string file) =>
        System.IO.File.Exists(file + ".meta") ? Stamp.ReadText(file + ".meta") : "";

    /// <summary>The ways in which another definition can name this one.</summary>
    public IEnumerable<string> Spellings() => Regex.Matches(MetaOf(File.Path), @"(?m)^guid: *(\w+)")
        .Select(guid => "GUID:" + guid.Groups[1].Value).Prepend(Name);

    public bool IsFor(string platform) => IsPredefined
        ? platform == "Editor" || !IsEditorOnly
        : Json.Texts("includePlatforms") is { Length: > 0 } included
            ? included.Contains(platform, StringComparer.OrdinalIgnoreCase)
            : !Json.Texts("excludePlatforms").Contains(platform, StringComparer.OrdinalIgnoreCase);

    public bool IsSatisfiedBy(string[] defines) => Json.Texts("defineConstraints")
        .Concat(IsOldStyleTests ? new[] { "UNITY_INCLUDE_TESTS" } : Array.Empty<string>())
        .All(constraint => constraint.Split("||", StringSplitOptions.TrimEntries)
            .Any(term => defines.Contains(term.TrimStart('!', ' ')) != term.StartsWith('!')));

    /// <param name="versionOf">Of a package or of "Unity". Null for what is absent.</param>
    public IEnumerable<string> VersionDefines(Func<string, string> versionOf) => Json.Items("versionDefines")
        .Where(rule => versionOf(rule.Text("name") ?? "") is { } version &&
            IsInRange(version, rule.Text("expression")?.Trim() ?? ""))
        .Select(rule => rule.Text("define"));

    public IEnumerable<string> AllVersionDefines() => Json.Items("versionDefines").Select(rule => rule.Text("define"));

    static bool IsInRange(string version, string range)
    {
        if (range.Length < 2 || range[0] is not ('[' or '(')) return Compare(version, range) >= 0;
        var bounds = range[1..^1].Split(',', StringSplitOptions.TrimEntries);
        return (bounds[0] == "" || Compare(version, bounds[0]) >= (range[0] == '[' ? 0 : 1)) &&
            (bounds[^1] == "" || Compare(bounds[^1], version) >= (range[^1] == ']' ? 0 : 1));
    }

    static int Compare(string left, string right) => NumbersOf(left).CompareTo(NumbersOf(right));

    static Version NumbersOf(string text) => new(string.Join(".", Regex.Matches(text, "[0-9]{1,9}")
        .Select(number => number.Value).Concat(new[] { "0", "0", "0" }).Take(3)));
}
