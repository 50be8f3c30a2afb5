using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    sealed class ProjectFiles : Project
    {
        const long ScriptFileId = 11500000;

        static readonly Dictionary<Type, long> BuiltInScripts =
            new() { [typeof(UnityEngine.UIElements.PanelSettings)] = 19101, [typeof(UnityEngine.UIElements.UIDocument)] = 19102 };

        readonly Dictionary<string, Type> classes = new();
        readonly Dictionary<Type, int> scripts = new();

        public override string[] BuildScenes => EditorBuildSettingsScene.GetActiveSceneList(EditorBuildSettings.scenes);

        public override void LoadAsset(string guid) => AssetStore.Load(guid);
        public override void ReadScene(SceneData scene) => SceneFiles.Read(scene);

        public override Object LoadResource(string path, Type type) => AssetIndex.All
            .Where(record => !record.IsFolder)
            .Where(record => Path.ChangeExtension(record.Path, null)
                .EndsWith("/Resources/" + path, StringComparison.OrdinalIgnoreCase))
            .Select(record => AssetDatabase.LoadAssetAtPath(record.Path, type)).FirstOrDefault(found => found);

        public override Shader FindShader(string name) => AssetIndex.WithExtension(".shader")
            .Select(AssetDatabase.LoadAssetAtPath<Shader>).FirstOrDefault(shader => shader.name == name);

        public override int ScriptOf(Type type)
        {
            if (scripts.TryGetValue(type, out var id)) return id;
            if (BuiltInScripts.TryGetValue(type, out var fileId)) return Addresses.IdOf(new(BuiltIns.DefaultResources, fileId, Address.BuiltIn));
            var isFromProject = type.Assembly != typeof(ProjectFiles).Assembly && Scripts.Types.Contains(type);
            var path = (isFromProject ? AssetIndex.WithExtension(".cs") : new())
                .OrderBy(candidate => Path.GetFileNameWithoutExtension(candidate) != type.Name)
                .FirstOrDefault(candidate => ClassIn(candidate) == type);
            return scripts[type] =
                path == null ? 0 : Addresses.IdOf(new(AssetStore.GuidOf(path), ScriptFileId, Address.Imported));
        }

        public override Type ClassOf(int scriptId) =>
            Addresses.Of(scriptId) is { FileId: ScriptFileId } address && AssetStore.PathOf(address.Guid) is { } path
                ? ClassIn(path)
                : BuiltInScripts.Keys.FirstOrDefault(type => ScriptOf(type) == scriptId);

        /// <summary>The class named like the file, or else the only script class that the file declares.</summary>
        Type ClassIn(string path)
        {
            if (classes.TryGetValue(path, out var known)) return known;
            var file = Packages.FileOf(path);
            var text = File.Exists(file) ? File.ReadAllText(file) : "";
            var names = Regex.Matches(text, @"\bclass\s+(\w+)").Select(match => match.Groups[1].Value).ToHashSet();
            var declared = Scripts.Types
                .Where(type => names.Contains(type.Name) && !type.IsNested && text.Contains(type.Namespace ?? ""))
                .OrderByDescending(type => type.Namespace?.Length).ToList();
            return classes[path] = declared.Find(type => type.Name == Path.GetFileNameWithoutExtension(path)) ??
                (declared.FindAll(Factory.IsScript) is { Count: 1 } sole ? sole[0] : null);
        }
    }
}
