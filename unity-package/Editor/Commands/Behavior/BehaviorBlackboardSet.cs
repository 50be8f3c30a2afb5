using UnityEditor;

namespace DSH.UnityBridge
{
    [Command("behavior_blackboard_set", "Sets a variable of one Behavior agent, or its default in a graph.",
        Changes.Objects | Changes.Files, Example = "{\"name\":\"Guard\",\"variable\":\"Speed\",\"value\":3}",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorBlackboardSet : Command<BehaviorBlackboardSet.Params>
    {
        public sealed class Params : BehaviorBlackboardList.Params
        {
            [Param("Its name in the blackboard.", Required = true)] public string variable = null;
            [Param("Any JSON, as for set_property.", Required = true)] public Given value = null;
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        internal override Rollback Rollback => Rollback.Whole;

        protected override Change Plan(Params p, TaskContext task) => p.NamesGraph ? OfGraph(p, task) : OfAgent(p);

        static Change OfAgent(Params p)
        {
            var agent = GraphAgent.Find(p, BehaviorBlackboardList.OrGraph);
            Reflected Current() => Blackboards.Find(agent.Variables, p.variable);
            var value = Blackboards.Bind(Current(), p.value.Json, agent.Component);
            var set = agent.PlanValue(Blackboards.Find(agent.Declared, p.variable), value);
            return new Change($"Set {p.variable} of {References.NameOf(agent.Component)}", () =>
            {
                set();
                return Blackboards.Describe(Current()).With("source", agent.IsLive ? "running" : "override");
            }).Affecting(ChangeKind.modified, agent.Component);
        }

        static Change OfGraph(Params p, TaskContext task)
        {
            var graph = GraphAsset.Find(p.graphAssetPath);
            EditMode.Require("Changing a graph");
            // The package saves all changed assets when it rebuilds a graph.
            Effects.RefuseIfAtomic("Changing a graph");
            var variable = Blackboards.Find(graph.Variables, p.variable);
            var set = variable.Setter("ObjectValue", Blackboards.Bind(variable, p.value.Json, graph.Asset));
            var unset = variable.Setter("ObjectValue", variable["ObjectValue"].Value);
            var (files, save) = (AssetEdits.RequireEditable(graph.Asset, p.overwrite), graph.PlanSaving());
            return new Change($"Set {p.variable} in {graph.Path}", () => files.Run(() =>
            {
                var wasSaved = !UnsavedChanges.IsDirtyAsset(graph.Path);
                try
                {
                    set();
                    save();
                }
                catch
                {
                    // Otherwise the next save of all assets would write the value.
                    unset();
                    if (wasSaved) AssetTargets.Contents(graph.Path).ForEach(EditorUtility.ClearDirty);
                    throw;
                }
                // Undo does not know of the change, so only the old file takes it back.
                if (!wasSaved)
                    task.Effects.irreversible ??= "it saved earlier edits too. If those may go, pass filesOnly: true";
                return Blackboards.Describe(variable).With("source", "asset");
            })).Affecting(ChangeKind.modified, graph.Asset);
        }
    }
}
