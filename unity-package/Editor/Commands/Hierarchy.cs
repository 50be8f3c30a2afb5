using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("hierarchy", "The GameObjects of the open scenes, depth first.", Example = "{\"includeComponents\":true}")]
    sealed class Hierarchy : Query<Hierarchy.Params>
    {
        public sealed class Params
        {
            [Param("Only this GameObject and its descendants: id, path or name.")] public string root = null;
            [Param("How many levels to list; 1 is the roots alone.", Min = 1)] public int? depth = null;
            [Param("List the names of each object's components.")] public bool includeComponents = false;
            [Param("At most this many objects.", Min = 1)] public int? limit = null;
            [Param("The 'next' of the previous page.")] public string cursor = null;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var roots = p.root == null ? SceneObjects.Roots() : new[] { Targets.GameObject(p.root).transform };
            var objects = SceneObjects.Walk(roots, p.depth ?? int.MaxValue);
            if (p.cursor != null)
            {
                var first = ObjectIds.Find(p.cursor) as GameObject;
                if (first == null)
                    throw new CommandException("invalid_param",
                        "The cursor's object is gone. Start from the first page.");
                var start = first.transform;
                objects = objects.SkipWhile(other => other != start);
            }
            var page =
                new Page<Transform>(objects, item => Describe(item, p), task.MaxReplyBytes, p.limit ?? int.MaxValue);
            return new JsonObject { ["scenes"] = SceneObjects.Scenes() }
                .With("openPrefab", SceneObjects.OpenPrefab)
                .With("objects", page.Items)
                .With("next", page.Next == null ? null : ObjectIds.Of(page.Next.gameObject));
        }

        static JsonObject Describe(Transform transform, Params p)
        {
            var gameObject = transform.gameObject;
            var components = !p.includeComponents ? null : gameObject.GetComponents<Component>()
                .Select(component => component == null ? "(missing script)" : component.GetType().Name)
                .ToList();
            return new JsonObject
                {
                    ["id"] = ObjectIds.Of(gameObject),
                    ["name"] = gameObject.name,
                    ["path"] = SceneObjects.PathOf(transform),
                    ["active"] = gameObject.activeSelf,
                }
                .With("tag", gameObject.CompareTag("Untagged") ? null : gameObject.tag)
                .With("childCount", transform.childCount == 0 ? (int?)null : transform.childCount)
                .With("components", components);
        }
    }
}
