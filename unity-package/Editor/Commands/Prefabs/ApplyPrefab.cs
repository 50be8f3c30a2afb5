using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("apply_prefab", "Writes the named overrides of an instance into its prefab, or drops them.",
        Changes.Objects | Changes.Files,
        Authors = Authoring.Prefabs, Example = "{\"target\":\"Crate\",\"property\":\"mass\"}")]
    sealed class ApplyPrefab : Command<ApplyPrefab.Params>
    {
        const int MostEmptiedNamed = 5;

        public sealed class Params
        {
            [Param("The instance, a part of it or a component: id, path or name. Nothing outside it is touched.", Required = true)]
            public string target = null;

            [Param("Only this component: its type or id.")] public string component = null;
            [Param("Which of several of that type, from 0.", Min = 0)] public int? componentIndex = null;
            [Param("Only this property.")] public string property = null;
            [Param("Only the removal of this child or component of the target: its name, type or id.")] public string removed = null;
            [Param("Whether the target's children count.")] public bool children = true;

            [Param("The prefab to write to, such as an outer one or a variant's base. By default the nearest.")]
            public string prefab = null;

            [Param("Drop the overrides instead.")] public bool revert = false;
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        internal override Rollback Rollback => Rollback.Whole;

        protected override Change Plan(Params p, TaskContext task)
        {
            EditMode.Require("Applying or reverting overrides");
            if (AnimationMode.InAnimationMode())
                throw new CommandException("invalid_state",
                    "Unity applies and reverts no overrides while an animation is previewed. End the preview first.");
            var prefab = p.prefab == null ? null : AssetDatabase.GetAssetPath(PrefabAssets.Find(p.prefab));
            var scope = new OverrideScope(p, prefab);
            return p.revert ? PlanRevert(scope, prefab, task) : PlanApply(scope, prefab, p.overwrite, task);
        }

        static Change PlanRevert(OverrideScope scope, string prefab, TaskContext task)
        {
            var root = PrefabUtility.GetOutermostPrefabInstanceRoot(scope.Member);
            var path = PrefabLineage.Paths(root)[0];
            if (prefab != null && prefab != path)
                throw OverrideScope.Refusal($"A revert gives the instance the values of {path}. Leave out 'prefab'. To " +
                    "drop that prefab's own overrides, open it with open_prefab and revert there.");
            var report = new OverrideReport(scope.Chosen, null, task.MaxReplyBytes);
            var ordered = scope.IsWhole ? null : OverrideOrder.Of(scope.Chosen, scope.All, isRevert: true);
            var change = Reported($"Revert {References.NameOf(scope.Target)}", report, path, root, null, () =>
            {
                if (scope.IsWhole) PrefabUtility.RevertPrefabInstance(root, InteractionMode.UserAction);
                else OverrideEdits.Revert(ordered);
            });
            foreach (var one in scope.Chosen.Where(one => one.IsAdded)) change.Affecting(ChangeKind.deleted, one.Subject);
            var modified = scope.Chosen.Select(one => one.Field == null || one.Subject is Transform ? one.Owner : one.Subject);
            foreach (var part in modified.Distinct()) change.Affecting(ChangeKind.modified, part);
            return change;
        }

        static Change PlanApply(OverrideScope scope, string prefab, bool overwrite, TaskContext task)
        {
            var into = new ApplyDestination(scope, prefab);
            var report = new OverrideReport(scope.Chosen, into, task.MaxReplyBytes);
            var paths = report.Going.SelectMany(into.AlsoWritten).Distinct().Select(PrefabAssets.Find).Prepend(into.Prefab)
                .Select(written => RequireWritable(written, overwrite)).ToArray();
            var added = report.Going.Where(one => one.Kind == OverrideKind.addedChild).Select(one => (GameObject)one.Subject);
            var isAtOnce = scope.IsWhole && into.Path == PrefabLineage.Paths(scope.Member)[0] &&
                scope.Chosen.TrueForAll(one => one.Field != null || into.WhyNot(one) == null);
            if (!isAtOnce) report.RequireAny();
            foreach (var part in isAtOnce ? new[] { into.Instance } : added.Append(into.Prefab)) PrefabAssets.RequireSavable(part);
            var ordered = isAtOnce ? null : OverrideOrder.Of(report.Going, scope.All, isRevert: false);
            if (into.EmptiedReferences().Take(MostEmptiedNamed).ToList() is { Count: > 0 } emptied)
                task.Effects.Tell($"Only the instance keeps these references, which are empty in the prefab: {string.Join("; ", emptied)}.");
            var summary = $"Apply {References.NameOf(scope.Target)} to {into.Path}";
            return Reported(summary, report, into.Path, into.Instance, new FileChange(paths), () =>
            {
                UnseenEdits.BeforePrefabsChange();
                if (isAtOnce) PrefabUtility.ApplyPrefabInstance(into.Instance, InteractionMode.UserAction);
                else OverrideEdits.Apply(ordered, into);
                foreach (var path in paths.Where(path => path.Asset == SceneObjects.OpenPrefab)) DiskStamps.Note(path.Asset);
            }).Affecting(ChangeKind.modified, scope.Target);
        }

        static ProjectPath RequireWritable(GameObject prefab, bool overwrite)
        {
            var path = PrefabAssets.Editable(prefab);
            if (SceneObjects.OpenPrefab == path.Asset) UnsavedChanges.RequireNoneInPrefabMode();
            SaveGuard.Require(path.Asset, overwrite);
            return path;
        }

        static Change Reported(
            string summary, OverrideReport report, string path, GameObject instance, FileChange files, Action edit)
        {
            JsonObject Edit()
            {
                edit();
                report.Check();
                return report.AddTo(new JsonObject { ["path"] = path }
                    .With("instance", References.To(instance)).With("openPrefab", SceneObjects.OpenPrefab));
            }

            return new Change(summary, () => files == null ? Edit() : files.Run(Edit)) { Details = preview => report.AddTo(preview) };
        }
    }
}
