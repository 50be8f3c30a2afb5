using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("set_transform", "Moves, rotates, scales or reparents a GameObject.", Changes.Objects,
        Example = "{\"target\":\"Crate\",\"position\":[0,2,0],\"rotation\":[0,90,0]}")]
    sealed class SetTransform : Command<SetTransform.Params>
    {
        public sealed class Params
        {
            [Param("Id, path or name.", Required = true)] public string target = null;
            [Param("[x, y, z].")] public Vector3? position = null;
            [Param("Euler angles in degrees.")] public Vector3? rotation = null;
            [Param("Local scale.")] public Vector3? scale = null;
            [Param("Of position and rotation.")] public Placement.Space space = Placement.Space.world;
            [Param("Position relative to the parent.")] public Vector3? localPosition = null;
            [Param("Euler angles relative to the parent.")] public Vector3? localRotation = null;
            [Param("The new parent, set first; null or \"\" for none.")] public Given parent = null;
            [Param("Whether a new parent leaves it where it is in the world.")] public bool worldPositionStays = true;
            [Param("Its place among its siblings, from 0.", Min = 0)] public int? siblingIndex = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var target = Targets.GameObject(p.target).transform;
            var placement = new Placement(p.position, p.rotation, p.scale, p.space);
            var local = new Placement(p.localPosition, p.localRotation, null, Placement.Space.local);
            if (placement.IsEmpty && local.IsEmpty && p.parent == null && p.siblingIndex == null)
                throw new CommandException("missing_param", "Pass position, rotation, scale, parent or siblingIndex.");
            var parent = p.parent == null ? target.parent : Parent(p.parent.Json, target);
            var isMove = parent != target.parent || p.siblingIndex != null;
            if (isMove) RequireMovable(target, parent);
            var from = target.gameObject.scene;
            if (parent != null) SceneLinks.RequireMovable(new[] { target.gameObject }, parent.gameObject.scene);
            var fromScene = parent != null && parent.gameObject.scene != from ? References.FileOf(from) : null;
            return new Change($"Transform {References.NameOf(target)}", () =>
            {
                var step = Undo.GetCurrentGroupName();
                if (parent != target.parent) Undo.SetTransformParent(target, parent, p.worldPositionStays, step);
                if (parent != target.parent)
                    throw new CommandException("invalid_param", "Unity kept the old parent. The logs say why.");
                if (p.siblingIndex is int index) Undo.SetSiblingIndex(target, index, step);
                PropertyWriter.Edit(target, () =>
                {
                    placement.ApplyTo(target);
                    local.ApplyTo(target);
                });
                return References.ToSubject(target.gameObject).With("fromScene", fromScene).With("transform", Placement.Of(target));
            })
            { Details = preview => preview.With("fromScene", fromScene) }.Affecting(isMove ? ChangeKind.moved : ChangeKind.modified, target.gameObject);
        }

        static Transform Parent(object json, Transform child)
        {
            var name = json == null ? "" : Shape.Bind<string>(json, "parent");
            if (name != "" && name != "/") return Targets.GameObject(name).transform;
            if (child.parent == null || !IsInOpenPrefab(child)) return null;
            throw new CommandException("invalid_param", "A prefab has one root. Pass that as the parent.");
        }

        static bool IsInOpenPrefab(Transform target) => References.ToSubject(target).ContainsKey("openPrefab");

        static void RequireMovable(Transform target, Transform parent)
        {
            var gameObject = target.gameObject;
            var refusal =
                parent != null && parent.IsChildOf(target) ? "cannot go under itself or one of its descendants."
                : SceneObjects.IsPrefabRoot(gameObject) ? "is the open prefab's root. Move its children instead."
                : parent != null && IsInOpenPrefab(parent) != IsInOpenPrefab(target)
                    ? "cannot move between a scene and the open prefab."
                : PrefabUtility.IsPartOfPrefabInstance(gameObject) &&
                    !PrefabUtility.IsOutermostPrefabInstanceRoot(gameObject)
                    ? "is inside a prefab instance. Move it in the prefab, or unpack the instance."
                : null;
            if (refusal != null) throw new CommandException("invalid_param", $"'{target.name}' {refusal}");
        }
    }
}
