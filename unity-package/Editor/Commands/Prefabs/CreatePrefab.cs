using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("create_prefab", "Saves a GameObject as a prefab and links it. An instance or a prefab gives a variant.",
        Changes.Objects | Changes.Files,
        Authors = Authoring.Prefabs, Example = "{\"target\":\"Crate\",\"path\":\"Assets/Prefabs/Crate.prefab\"}")]
    sealed class CreatePrefab : Command<CreatePrefab.Params>
    {
        public sealed class Params
        {
            [Param("The GameObject: id, path or name. Or the asset path of a prefab or a model.", Required = true)] public string target = null;
            [Param("The .prefab file.", Required = true)] public string path = null;
            [Param("Replace a prefab that is there.")] public bool overwrite = false;
        }

        internal override Rollback Rollback => Rollback.Whole;

        protected override Change Plan(Params p, TaskContext task)
        {
            EditMode.Require("Making a prefab");
            var path = PathGuard.AssetFile(p.path, ".prefab");
            if (path.Exists && !p.overwrite)
                throw new CommandException("invalid_param", $"'{path}' exists. Pass overwrite: true, or another path.");
            if (Targets.Any(p.target) is GameObject asset && EditorUtility.IsPersistent(asset))
                return PrefabVariant.Plan(asset, path, p.overwrite);
            var source = Targets.GameObject(p.target);
            var instance = PrefabUtility.GetOutermostPrefabInstanceRoot(source);
            if (PrefabUtility.IsPartOfPrefabInstance(source) && instance != source)
                throw new CommandException("invalid_param", $"'{source.name}' is a part of the prefab instance " +
                    $"'{instance.name}'. Name that, or open its prefab with open_prefab.");
            if (PrefabMode.Stage != null &&
                (PrefabMode.Stage.prefabContentsRoot == source || SceneObjects.OpenPrefab == path.Asset))
                throw new CommandException("invalid_param",
                    "The open prefab cannot be the source or be replaced. Save it with save_scene or close_prefab.");
            UnsavedChanges.RequireNoneIn(new[] { path });
            PrefabAssets.RequireSavable(source);
            SaveGuard.Require(path.Asset, p.overwrite);
            var parts = SavedParts.Under(source).ToHashSet();
            EmptiedReferences.Tell(task.Effects, parts, other => !EditorUtility.IsPersistent(other) && !parts.Contains(other));
            var files = new FileChange(path);
            return new Change($"Save {source.name} as {path}", () => files.Run(() =>
            {
                AssetFiles.CreateFolder(path.Parent);
                UnseenEdits.BeforePrefabsChange();
                var prefab = PrefabUtility.SaveAsPrefabAssetAndConnect(
                    source, path.Asset, InteractionMode.UserAction, out var saved);
                AssetFiles.Require(saved, $"save {path}");
                return new JsonObject { ["path"] = path.Asset, ["guid"] = AssetDatabase.AssetPathToGUID(path.Asset) }
                    .With("isVariant", PrefabUtility.IsPartOfVariantPrefab(prefab) ? true : (bool?)null)
                    .With("instance", References.To(source))
                    .With("openPrefab", SceneObjects.OpenPrefab);
            })).Affecting(ChangeKind.modified, source);
        }
    }
}
