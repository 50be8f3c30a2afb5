using System.IO;

namespace DSH.UnityBridge.Compiler;

/// <summary>The project's assemblies for one target, kept in step with the disk.</summary>
sealed class Workspace
{
    // Both targets share most of them.
    static readonly Dictionary<string, (Stamp stamp, MetadataReference reference)> Libraries = new();

    readonly string target;
    readonly Dictionary<string, Stamp> stamps = new();
    Dictionary<string, LiveAssembly> live = new();
    CheckerRequest request;
    Baseline baseline;
    Stamp[] plannedFor;

    public Workspace(string target) => this.target = target;

    public ProjectFiles Files { get; private set; }
    public Plan Plan { get; private set; }
    public Baseline Baseline => baseline;

    /// <summary>The assemblies that are compiled here, referenced ones first.</summary>
    public IEnumerable<Blueprint> FromSource => Plan.Assemblies.Where(blueprint => blueprint.Prebuilt == null);

    /// <summary>Looks at the disk. Call it once for each request, first.</summary>
    public void Refresh(CheckerRequest current)
    {
        request = current;
        var project = Paths.Full(request.Project, ".");
        if (File.Exists(project + "/ProjectSettings/enablemsbuild.config"))
            throw new Refusal("compiler_unavailable",
                "This project is compiled by MSBuild, which the checker cannot follow. Call refresh_assets for its errors.");
        var latest = Baseline.For(project, target, request.EditorIsOpen);
        Files = new ProjectFiles(project);
        stamps.Clear();
        foreach (var file in Files.Code) stamps[file.Path] = file;

        var settings = Files.Code.Where(file => !Paths.Has(file.Path, ".cs")).SelectMany(file => new[] { file, StampOf(file.Path + ".meta") })
            .Append(StampOf(Files.Manifest)).Append(StampOf(Files.PlayerSettings)).ToArray();
        var inputs = settings.Concat(Files.Code.Select(file => new Stamp(file.Path, default, 0))).ToArray();
        if (latest == baseline && plannedFor?.SequenceEqual(inputs) == true) return;
        var areSettled = settings.All(file => file.IsSettled);
        Plan = new Plan(Files, latest);
        (baseline, plannedFor) = (latest, areSettled ? inputs : null);
        live = FromSource.ToDictionary(each => each.Name, each => live.GetValueOrDefault(each.Name) ?? new LiveAssembly());
    }

    /// <summary>Has the scripts read again, since a tool may put an edited file's time back.</summary>
    public void DoubtStamps()
    {
        foreach (var assembly in live.Values) assembly.DoubtStamps();
    }

    /// <summary>Brings an assembly up to date. Those that it references must have had their turn.</summary>
    public LiveAssembly Update(Blueprint blueprint)
    {
        var edited = blueprint.References.Where(other => !other.IsReadOnly).Select(other => live[other.Name]).ToArray();
        var libraries = blueprint.References.Where(other => other.IsReadOnly)
            .Select(other => other.Prebuilt == null ? live[other.Name].Reference() : Library(other.Prebuilt))
            .Concat(blueprint.Libraries.Select(Library)).Where(reference => reference != null).ToArray();
        var dependencies = new Dependencies(
            libraries, Array.ConvertAll(edited, other => other.Reference()), edited.SelectMany(other => other.Trees).ToArray());
        var analyzers = Analyzers.For(blueprint.Analyzers.Where(MayRun).Select(StampOf).Where(file => file.Exists).ToArray());
        var assembly = live[blueprint.Name];
        assembly.Update(blueprint, blueprint.Sources.Select(StampOf).Where(file => file.Exists).ToArray(), dependencies, analyzers);
        return assembly;
    }

    /// <summary>Every assembly that holds code of the project's own, up to date, whether it has errors or not.</summary>
    public LiveAssembly[] UpdateAll() => FromSource.Select(Update).Where(assembly => !assembly.Blueprint.IsReadOnly).ToArray();

    /// <summary>Why Unity's answer for an assembly may differ.</summary>
    public IEnumerable<string> DoubtsAbout(LiveAssembly assembly) => assembly.Blueprint.Doubts.Concat(assembly.Analyzers.Faults)
        .Concat(assembly.Blueprint.Libraries.Concat(assembly.Blueprint.Analyzers).Where(path => !StampOf(path).Exists)
            .Select(path => $"{Path.GetFileName(path)} is missing."))
        .Concat(assembly.Blueprint.Analyzers.Where(path => !MayRun(path)).Select(path =>
            $"{Path.GetFileName(path)} was not run, since scripts may not run unasked here. Names that it generates are unknown."));

    bool MayRun(string analyzer) => request.MayRunProjectCode || Paths.IsWithin(analyzer, Paths.Full(request.Install, "."));

    Stamp StampOf(string path) => stamps.TryGetValue(path, out var stamp) ? stamp : stamps[path] = Stamp.Of(path);

    MetadataReference Library(string path)
    {
        var stamp = StampOf(path);
        if (!Libraries.TryGetValue(path, out var known) || known.stamp != stamp)
            Libraries[path] = known = (stamp, stamp.Exists ? ReferenceCache.Read(path) : null);
        return known.reference;
    }
}
