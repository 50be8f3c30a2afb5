using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("remove_component", "Removes a component.", Changes.Objects,
        Example = "{\"target\":\"Crate\",\"component\":\"Rigidbody\"}")]
    sealed class RemoveComponent : Command<RemoveComponent.Params>
    {
        public sealed class Params
        {
            [Param("Id, path or name; or the component's own id.", Required = true)] public string target = null;
            [Param("Its type or id, or \"(missing script)\".")] public string component = null;
            [Param("Same as component.")] public string type = null;
            [Param("Which of several of that type, from 0.", Min = 0)] public int? componentIndex = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            if (p.component != null && p.type != null && p.component != p.type)
                throw new CommandException("invalid_param", "Pass either 'component' or 'type'.");
            var (owner, name) = (Targets.GameObject(p.target), p.component ?? p.type);
            if (name == ObjectListing.MissingScript) return RemoveMissingScripts(owner);
            if (!(Targets.Part(p.target, name, p.componentIndex) is Component component))
                throw new CommandException("missing_param", "'component' is required: the type or id to remove.");
            ComponentRules.RequireRemovable(component);
            return new Change($"Remove {component.GetType().Name} from {References.NameOf(owner)}", () =>
            {
                var reply = References.ToSubject(component);
                Undo.DestroyObjectImmediate(component);
                if (component == null) return reply.With("removed", true);
                throw new CommandException("invalid_param", "Unity kept the component. The logs say what needs it.");
            }).Affecting(ChangeKind.deleted, component);
        }

        static Change RemoveMissingScripts(GameObject owner)
        {
            if (GameObjectUtility.GetMonoBehavioursWithMissingScriptCount(owner) == 0)
                throw new CommandException("not_found", $"'{owner.name}' has no missing script.");
            Effects.RefuseIfAtomic("Removing missing scripts");
            return new Change($"Remove missing scripts from {References.NameOf(owner)}", () =>
            {
                Undo.RegisterFullObjectHierarchyUndo(owner, Undo.GetCurrentGroupName());
                Effects.Current.irreversible = "Undo cannot bring back the missing scripts that it removed";
                var count = GameObjectUtility.RemoveMonoBehavioursWithMissingScript(owner);
                return References.ToSubject(owner).With("removed", count > 0);
            }).Affecting(ChangeKind.modified, owner);
        }
    }
}
