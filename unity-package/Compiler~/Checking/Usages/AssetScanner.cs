using System.IO;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>Reads from one file only what can name code, and what it takes to name the objects.</summary>
sealed class AssetScanner
{
    const int OwnKeys = 2, ItemKeys = 4;

    static readonly Regex Header = new(@"^--- !u!(\d+) &(-?\d+)( stripped)?");
    static readonly Regex ManagedType = new(@"^\{class: *(.*), +ns: *(.*), +asm: *(.*)\}$");
    static readonly Regex ManagedPart = new(@"^references\.(?:RefIds\[\d+\]|(\d+))\.(rid$|type$|data\.)");
    static readonly Regex Index = new(@"\[\d+\]");
    static readonly string[] ListenerKeys = { "m_Target", "m_TargetAssemblyTypeName", "m_MethodName", "m_Mode", "m_ObjectArgumentAssemblyTypeName" };

    readonly AssetFile file;
    readonly YamlReader yaml;
    readonly HashSet<(SavedObject, string managed, string shape)> seen = new();

    AssetScanner(AssetFile file, YamlReader yaml) => (this.file, this.yaml) = (file, yaml);

    public static AssetFile Scan(string path)
    {
        var file = new AssetFile(path);
        using var text = new StreamReader(Stamp.Open(path));
        // It stays within the first line of any of these formats.
        var start = new char[8];
        var head = new string(start, 0, text.ReadBlock(start));
        if (head == "version ") file.Obstacle = "Git LFS pointers";
        else if (head.Any(each => each is '\0' or '\uFFFD')) file.Obstacle = "Binary files";
        else if (Paths.Has(path, ".meta")) new AssetScanner(file, new YamlReader(text)).ReadModel();
        else new AssetScanner(file, new YamlReader(text)).ReadObjects();
        return file;
    }

    void ReadObjects()
    {
        while (yaml.NextObject() is var (header, kind))
        {
            if (Header.Match(header) is not { Success: true, Groups: var parts }) continue;
            var saved = new SavedObject
            {
                File = file,
                Id = Pointer.IdOf(parts[2].Value),
                Line = yaml.Line,
                Kind = string.Intern(kind ?? ""),
                IsStripped = parts[3].Success,
            };
            file.Objects[saved.Id] = saved;
            seen.Clear();
            if (kind == "MonoBehaviour") ReadBehaviour(saved);
            else if (parts[1].Value == "1001") ReadInstance(saved);
            else if (kind == "AnimationClip") ReadClip(saved);
            else if (kind is "Animator" or "Animation" or "AnimatorState" or "BlendTree" or "AnimatorOverrideController") ReadPlayer(saved);
            else while (yaml.NextKey(OwnKeys)) ReadCommon(saved);
        }
        foreach (var transform in file.Objects.Values.Where(each => each.Father != 0))
            if (file.Objects.TryGetValue(transform.GameObject, out var owner)) owner.Father = transform.Father;
    }

    bool ReadCommon(SavedObject saved)
    {
        switch (yaml.Path)
        {
            case "m_Name": saved.Name ??= yaml.Value; break;
            case "m_Script": saved.Script = Pointer.Parse(yaml.Value); break;
            case "m_GameObject": saved.GameObject = Pointer.Parse(yaml.Value).Id; break;
            case "m_Father" when saved.Kind != "MonoBehaviour": saved.Father = Pointer.Parse(yaml.Value).Id; break;
            case "m_CorrespondingSourceObject" or "m_PrefabParentObject": if (saved.IsStripped) saved.Source = Pointer.Parse(yaml.Value); break;
            case "m_PrefabInstance" or "m_PrefabInternal": if (saved.IsStripped) saved.Instance = Pointer.Parse(yaml.Value).Id; break;
            case "m_ObjectHideFlags" or "m_PrefabAsset" or "m_Enabled" or "m_EditorHideFlags" or "m_EditorClassIdentifier": break;
            default: return false;
        }
        return true;
    }

    void ReadBehaviour(SavedObject saved)
    {
        string managed = null;
        while (yaml.NextKey())
        {
            if (yaml.Key == "" || ReadCommon(saved)) continue;
            if (!yaml.Path.StartsWith("references.", StringComparison.Ordinal) || ManagedPart.Match(yaml.Path) is not { Success: true } part)
            {
                Note(saved, null, yaml.Path, yaml.Shape, yaml.Value, yaml.Line);
                continue;
            }
            // The first version of the format numbers the objects by their keys.
            var rid = part.Groups[1].Success ? Pointer.IdOf(part.Groups[1].Value).ToString() : part.Groups[2].Value == "rid" ? yaml.Value : null;
            if (rid != null) managed = $"{SavedObject.ManagedStart}{rid}]";
            if (managed == null) continue;
            if (part.Groups[2].Value == "data.")
                Note(saved, managed, $"{managed}.{yaml.Path[part.Length..]}", Index.Replace(yaml.Path[part.Length..], ""), yaml.Value, yaml.Line);
            else if (ManagedType.Match(yaml.Value) is { Success: true, Groups: var type })
                Keep(saved, managed, $"{type[3]} {$"{type[2]}.{YamlReader.Unquoted(type[1].Value)}".TrimStart('.')}", yaml.Line);
        }
    }

