using System.IO;

namespace DSH.UnityBridge.Compiler;

/// <summary>
/// The assemblies that Unity would compile now. Its own word stands for all that it has seen. The rest is worked out
/// from the files on disk, and marked with a doubt.
/// </summary>
sealed class Plan
{
    readonly ProjectFiles files;
    readonly Baseline baseline;
    readonly Drift drift;
    readonly Ownership owners;
    readonly Dictionary<string, KnownAssembly> known;
    readonly Dictionary<string, Blueprint> compiled = new();

    public Plan(ProjectFiles files, Baseline baseline)
    {
        (this.files, this.baseline, drift) = (files, baseline, new Drift(files, baseline));
        known = baseline.Assemblies.ToDictionary(assembly => assembly.Name);
        owners = new Ownership(files, baseline.Assemblies
            .Select(assembly => Definition.Above(assembly.Name, ReadOnlySources(assembly))).Where(definition => definition != null));
        foreach (var definition in owners.Definitions) Include(definition);
        foreach (var blueprint in compiled.Values)
            blueprint.References.AddRange(ReferencesOf(blueprint.Definition).Where(name => name != blueprint.Name)
                .Distinct().Select(compiled.GetValueOrDefault).Where(other => other != null));
        foreach (var blueprint in compiled.Values) Order(blueprint, new List<Blueprint>());
    }

    /// <summary>Referenced assemblies come before those that use them.</summary>
    public List<Blueprint> Assemblies { get; } = new();

    public List<Problem> Faults => owners.Faults;

    /// <summary>Why Unity may compile any of them otherwise.</summary>
    public List<string> Doubts => drift.Doubts;

    string[] ReadOnlySources(KnownAssembly assembly) =>
        assembly?.Sources.Where(path => !files.Holds(path)).ToArray() ?? Array.Empty<string>();

    bool IsOwn(Definition definition) => definition.IsPredefined || files.Holds(definition.File.Path);

    bool IsAsKnown(Definition definition) =>
        known.ContainsKey(definition.Name) && !(IsOwn(definition) && drift.IsUnseen(definition.File));

    void Include(Definition definition)
    {
        var (own, earlier) = (owners.Scripts[definition.Name].ToArray(), known.GetValueOrDefault(definition.Name));
        var sources = ReadOnlySources(earlier).Where(_ => !definition.IsPredefined).Concat(own).ToArray();
        if (sources.Length == 0) return;
        var responseFiles = new[] { definition.IsPredefined ? files.Assets : Paths.Parent(definition.File.Path), files.Assets }
            .Select(folder => Stamp.Of(folder + "/csc.rsp")).ToArray();
        var responseFile = responseFiles.FirstOrDefault(file => file.Exists, responseFiles[^1]);
        // Unity has reasons of its own, as with the tests of a package that is not among the manifest's testables.
        var wasLeftOut = earlier == null && definition.HasConstraints && !drift.ChangesSymbols && !drift.IsUnseen(definition.File) &&
            !drift.IsUnseen(responseFile) && own.Any(script => Stamp.Of(script + ".meta") is { Exists: true } meta && !drift.IsUnseen(meta));
        if (wasLeftOut) return;

        var blueprint = !IsAsKnown(definition) && !definition.IsFor(baseline.Platform) ? null
            : new Blueprint(definition, drift.ApplyTo(IsAsKnown(definition) ? earlier : Derive(definition), definition), responseFile, files.Project)
            {
                Sources = sources,
                IsReadOnly = own.Length == 0,
            };
        if (blueprint == null || IsOwn(definition) && !definition.IsSatisfiedBy(blueprint.Arguments.ParseOptions.PreprocessorSymbolNames.ToArray()))
        {
            if (drift.IsUnseen(definition.File)) Doubts.Add(drift.Changed(definition.File.Path));
            return;
        }

        if (!IsAsKnown(definition))
            blueprint.Doubts.Add(earlier == null ? $"Unity has not compiled {definition.Name} yet." : drift.Changed(definition.File.Path));
        if (baseline.IsFromBee)
            blueprint.Doubts.AddRange(responseFiles.Where(file => file.Exists ? drift.IsUnseen(file) : File.Exists(file.Path + ".meta"))
                .Select(file => drift.Changed(file.Path)));
        compiled[definition.Name] = blueprint;
    }

