using System;
using System.Linq;

namespace DSH.UnityBridge
{
    [Command("behavior_graph_list", "Lists Behavior graphs.",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorGraphList : Query<BehaviorGraphList.Params>
    {
        public sealed class Params
        {
            [Param("Part of the path.")] public string filter = null;
            [Param("Where to look.")] public string folder = "Assets";
            [Param(Min = 1)] public int limit = 100;
            [Param("The 'next' of the previous page.")] public string cursor = null;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var paths = GraphAsset.PathsIn(p.folder, p.cursor)
                .Where(path => path.Contains(p.filter ?? "", StringComparison.OrdinalIgnoreCase));
            var page = new Page<string>(paths, path => GraphAsset.Find(path).Summary(), task.MaxReplyBytes, p.limit);
            return new JsonObject { ["graphs"] = page.Items }.With("next", page.Next);
        }
    }
}
