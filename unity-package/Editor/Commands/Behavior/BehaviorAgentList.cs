using System;
using System.Linq;

namespace DSH.UnityBridge
{
    [Command("behavior_agent_list", "Lists the Behavior agents of the open scenes.",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorAgentList : Query<BehaviorAgentList.Params>
    {
        public sealed class Params
        {
            [Param("Also those of inactive objects.")] public bool includeInactive = true;
            [Param("Part of the graph's path.")] public string graphFilter = null;
            [Param(Min = 1)] public int limit = 200;
            [Param("The 'next' of the previous page.", Min = 0)] public int cursor = 0;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var agents = GraphAgent.InScenes()
                .Where(agent => p.includeInactive || agent.Component.gameObject.activeInHierarchy)
                .Where(agent => p.graphFilter == null ||
                    agent.GraphPath?.Contains(p.graphFilter, StringComparison.OrdinalIgnoreCase) == true);
            var page = new Page<GraphAgent>(agents.Skip(p.cursor), one => one.Summary(), task.MaxReplyBytes, p.limit);
            return new JsonObject { ["agents"] = page.Items }
                .With("next", page.Next == null ? (int?)null : p.cursor + page.Items.Count);
        }
    }
}
