using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("delete_object", "Deletes a GameObject and its children.", Changes.Objects,
        Example = "{\"target\":\"Crate\"}")]
    sealed class DeleteObject : Command<DeleteObject.Params>
    {
        public sealed class Params
        {
            [Param("Id, path or name.", Required = true)] public string target = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var target = Targets.GameObject(p.target);
            if (ObjectIds.Find(p.target) is Component component && component.gameObject == target)
                throw new CommandException("invalid_param", $"'{p.target}' is a {component.GetType().Name}. Use " +
                    $"remove_component, or pass {ObjectIds.Of(target)} to delete all of '{target.name}'.");
            if (SceneObjects.IsPrefabRoot(target))
                throw new CommandException("invalid_param", "An open prefab keeps its root. Delete the asset instead.");
            return new Change($"Delete {References.NameOf(target)}", () =>
            {
                var reply = References.ToSubject(target);
                Undo.DestroyObjectImmediate(target);
                if (target == null) return reply.With("deleted", true);
                throw new CommandException("invalid_param", "Unity kept the object. The logs say why.");
            }).Affecting(ChangeKind.deleted, target);
        }
    }
}
