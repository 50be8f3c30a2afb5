using System.Linq;

namespace DSH.UnityBridge
{
    [Command("behavior_agent_set_graph", "Sets the graph that a Behavior agent runs.", Changes.Objects,
        Example = "{\"name\":\"Guard\",\"graphAssetPath\":\"Assets/AI/Guard.asset\"}",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorAgentSetGraph : Command<BehaviorAgentSetGraph.Params>
    {
        public sealed class Params : AgentParams
        {
            [Param("The graph to run.", Required = true)] public string graphAssetPath = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var (agent, graph) = (GraphAgent.Find(p), GraphAsset.Find(p.graphAssetPath));
            var bind = agent.PlanGraph(graph.RequireBuilt());
            var before = agent.Overrides.Select(Blackboards.NameOf).ToList();
            return new Change($"Let {References.NameOf(agent.Component)} run {graph.Path}", () =>
            {
                bind();
                var dropped = before.Except(agent.Overrides.Select(Blackboards.NameOf)).ToList();
                return agent.Summary().With("droppedOverrides", dropped.Count > 0 ? dropped : null);
            }).Affecting(ChangeKind.modified, agent.Component);
        }
    }
}
