using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("add_component", "Adds a component and those it requires, and sets its properties.", Changes.Objects | Changes.Files,
        UsesCode = CodeUse.WhenMet, Example = "{\"target\":\"Crate\",\"type\":\"Rigidbody\",\"properties\":{\"m_Mass\":12}}")]
    sealed class AddComponent : EditOfTargets<AddComponent.Params>
    {
        public sealed class Params : TargetParams
        {
            [Param("Such as Rigidbody, or a script's class.", Required = true)] public string type = null;
            [Param("Values by name, as for set_property.")] public JsonObject properties = null;
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        System.Type componentType;

        protected override bool Creates => true;

        protected override IEnumerable<Object> Arrange(Params p) => Chosen.WithoutHeirs();

        protected override Change Plan(Params p, string target, TaskContext task)
        {
            var edited = new EditedObject(target, p.overwrite);
            var (owner, type) = (edited.Owner, componentType ??= ComponentTypes.Find(p.type));
            ComponentRules.RehearseAdding(owner, type, p.properties);
            return edited.Change($"Add {type.Name} to {References.NameOf(owner)}", () =>
            {
                var added = Undo.AddComponent(owner, type);
                if (added == null) throw ComponentRules.NotAdded(owner, type);
                var reply = References.ToSubject(added);
                if (p.properties != null) PropertyWriter.Write(added, p.properties);
                task.Created(added);
                if (p.properties == null || !IsReplyShown) return reply;
                var reader = new PropertyReader(task.MaxReplyBytes);
                return reply.With("properties", reader.Named(added, p.properties.Keys)).With("omitted", reader.Omitted);
            });
        }
    }
}
