using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("selection", "Reads the selection, or changes it.", Changes.Editor, Example = "{\"targets\":[\"Crate\"]}")]
    sealed class SelectObjects : Command<SelectObjects.Params>, IMayOnlyRead
    {
        public enum Action { get, set, add, clear }

        public sealed class Params
        {
            [Param("By default set if there are targets, else get.")] public Action? action = null;
            [Param("Ids, paths, names or asset paths. The first becomes active.")] public string[] targets = null;
            [Param("One, in place of targets.")] public string target = null;
            [Param("The 'next' of the previous page.")] public string cursor = null;
        }

        internal override Rollback Rollback => Rollback.Whole;

        public bool OnlyReads(JsonObject parameters) =>
            (parameters.Get("target") ?? parameters.Get("targets")) == null &&
            "get".Equals((parameters.Get("action") ?? "get") as string, System.StringComparison.OrdinalIgnoreCase);

        protected override Change Plan(Params p, TaskContext task)
        {
            var names = p.target == null ? p.targets : (p.targets ?? new string[0]).Prepend(p.target).ToArray();
            var action = p.action ?? (names == null ? Action.get : Action.set);
            var takesTargets = action == Action.set || action == Action.add;
            if (takesTargets && names == null)
                throw new CommandException("missing_param", $"{action} needs 'targets'.");
            if (!takesTargets && names != null)
                throw new CommandException("invalid_param", $"{action} takes no targets.");
            var first = PropertyReader.Position(p.cursor);
            if (action == Action.get) return new Change("Read the selection", () => Describe(first, task));

            var chosen = (action == Action.add ? Selection.objects : new Object[0])
                .Concat((names ?? new string[0]).Select(name => Targets.Any(name)))
                .Select(one => one is Component component ? component.gameObject : one)
                .Distinct().ToArray();
            var summary = "Select " + (chosen.Length == 1 ? References.NameOf(chosen[0]) : $"{chosen.Length} objects");
            return new Change(summary, () => UndoStep.Run(UndoStep.Prefix + summary, () =>
            {
                Selection.activeObject = chosen.FirstOrDefault();
                Selection.objects = chosen;
                return Describe(0, task);
            }, isSure: true));
        }

        static JsonObject Describe(int first, TaskContext task)
        {
            var selected = Selection.objects;
            var page = new Page<Object>(selected.Skip(first), References.To, task.MaxReplyBytes - 1000);
            return new JsonObject { ["total"] = selected.Length }
                .With("active", References.To(Selection.activeObject))
                .With("openPrefab", SceneObjects.OpenPrefab)
                .With("next", page.Next == null ? null : $"{first + page.Items.Count}")
                .With("objects", page.Items);
        }
    }
}
