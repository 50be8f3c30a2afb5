using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("remove_component", "Removes a component.", Changes.Objects | Changes.Files,
        UsesCode = CodeUse.WhenMet, Example = "{\"target\":\"Crate\",\"component\":\"Rigidbody\"}")]
    sealed class RemoveComponent : EditOfTargets<RemoveComponent.Params>
    {
        public sealed class Params : TargetParams
        {
            [Param("Its type or id, or \"(missing script)\"; not needed if the target is the component.")] public string component = null;
            [Param("Same as component.")] public string type = null;
            [Param("Which of several of that type, from 0.", Min = 0)] public int? componentIndex = null;
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        protected override IEnumerable<Object> Arrange(Params p) => Chosen.WithoutHeirs();

        protected override Change Plan(Params p, string target, TaskContext task)
        {
            if (p.component != null && p.type != null && p.component != p.type)
                throw new CommandException("invalid_param", "Pass either 'component' or 'type'.");
            var name = p.component ?? p.type;
            if (ObjectQuery.MissingScript.Equals(name, System.StringComparison.OrdinalIgnoreCase)) return RemoveMissingScripts(target, p.overwrite);
            var edited = new EditedObject(target, p.overwrite);
            if (!(Targets.Part(target, name, p.componentIndex) is Component component))
                throw new CommandException("missing_param", "'component' is required: the type or id to remove.");
            ComponentRules.RequireRemovable(component);
            return edited.Change($"Remove {component.GetType().Name} from {References.NameOf(edited.Owner)}", () =>
            {
                var reply = References.ToSubject(component);
                Undo.DestroyObjectImmediate(component);
                if (component == null) return reply.With("removed", true);
                throw new CommandException("invalid_param", "Unity kept the component. The logs say what needs it.");
            }).Affecting(ChangeKind.deleted, component);
        }

        Change RemoveMissingScripts(string target, bool overwrite)
        {
            // A script that has yet to be compiled is missing too.
            ProjectCode.Note();
            var edited = new EditedObject(target, overwrite, isRepaired: one => Chosen?.Has(one) ?? one == References.OwnerOf(Targets.Any(target)));
            var owner = edited.Owner;
            if (GameObjectUtility.GetMonoBehavioursWithMissingScriptCount(owner) == 0)
                throw new CommandException("not_found", $"'{owner.name}' has no missing script.");
            // The copy of a prefab's file is the way back.
            if (!edited.IsAsset) Effects.RefuseIfAtomic("Removing missing scripts");
            var change = edited.Change($"Remove missing scripts from {References.NameOf(owner)}", () =>
            {
                if (!edited.IsAsset)
                {
                    Undo.RegisterFullObjectHierarchyUndo(owner, Undo.GetCurrentGroupName());
                    Effects.Current.irreversible = "Undo cannot bring back the missing scripts that it removed";
                }

                GameObjectUtility.RemoveMonoBehavioursWithMissingScript(owner);
                if (GameObjectUtility.GetMonoBehavioursWithMissingScriptCount(owner) == 0) return References.ToSubject(owner).With("removed", true);
                throw new CommandException("invalid_param", "Unity kept the missing script. If it comes from a prefab, remove it there.");
            });
            change.HasUndoStep = !edited.IsAsset;
            return change.Affecting(ChangeKind.modified, owner);
        }
    }
}
