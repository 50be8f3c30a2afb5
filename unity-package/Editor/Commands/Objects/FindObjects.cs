using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("find_objects", "The GameObjects that pass every filter given, inactive ones included.",
        Example = "{\"name\":\"crate\",\"component\":\"Rigidbody\"}")]
    sealed class FindObjects : Query<FindObjects.Params>
    {
        public sealed class Params
        {
            [Param("Part of the name, in any case.")] public string name = null;
            [Param("A component type, or its base type.")] public string component = null;
            [Param("Same as component.")] public string type = null;
            public string tag = null;
            [Param("A layer's name or index.")] public string layer = null;
            [Param("False leaves out inactive objects.")] public bool includeInactive = true;
            [Param("Only this GameObject and its descendants: id, path or name.")] public string root = null;
            [Param("List the names of each object's components.")] public bool includeComponents = false;
            [Param(Min = 1)] public int? limit = null;
            [Param("The 'next' of the previous page.")] public string cursor = null;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var all = ObjectListing.From(p.cursor, p.root);
            var named = p.name == null
                ? all
                : all.Where(one => one.name.IndexOf(p.name, StringComparison.OrdinalIgnoreCase) >= 0);
            var matches = Filtered(named, p);
            var reply = new JsonObject();
            if (p.cursor == null)
            {
                matches = matches.ToList();
                if (!matches.Any() && p.name != null && !named.Any())
                    throw new CommandException("not_found",
                        $"No GameObject matches '{p.name}'.{NearNames.Hint(p.name, all.Select(one => one.name))}");
                reply["total"] = matches.Count();
            }
            return ObjectListing.Page(matches, p.includeComponents, p.limit, task.MaxReplyBytes, reply);
        }

        static IEnumerable<Transform> Filtered(IEnumerable<Transform> objects, Params p)
        {
            var tag = p.tag == null ? null : TagsAndLayers.Tag(p.tag);
            var layer = p.layer == null ? -1 : TagsAndLayers.Layer(p.layer);
            if (tag != null) objects = objects.Where(one => one.CompareTag(tag));
            if (layer >= 0) objects = objects.Where(one => one.gameObject.layer == layer);
            if (!p.includeInactive) objects = objects.Where(one => one.gameObject.activeInHierarchy);
            foreach (var types in new[] { p.component, p.type }.Where(name => name != null).Select(ComponentTypes.All))
                objects = objects.Where(one => types.Exists(type => one.TryGetComponent(type, out _)));
            return objects;
        }
    }
}