    /// <summary>The known assembly that is most like a plain one of the same kind.</summary>
    KnownAssembly TemplateFor(Definition definition) => baseline.Assemblies
        .OrderBy(assembly => assembly.IsEditorOnly != definition.IsEditorOnly)
        .ThenBy(assembly => !assembly.Name.StartsWith(Definition.Runtime, StringComparison.Ordinal))
        .ThenByDescending(assembly => assembly.Libraries.Length)
        .FirstOrDefault() ?? throw new Refusal("never_compiled",
            "Unity has compiled no assembly for this target yet, so its options are unknown. Call refresh_assets first.");

    KnownAssembly Derive(Definition definition)
    {
        var (template, json) = (TemplateFor(definition), definition.Json);
        bool IsPlugin(string path) => files.Holds(path) || Paths.IsWithin(path, files.Project + "/Library/PackageCache");
        bool IsEngine(string path) => Path.GetFileName(path).StartsWith("UnityE", StringComparison.Ordinal);
        var named = baseline.Assemblies.SelectMany(assembly => assembly.Libraries).Concat(files.Code.Select(file => file.Path))
            .Where(path => json.Flag("overrideReferences") && Drift.Takes(definition, path));
        return template with
        {
            Defines = template.Defines.Except(owners.Find(template.Name)?.AllVersionDefines() ?? Array.Empty<string>())
                .Union(definition.VersionDefines(drift.VersionOf)).ToArray(),
            Libraries = template.Libraries
                .Where(path => IsPlugin(path) ? Drift.Takes(definition, path) : !(json.Flag("noEngineReferences") && IsEngine(path)))
                .Union(named).ToArray(),
            Analyzers = template.Analyzers.Union(known.GetValueOrDefault(definition.Name)?.Analyzers ?? Array.Empty<string>()).ToArray(),
            Options = template.Options.Where(line => line != "-warn:0")
                .Concat(definition.IsPredefined ? Array.Empty<string>() : new[] { json.Flag("allowUnsafeCode") ? "-unsafe+" : "-unsafe-" })
                .ToArray(),
        };
    }

    IEnumerable<string> ReferencesOf(Definition definition)
    {
        var earlier = known.GetValueOrDefault(definition.Name)?.References;
        if (definition.IsPredefined)
            return owners.Definitions.Where(other => other.IsPredefined
                    ? other.Name == Definition.Runtime + Definition.FirstPass || definition.Name == Definition.Editor
                    : earlier != null && IsAsKnown(other) ? earlier.Contains(other.Name) : other.IsAutoReferenced)
                .Select(other => other.Name);

        // Unity adds uGUI and the test runners by itself.
        var unasked = IsAsKnown(definition) ? earlier : TemplateFor(definition).References.Where(name =>
            !definition.Json.Flag("noEngineReferences") && (name.StartsWith("UnityEngine.") || name.StartsWith("UnityEditor.")));
        return definition.Json.Texts("references").Select(owners.Find).Where(other => other != null && IsOwn(definition))
            .Select(other => other.Name).Concat(unasked);
    }

    void Order(Blueprint blueprint, List<Blueprint> users)
    {
        if (Assemblies.Contains(blueprint)) return;
        if (users.Contains(blueprint))
        {
            var circle = users.SkipWhile(user => user != blueprint).Append(blueprint).Select(user => user.Name);
            owners.Refuse(blueprint.Definition, $"The references form a cycle: {string.Join(" > ", circle)}.");
            return;
        }
        foreach (var reference in blueprint.References) Order(reference, users.Append(blueprint).ToList());
        Assemblies.Add(blueprint);

        // For a player, Unity's output is that of some earlier build, or absent.
        var output = known.GetValueOrDefault(blueprint.Name)?.Output;
        if (blueprint.IsReadOnly && baseline.Platform == "Editor" && File.Exists(output) &&
            blueprint.References.TrueForAll(reference => reference.Prebuilt != null))
            blueprint.Prebuilt = output;
    }
}
