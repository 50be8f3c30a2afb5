using System.Linq;

namespace DSH.UnityBridge
{
    [Command("behavior_graph_info", "A Behavior graph's nodes, variables and subgraphs.",
        Example = "{\"assetPath\":\"Assets/AI/Guard.asset\"}",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorGraphInfo : Query<BehaviorGraphInfo.Params>
    {
        public sealed class Params
        {
            [Param("The graph's file.", Required = true)] public string assetPath = null;
            [Param("The most nodes to list.", Min = 1)] public int maxNodes = 100;
            [Param("The 'next' of the previous page.", Min = 0)] public int cursor = 0;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var graph = GraphAsset.Find(p.assetPath);
            var reply = graph.Summary()
                .With("roots", graph.Roots.Select(GraphAsset.IdOf).ToList())
                .With("subgraphs", graph.Subgraphs.ToList())
                .With("variables", p.cursor > 0 ? null : graph.Variables.Select(Blackboards.Describe).ToList());
            var page = new Page<JsonObject>(graph.Nodes.Skip(p.cursor).Select(GraphAsset.Describe), node => node,
                task.MaxReplyBytes - JsonWriter.ByteCount(reply), p.maxNodes);
            return reply.With("nodes", page.Items)
                .With("next", page.Next == null ? (int?)null : p.cursor + page.Items.Count);
        }
    }
}
