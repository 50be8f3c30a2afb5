using System.Collections.Generic;
using System.Linq;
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

        protected override IEnumerable<Object> Arrange(Params p) => !MeansMissing(p)
            ? Chosen.WithoutHeirs()
            : Chosen.WithoutHeirs().Union(Chosen.All.OfType<GameObject>().Where(one => Missing(one) > Missing(SourceOf(one))));

        protected override Change Plan(Params p, string target, TaskContext task)
        {
            if (p.component != null && p.type != null && p.component != p.type)
                throw new CommandException("invalid_param", "Pass either 'component' or 'type'.");
            var name = p.component ?? p.type;
            if (MeansMissing(p)) return RemoveMissingScripts(target, p.overwrite);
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

        static bool MeansMissing(Params p) => ObjectQuery.MissingScript.Equals(p.component ?? p.type, System.StringComparison.OrdinalIgnoreCase);

        static int Missing(GameObject owner) => owner == null ? 0 : GameObjectUtility.GetMonoBehavioursWithMissingScriptCount(owner);

        static GameObject SourceOf(GameObject instance) => PrefabUtility.GetCorrespondingObjectFromSource(instance);

        Change RemoveMissingScripts(string target, bool overwrite)
        {
            // A script that has yet to be compiled is missing too.
            ProjectCode.Note();
            var edited = new EditedObject(target, overwrite, isRepaired: one => Chosen?.Has(one) ?? one == References.OwnerOf(Targets.Any(target)));
            var owner = edited.Owner;
            if (Missing(owner) == 0)
                throw new CommandException("not_found", $"'{owner.name}' has no missing script.");
            // If Unity kept this one, those that were removed before it could not be put back.
            if (Chosen != null && Missing(SourceOf(owner)) > 0 && !Chosen.Has(SourceOf(owner)))
                throw new CommandException("invalid_param", $"Its missing script comes from {AssetDatabase.GetAssetPath(SourceOf(owner))}. " +
                    "Remove those of the prefabs first, with in: \"prefabs\".");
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
                if (Missing(owner) == 0) return References.ToSubject(owner).With("removed", true);
                throw new CommandException("invalid_param", "Unity kept the missing script. If it comes from a prefab, remove it there.");
            });
            change.HasUndoStep = !edited.IsAsset;
            return change.Affecting(ChangeKind.modified, owner);
        }
    }
}
