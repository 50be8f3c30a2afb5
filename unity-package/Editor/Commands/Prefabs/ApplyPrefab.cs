using UnityEditor;

namespace DSH.UnityBridge
{
    [Command("apply_prefab", "Writes an instance's overrides into its prefab, or drops them.",
        Changes.Objects | Changes.Files,
        Authors = Authoring.Prefabs, Example = "{\"target\":\"Crate\"}")]
    sealed class ApplyPrefab : Command<ApplyPrefab.Params>
    {
        public sealed class Params
        {
            [Param("The instance, or a part of it: id, path or name.", Required = true)] public string target = null;
            [Param("Drop the overrides instead.")] public bool revert = false;
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        internal override Rollback Rollback => Rollback.Whole;

        protected override Change Plan(Params p, TaskContext task)
        {
            EditMode.Require("Applying or reverting overrides");
            var target = Targets.GameObject(p.target);
            if (!PrefabUtility.IsPartOfPrefabInstance(target) || PrefabUtility.IsPrefabAssetMissing(target))
                throw new CommandException("invalid_param",
                    $"'{target.name}' is no instance of an existing prefab. Make one with create_prefab.");
            var instance = PrefabUtility.GetOutermostPrefabInstanceRoot(target);
            var prefab = PrefabUtility.GetCorrespondingObjectFromSource(instance);
            var reply = new JsonObject { ["path"] = AssetDatabase.GetAssetPath(prefab) }
                .With("instance", References.To(instance))
                .With("openPrefab", SceneObjects.OpenPrefab);
            if (p.revert)
                return new Change($"Revert {instance.name}", () =>
                {
                    PrefabUtility.RevertPrefabInstance(instance, InteractionMode.UserAction);
                    return reply;
                }).Affecting(ChangeKind.modified, instance);

            var path = PrefabAssets.Editable(prefab);
            if (SceneObjects.OpenPrefab == path.Asset) UnsavedChanges.RequireNoneInPrefabMode();
            PrefabAssets.RequireSavable(instance);
            SaveGuard.Require(path.Asset, p.overwrite);
            var files = new FileChange(path);
            return new Change($"Apply {instance.name} to {path}", () => files.Run(() =>
            {
                UnseenEdits.BeforePrefabsChange();
                PrefabUtility.ApplyPrefabInstance(instance, InteractionMode.UserAction);
                if (SceneObjects.OpenPrefab == path.Asset) DiskStamps.Note(path.Asset);
                return reply;
            })).Affecting(ChangeKind.modified, instance);
        }
    }
}
