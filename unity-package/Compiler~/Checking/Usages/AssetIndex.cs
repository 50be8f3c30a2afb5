using System.IO;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge.Compiler.Usages;

/// <summary>An object as one file sees it: saved there, or that of a prefab seen through an instance.</summary>
/// <param name="Own">What this file says of it. Null where an instance overrides nothing.</param>
/// <param name="Inner">Null for an instance of a model or of a missing prefab.</param>
sealed record SeenObject(long Id, SavedObject Own, SavedObject Instance, SeenObject Inner)
{
    /// <summary>Where it is written out in full. Null if that is unknown.</summary>
    public SavedObject Origin => Instance == null ? Own : Inner?.Origin;

    public string Name => Own?.Name ?? Inner?.Name;

    public SavedValue? this[string path] => Own?.Values != null && Own.Values.TryGetValue(path, out var value) ? value : Inner?[path];
}

/// <summary>The project's scenes, prefabs and assets for one request. Only files that have changed are read again.</summary>
sealed class AssetIndex
{
    const int DeepestPath = 200;

    static readonly string[] Endings = (".unity .prefab .asset .anim .controller .overrideController .playable .signal " +
        ".fbx.meta .blend.meta .dae.meta .ma.meta .mb.meta .max.meta").Split(' ');

    static readonly FileCache<AssetFile> Scanned = new();
    static readonly FileCache<string> Guids = new();

    readonly Dictionary<(AssetFile, long), SeenObject> found = new();
    Dictionary<string, AssetFile> byGuid;
    ILookup<string, SavedObject> players;

    public AssetIndex(ProjectFiles project) => Files = project.With(Endings).Select(Read).ToArray();

    public AssetFile[] Files { get; }

    /// <summary>Null for a file without a .meta.</summary>
    public static string GuidOf(string path) => Stamp.Of(Paths.Has(path, ".meta") ? path : path + ".meta") is { Exists: true } meta
        ? Guids.Get(meta, _ => Regex.Match(Stamp.ReadText(meta.Path), @"(?m)^guid: *(\w+)") is { Success: true } line ? line.Groups[1].Value : null)
        : null;

    public SeenObject Find(AssetFile from, Pointer pointer) => Find(pointer.Guid == null ? from : FileOf(pointer.Guid), pointer.Id);

    public SeenObject See(SavedObject saved) =>
        saved.IsOverride ? Through(saved.Overrider, saved.Source.Id) : new SeenObject(saved.Id, saved, null, null);

    /// <summary>The path of its GameObject in the file, or an asset's name.</summary>
    public string PathOf(SavedObject saved)
    {
        var names = new Stack<string>();
        for (var at = OwnerOf(See(saved)); at != null && names.Count < DeepestPath; at = OwnerOf(FatherOf(at)))
            names.Push(at.Name ?? ModelName(at));
        return string.Join("/", names);
    }

    /// <summary>The scripts beside the Animators that play a file's clips, as far as the files show that.</summary>
    public IEnumerable<Pointer> ScriptsThatHear(AssetFile clips)
    {
        players ??= Files.SelectMany(file => file.Saved).Where(saved => saved.Plays != null)
            .SelectMany(saved => saved.Plays, (saved, guid) => (saved, guid)).ToLookup(each => each.guid, each => each.saved);
        var reached = new List<AssetFile> { clips };
        for (var next = 0; next < reached.Count; next++)
            foreach (var player in players[GuidOf(reached[next].Path)])
                if (player.IsOverride || player.GameObject != 0)
                {
                    foreach (var other in player.File.Saved.Where(other => other.Script.Guid != null && AreTogether(player, other))) yield return other.Script;
                }
                else if (!reached.Contains(player.File)) reached.Add(player.File);
    }

    static bool AreTogether(SavedObject player, SavedObject other) => player.IsOverride
        ? player.File.Objects.GetValueOrDefault(other.GameObject)?.Instance == player.Overrider.Id
        : other.GameObject == player.GameObject;

    static AssetFile Read(Stamp stamp)
    {
        try
        {
            return Scanned.Get(stamp, _ => AssetScanner.Scan(stamp.Path));
        }
        catch (Exception error) when (Stamp.IsFault(error))
        {
            return new AssetFile(stamp.Path) { Obstacle = "Files that could not be read" };
        }
    }

    AssetFile FileOf(string guid)
    {
        byGuid ??= Files.Select(file => (file, guid: GuidOf(file.Path))).Where(each => each.guid != null)
            .DistinctBy(each => each.guid).ToDictionary(each => each.guid, each => each.file);
        return guid == null ? null : byGuid.GetValueOrDefault(guid);
    }

    SeenObject Find(AssetFile file, long id)
    {
        if (file == null || id == 0) return null;
        var saved = file.Objects.GetValueOrDefault(id);
        if (saved is { IsStripped: false }) return See(saved);
        // The early entry ends a search through prefabs that hold each other.
        if (!found.TryAdd((file, id), null)) return found[(file, id)];
        return found[(file, id)] = saved == null
            ? file.Instances.Select(instance => Through(instance, instance.Id ^ id)).FirstOrDefault(seen => seen.Origin != null)
            : file.Objects.GetValueOrDefault(saved.Instance) is { Overrides: not null } owner ? Through(owner, saved.Source.Id) with { Id = id } : null;
    }

    SeenObject Through(SavedObject instance, long sourceId) => Around(instance, sourceId, Find(FileOf(instance.Source.Guid), sourceId));

    static SeenObject Around(SavedObject instance, long sourceId, SeenObject inner) =>
        new(instance.Id ^ sourceId, instance.Overrides.GetValueOrDefault(sourceId), instance, inner);

    static SeenObject Around(SavedObject instance, SeenObject inner) => inner == null ? null : Around(instance, inner.Id, inner);

    SeenObject OwnerOf(SeenObject seen) => seen switch
    {
        { Inner: not null } => Around(seen.Instance, OwnerOf(seen.Inner)),
        { Instance: null, Own.GameObject: not 0 } => Find(seen.Own.File, seen.Own.GameObject),
        _ => seen,
    };

    SeenObject FatherOf(SeenObject seen) => seen.Instance == null
        ? Find(seen.Own.File, seen.Own.Father)
        : Around(seen.Instance, seen.Inner == null ? null : FatherOf(seen.Inner)) ?? Find(seen.Instance.File, seen.Instance.Father);

    // A model's objects are not in any YAML, so its instance stands for them.
    string ModelName(SeenObject seen) => seen.Inner != null ? ModelName(seen.Inner)
        : seen.Instance?.Overrides.Values.Select(each => each.Name).FirstOrDefault(name => name != null)
            ?? Path.GetFileName(FileOf(seen.Instance?.Source.Guid)?.Path)?.Split('.')[0] ?? "?";
}
