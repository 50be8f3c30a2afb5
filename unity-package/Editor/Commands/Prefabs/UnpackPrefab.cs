using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("unpack_prefab", "Cuts an instance's link to its prefab. Its objects and values stay.", Changes.Objects,
        UsesCode = CodeUse.WhenMet, Example = "{\"target\":\"Crate\"}")]
    sealed class UnpackPrefab : EditOfTargets<UnpackPrefab.Params>
    {
        public sealed class Params : TargetParams
        {
            [Param("Also unpack nested prefabs, and a variant's base.")] public bool completely = false;
        }

        // A query by name also finds the parts of an instance, which are unpacked with it.
        protected override IEnumerable<Object> Arrange(Params p) => Chosen.All.Where(one =>
            !(one is GameObject part && PrefabUtility.IsPartOfPrefabInstance(part) &&
                PrefabUtility.GetOutermostPrefabInstanceRoot(part) is var root && root != part && Chosen.Has(root) &&
                (p.completely || PrefabUtility.GetNearestPrefabInstanceRoot(part) == root)));

        protected override Change Plan(Params p, string name, TaskContext task)
        {
            EditMode.Require("Unpacking a prefab");
            var target = Targets.GameObject(name);
            if (!PrefabUtility.IsPartOfPrefabInstance(target))
                throw new CommandException("invalid_param", $"'{target.name}' is no prefab instance, so it needs no unpacking.");
            var root = PrefabUtility.GetOutermostPrefabInstanceRoot(target);
            if (root != target)
                throw new CommandException("invalid_param", $"'{target.name}' is inside the instance " +
                    $"'{References.PathOf(root.transform)}'. Unpack that first, or unpack this one in its prefab with open_prefab.");
            var path = PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(root);
            return new Change($"Unpack {References.NameOf(root)}{(p.completely ? " completely" : "")}", () =>
            {
                var mode = p.completely ? PrefabUnpackMode.Completely : PrefabUnpackMode.OutermostRoot;
                PrefabUtility.UnpackPrefabInstance(root, mode, InteractionMode.UserAction);
                if (PrefabUtility.IsPartOfPrefabInstance(root) && PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(root) == path)
                    throw new CommandException("runtime_error", "Unity kept the link to the prefab. The logs say why.");
                var left = SceneObjects.Walk(new[] { root.transform })
                    .Where(part => PrefabUtility.IsOutermostPrefabInstanceRoot(part.gameObject)).ToList();
                return OverrideListing.List(References.ToSubject(root).With("unpacked", path), "instances", left,
                    part => new JsonObject { ["path"] = References.PathOf(part) }
                        .With("prefab", PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(part)),
                    task.MaxReplyBytes / 2);
            }).Affecting(ChangeKind.modified, root);
        }
    }
}
