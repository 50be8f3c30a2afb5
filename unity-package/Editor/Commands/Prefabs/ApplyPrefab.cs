using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    [Command("apply_prefab", "Writes the named overrides of an instance into its prefab, or drops them.",
        Changes.Objects | Changes.Files,
        Authors = Authoring.Prefabs, UsesCode = CodeUse.WhenMet, Example = "{\"target\":\"Crate\",\"property\":\"mass\"}")]
    sealed class ApplyPrefab : EditOfTargets<ApplyPrefab.Params>
    {
        public sealed class Params : TargetParams
        {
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

        readonly Dictionary<string, OverrideReport> reports = new Dictionary<string, OverrideReport>();
        readonly Dictionary<string, GameObject> writers = new Dictionary<string, GameObject>();

        protected override bool PlansEachAnew => true;

        protected override JsonObject WithTotals(JsonObject reply) => OverrideReport.AddTo(reply, reports.Values);

        // If none has the named override, the first one's plan says so.
        protected override IEnumerable<Object> Arrange(Params p) =>
            (p.component ?? p.property ?? p.removed) == null ? p.children ? Chosen.Topmost() : Chosen.All
            : Chosen.All.Where(one => MayHaveOverride(p, one)).DefaultIfEmpty(Chosen.All[0]);

        static bool MayHaveOverride(Params p, Object target)
        {
            try
            {
                return new OverrideScope(p, ObjectIds.Of(target), PathOfPrefab(p)).Chosen.Count > 0;
            }
            catch (CommandException error)
            {
                return error.Code != "not_found";
            }
        }

        static string PathOfPrefab(Params p) => p.prefab == null ? null : AssetDatabase.GetAssetPath(PrefabAssets.Find(p.prefab));

        protected override Change Plan(Params p, string target, TaskContext task)
        {
            EditMode.Require("Applying or reverting overrides");
            if (AnimationMode.InAnimationMode())
                throw new CommandException("invalid_state",
                    "Unity applies and reverts no overrides while an animation is previewed. End the preview first.");
            var prefab = PathOfPrefab(p);
            var scope = new OverrideScope(p, target, prefab);
            var into = p.revert ? null : new ApplyDestination(scope, prefab);
            var report = reports[target] = new OverrideReport(scope.Chosen, into, task.MaxReplyBytes);
            return p.revert ? PlanRevert(scope, prefab, report) : PlanApply(scope, into, report, p.overwrite, task);
        }

        Change PlanRevert(OverrideScope scope, string prefab, OverrideReport report)
        {
            var root = PrefabUtility.GetOutermostPrefabInstanceRoot(scope.Member);
            var path = PrefabLineage.Paths(root)[0];
            if (prefab != null && prefab != path)
                throw OverrideScope.Refusal($"A revert gives the instance the values of {path}. Leave out 'prefab'. To " +
                    "drop that prefab's own overrides, open it with open_prefab and revert there.");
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

        Change PlanApply(OverrideScope scope, ApplyDestination into, OverrideReport report, bool overwrite, TaskContext task)
        {
            // The later one's values would replace the earlier one's, in that instance too.
            if (report.Going.Count > 0 && !writers.TryAdd(into.Path, into.Instance) && writers[into.Path] != into.Instance)
                throw OverrideScope.Refusal($"'{References.PathOf(writers[into.Path].transform)}' has overrides for {into.Path} too. " +
                    "Apply one instance of a prefab, and then revert the others.");
            var paths = report.Going.SelectMany(into.AlsoWritten).Distinct().Select(PrefabAssets.Find).Prepend(into.Prefab)
                .Select(written => RequireWritable(written, overwrite)).ToArray();
            var added = report.Going.Where(one => one.Kind == OverrideKind.addedChild).Select(one => (GameObject)one.Subject);
            var isOutermost = scope.IsWhole && into.Path == PrefabLineage.Paths(scope.Member)[0];
            if (!isOutermost || scope.Chosen.Exists(one => one.Field == null)) report.RequireAny();
            // Unity's Apply All would write the rest of a field that is to be kept, such as a listener without its target.
            var isAtOnce = isOutermost && report.Going.Count == scope.Chosen.Count;
            foreach (var part in isAtOnce ? new[] { into.Instance } : added.Append(into.Prefab)) PrefabAssets.RequireSavable(part);
            var ordered = isAtOnce ? null : OverrideOrder.Of(report.Going, scope.All, isRevert: false);
            EmptiedReferences.Tell(task.Effects, into.Arriving, into.IsOutside);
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

        Change Reported(
            string summary, OverrideReport report, string path, GameObject instance, FileChange files, Action edit)
        {
            JsonObject Listing(JsonObject reply) => Chosen == null ? OverrideReport.AddTo(reply, new[] { report }) : reply;

            JsonObject Edit()
            {
                edit();
                report.Check();
                return Listing(new JsonObject { ["path"] = path }
                    .With("instance", References.To(instance)).With("openPrefab", SceneObjects.OpenPrefab));
            }

            return new Change(summary, () => files == null ? Edit() : files.Run(Edit)) { Details = preview => Listing(preview) };
        }
    }
}
