using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("inspect_object", "The properties of a GameObject, component or asset, as set_property takes them.",
        Example = "{\"target\":\"Crate\"}")]
    sealed class InspectObject : Query<InspectObject.Params>
    {
        const int MostSubAssets = 5;

        public sealed class Params
        {
            [Param("Id, path, name or asset path.", Required = true)] public string target = null;
            [Param("Only this component: its type or id.")] public string component = null;
            [Param("Which of several of that type, from 0.", Min = 0)] public int? componentIndex = null;
            [Param("Only this property, however large.")] public string property = null;
            [Param("The 'next' of the previous page.")] public string cursor = null;
        }

        protected override object Read(Params p, TaskContext task)
        {
            if (SettingsAccess.Inspect(p.target, p.component, p.property, p.cursor, task) is JsonObject settings)
                return settings;
            var target = Targets.Part(p.target, p.component, p.componentIndex);
            if (p.property != null) target = PropertyOwners.Find(target, p.property);
            var (reply, reader) = (References.ToSubject(target), new PropertyReader(task.MaxReplyBytes));
            if (p.property == null && p.cursor == null) OverrideListing.AddTo(reply, target, task.MaxReplyBytes, reader.Take);
            if (p.property != null)
                foreach (var member in reader.One(target, p.property, p.cursor)) reply[member.Key] = member.Value;
            else if (target is GameObject gameObject)
                Describe(gameObject, reply)["components"] = Components(gameObject, p.cursor, reader);
            else reply.With("subAssets", SubAssets(target, reader))["properties"] = reader.All(target, p.cursor);
            return reply.With("next", reader.Next).With("omitted", reader.Omitted);
        }

        static JsonObject Describe(GameObject target, JsonObject reply)
        {
            var children = target.transform.childCount;
            return reply.With("active", target.activeSelf)
                .With("activeInHierarchy", target.activeInHierarchy)
                .With("tag", target.tag)
                .With("layer", TagsAndLayers.NameOf(target.layer))
                .With("scene", target.scene.IsValid() ? target.scene.name : null)
                .With("prefab", PrefabUtility.IsPartOfPrefabInstance(target)
                    ? PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(target)
                    : null)
                .With("transform", Placement.Of(target.transform))
                .With("childCount", children)
                .With("children", children == 0 ? null : "Listed by hierarchy, with this id as root.");
        }

        // The cursor is "component:property", both counted from 0.
        static List<object> Components(GameObject owner, string cursor, PropertyReader reader)
        {
            var start = cursor?.Split(new[] { ':' }, 2) ?? new string[1];
            var (components, shown) = (owner.GetComponents<Component>(), new List<object>());
            for (var index = PropertyReader.Position(start[0]); index < components.Length; index++)
            {
                var component = components[index];
                var entry = component == null
                    ? new JsonObject { ["type"] = ObjectListing.MissingScript }
                    : new JsonObject { ["id"] = ObjectIds.Of(component), ["type"] = component.GetType().Name };
                if (!reader.Take(new object[] { entry, "properties" })) reader.Next = "0";
                else shown.Add(component == null ? entry : entry.With("properties",
                    reader.All(component, shown.Count == 0 ? start.ElementAtOrDefault(1) : null)));
                if (reader.Next == null) continue;
                reader.Next = $"{index}:{reader.Next}";
                break;
            }
            return shown;
        }

        static JsonObject SubAssets(Object target, PropertyReader reader)
        {
            if (!AssetDatabase.IsMainAsset(target)) return null;
            var parts = AssetTargets.Contents(AssetDatabase.GetAssetPath(target)).FindAll(AssetDatabase.IsSubAsset);
            var summary = new JsonObject
            {
                ["count"] = parts.Count,
                ["first"] = parts.Take(MostSubAssets).Select(References.NameOf).ToList(),
            };
            return parts.Count > 0 && reader.Take(summary) ? summary : null;
        }
    }
}
