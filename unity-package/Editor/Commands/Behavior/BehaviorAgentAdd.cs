using UnityEditor;

namespace DSH.UnityBridge
{
    [Command("behavior_agent_add", "Gives a GameObject a Behavior agent, unless it has one, and a graph.",
        Changes.Objects, Example = "{\"name\":\"Guard\",\"graphAssetPath\":\"Assets/AI/Guard.asset\"}",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorAgentAdd : Command<BehaviorAgentAdd.Params>
    {
        public sealed class Params : AgentParams
        {
            [Param("The graph to run.")] public string graphAssetPath = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var (type, owner) = (BehaviorPackage.Agent, p.Owner());
            var built = p.graphAssetPath == null ? null : GraphAsset.Find(p.graphAssetPath).RequireBuilt();
            var isNew = !owner.TryGetComponent(type, out var component);
            if (isNew) ComponentRules.RehearseAdding(owner, type, null);
            var change = new Change($"Add a Behavior agent to {References.NameOf(owner)}", () =>
            {
                if (isNew) component = Undo.AddComponent(owner, type);
                if (component == null) throw ComponentRules.NotAdded(owner, type);
                if (isNew) task.Created(component);
                var agent = new GraphAgent(component);
                if (built != null) agent.PlanGraph(built)();
                return agent.Summary().With("componentAdded", isNew);
            });
            return isNew || built == null ? change : change.Affecting(ChangeKind.modified, component);
        }
    }
}
