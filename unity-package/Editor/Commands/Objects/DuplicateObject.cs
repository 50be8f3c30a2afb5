using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("duplicate_object", "Copies a GameObject with its children. An instance stays one.", Changes.Objects, UsesCode = CodeUse.WhenMet,
        Example = "{\"target\":\"Crate\",\"name\":\"Crate 2\",\"position\":[2,0,0]}")]
    sealed class DuplicateObject : EditOfTargets<DuplicateObject.Params>
    {
        public sealed class Params : TargetParams
        {
            [Param("The copy's name; by default Unity numbers it.")] public string name = null;
            [Param("Its parent in the same scene, or \"\" for none; by default the original's.")] public string parent = null;
            [Param("[x, y, z].")] public Vector3? position = null;
            [Param("Euler angles in degrees.")] public Vector3? rotation = null;
            [Param("Local scale.")] public Vector3? scale = null;
            [Param("Of position and rotation.")] public Placement.Space space = Placement.Space.world;
        }

        protected override bool Creates => true;

        protected override IEnumerable<Object> Arrange(Params p) => Chosen.Topmost();

        protected override Change Plan(Params p, string target, TaskContext task)
        {
            if (EditorUtility.IsPersistent(Targets.Any(target)))
                throw new CommandException("invalid_param", $"'{target}' is an asset. Use copy_asset, or instantiate_prefab.");
            var original = Targets.GameObject(target);
            if (SceneObjects.IsPrefabRoot(original))
                throw new CommandException("invalid_param", "A prefab has one root. Copy the prefab with copy_asset.");
            var parent = Parent(p.parent, original);
            var placement = new Placement(p.position, p.rotation, p.scale, p.space);

            return new Change($"Duplicate {References.NameOf(original)}", () =>
            {
                var copy = Duplicate(original);
                if (copy == null || copy == original)
                    throw new CommandException("runtime_error", $"Unity did not duplicate '{original.name}'. The logs say why.");
                if (copy.transform.parent != parent) Undo.SetTransformParent(copy.transform, parent, true, Undo.GetCurrentGroupName());
                if (p.name != null) PropertyWriter.Edit(copy, () => copy.name = p.name);
                if (!placement.IsEmpty) PropertyWriter.Edit(copy.transform, () => placement.ApplyTo(copy.transform));
                task.Created(copy);
                return References.ToSubject(copy).With("prefab",
                    PrefabUtility.IsAnyPrefabInstanceRoot(copy) ? PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(copy) : null);
            });
        }

        static Transform Parent(string name, GameObject original)
        {
            if (name == null) return original.transform.parent;
            var parent = name is "" or "/" ? null : Targets.GameObject(name);
            if (parent != null && parent.scene != original.scene)
                throw new CommandException("invalid_param", $"'{parent.name}' is in another scene. Duplicate first, then use set_transform.");
            if (parent == null && PrefabMode.Stage != null && PrefabMode.Stage.scene == original.scene)
                throw new CommandException("invalid_param", "A prefab has one root. Pass that as the parent.");
            return parent == null ? null : parent.transform;
        }

        // Both are the Hierarchy's own Duplicate, with its Undo. Instantiate would cut the link to a prefab.
        static GameObject Duplicate(GameObject original)
        {
            var (selected, active) = (Selection.objects, Selection.activeObject);
            try
            {
#if UNITY_6000_0_OR_NEWER
                return GameObjectUtility.DuplicateGameObject(original);
#else
                Selection.activeObject = original;
                Selection.objects = new Object[] { original };
                Unsupported.DuplicateGameObjectsUsingPasteboard();
                return Selection.activeGameObject;
#endif
            }
            finally
            {
                Selection.activeObject = active;
                Selection.objects = selected;
            }
        }
    }
}
