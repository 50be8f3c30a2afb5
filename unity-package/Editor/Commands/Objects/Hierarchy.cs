using System.Linq;

namespace DSH.UnityBridge
{
    [Command("hierarchy", "The GameObjects of the open scenes, depth first.", ShowsScenes = true,
        Example = "{\"includeComponents\":true}")]
    sealed class Hierarchy : Query<Hierarchy.Params>
    {
        public sealed class Params
        {
            [Param("Only this GameObject and its descendants: id, path or name.")] public string root = null;
            [Param("How many levels to list; 1 is the roots alone.", Min = 1)] public int? depth = null;
            [Param("List the names of each object's components.")] public bool includeComponents = false;
            [Param("False leaves out inactive objects.")] public bool includeInactive = true;
            [Param(Min = 1)] public int? limit = null;
            [Param("The 'next' of the previous page.")] public string cursor = null;
        }

        protected override object Read(Params p, TaskContext task) => ObjectListing.Page(
            ObjectListing.From(p.cursor, p.root, p.depth ?? int.MaxValue).Where(one => p.includeInactive || ObjectQuery.IsActive(one)),
            one => ObjectListing.Describe(one, p.includeComponents), p.limit, task.MaxReplyBytes, new JsonObject { ["scenes"] = SceneObjects.Scenes() });
    }
}