    void ReadInstance(SavedObject instance)
    {
        instance.Overrides = new();
        file.Instances.Add(instance);
        var (target, path, value, line) = (default(Pointer), "", "", 0);
        while (yaml.NextKey())
            switch (yaml.Shape)
            {
                case "m_SourcePrefab" or "m_ParentPrefab": instance.Source = Pointer.Parse(yaml.Value); break;
                case "m_Modification.m_TransformParent": instance.Father = Pointer.Parse(yaml.Value).Id; break;
                case "m_Modification.m_Modifications.target": target = Pointer.Parse(yaml.Value); break;
                case "m_Modification.m_Modifications.propertyPath": (path, line) = (yaml.Value.Replace(".Array.data[", "["), yaml.Line); break;
                case "m_Modification.m_Modifications.value": value = yaml.Value; break;
                case "m_Modification.m_Modifications.objectReference":
                    if (!instance.Overrides.TryGetValue(target.Id, out var saved))
                        instance.Overrides[target.Id] = saved = new() { File = file, Line = line, Overrider = instance, Source = target };
                    ReadOverride(saved, path, value == "" && yaml.Value != "{fileID: 0}" ? yaml.Value : value, line);
                    break;
            }
    }

    void ReadOverride(SavedObject saved, string path, string value, int line)
    {
        if (path == "m_Name") saved.Name = value;
        if (path == "m_Controller") NotePlayed(saved, value);
        var managed = path.StartsWith(SavedObject.ManagedStart, StringComparison.Ordinal) ? path.Split('.')[0] : null;
        if (path == managed || path.EndsWith(SavedObject.Calls + ".Array.size", StringComparison.Ordinal)) Keep(saved, path, value, line);
        var start = managed == null ? 0 : managed.Length + 1;
        // An override of a part is also a use of each field above it.
        for (var end = start + 1; end <= path.Length; end++)
            if (end == path.Length || path[end] == '.') Note(saved, managed, path[..end], Index.Replace(path[start..end], ""), value, line);
    }

    void Note(SavedObject saved, string managed, string path, string shape, string value, int line)
    {
        if (!path.Contains(".m_PersistentCalls"))
        {
            if (seen.Add((saved, managed, shape))) (saved.Fields ??= new()).Add(new(string.Intern(path), string.Intern(shape), managed, line));
        }
        else if (ListenerKeys.Contains(path[(path.LastIndexOf('.') + 1)..])) Keep(saved, path, value, line);
    }

    void Keep(SavedObject saved, string path, string value, int line) => (saved.Values ??= new())[string.Intern(path)] = new(value, line, file);

    void ReadPlayer(SavedObject saved)
    {
        while (yaml.NextKey())
            if (!ReadCommon(saved)) NotePlayed(saved, yaml.Value);
    }

    static void NotePlayed(SavedObject saved, string value)
    {
        if (Pointer.Parse(value).Guid is { } guid) (saved.Plays ??= new()).Add(guid);
    }

    void ReadClip(SavedObject clip)
    {
        var (attribute, line) = ("", 0);
        while (yaml.NextKey(ItemKeys))
            switch (yaml.Shape)
            {
                case "m_Name": clip.Name = yaml.Value; break;
                case "m_Events.functionName": file.Events.Add(new(yaml.Value, clip.Name, yaml.Line)); break;
                case "m_FloatCurves.attribute" or "m_PPtrCurves.attribute" or "m_EditorCurves.attribute": (attribute, line) = (yaml.Value, yaml.Line); break;
                case "m_FloatCurves.script" or "m_PPtrCurves.script" or "m_EditorCurves.script":
                    if (Pointer.Parse(yaml.Value) is { Guid: { } guid } script && seen.Add((clip, guid, attribute)))
                        file.Curves.Add(new(script, attribute, clip.Name, line));
                    break;
            }
    }

    void ReadModel()
    {
        string clip = null;
        while (yaml.NextKey())
            if (yaml.Shape.EndsWith("clipAnimations.name", StringComparison.Ordinal)) clip = yaml.Value;
            else if (yaml.Shape.EndsWith("clipAnimations.events.functionName", StringComparison.Ordinal)) file.Events.Add(new(yaml.Value, clip, yaml.Line));
    }
}
