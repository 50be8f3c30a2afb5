using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("delete_object", "Deletes a GameObject and its children.", Changes.Objects,
        UsesCode = CodeUse.WhenMet, Example = "{\"target\":\"Crate\"}")]
    sealed class DeleteObject : EditOfTargets<TargetParams>
    {
        protected override IEnumerable<Object> Arrange(TargetParams p) => Chosen.Topmost();

        protected override Change Plan(TargetParams p, string target, TaskContext task)
        {
            var doomed = Targets.GameObject(target);
            if (ObjectIds.Find(target) is Component component && component.gameObject == doomed)
                throw new CommandException("invalid_param", $"'{target}' is a {component.GetType().Name}. Use " +
                    $"remove_component, or pass {ObjectIds.Of(doomed)} to delete all of '{doomed.name}'.");
            if (SceneObjects.IsPrefabRoot(doomed))
                throw new CommandException("invalid_param", "An open prefab keeps its root. Delete the asset instead.");
            return new Change($"Delete {References.NameOf(doomed)}", () =>
            {
                var reply = References.ToSubject(doomed);
                Undo.DestroyObjectImmediate(doomed);
                if (doomed == null) return reply.With("deleted", true);
                throw new CommandException("invalid_param", "Unity kept the object. The logs say why.");
            }).Affecting(ChangeKind.deleted, doomed);
        }
    }
}
