using System.Linq;

namespace DSH.UnityBridge
{
    [Command("behavior_blackboard_list", "The variables of a Behavior agent or graph.",
        Example = "{\"name\":\"Guard\"}",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorBlackboardList : Query<BehaviorBlackboardList.Params>
    {
        public const string OrGraph = ", or graphAssetPath";

        public class Params : AgentParams
        {
            [Param("Or a graph, for its defaults.")] public string graphAssetPath = null;

            internal bool NamesGraph => Target == null && graphAssetPath != null;
        }

        protected override object Read(Params p, TaskContext task)
        {
            if (!p.NamesGraph)
                return GraphAgent.Find(p, OrGraph).WithVariables(new JsonObject { ["source"] = "agent" });
            var variables = GraphAsset.Find(p.graphAssetPath).Variables.Select(Blackboards.Describe).ToList();
            return new JsonObject { ["source"] = "asset", ["variables"] = variables };
        }
    }
}
