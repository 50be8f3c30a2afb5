using UnityEditor;

namespace DSH.UnityBridge
{
    [Command("add_component", "Adds a component and those it requires, and sets its properties.", Changes.Objects,
        Example = "{\"target\":\"Crate\",\"type\":\"Rigidbody\",\"properties\":{\"m_Mass\":12}}")]
    sealed class AddComponent : Command<AddComponent.Params>
    {
        public sealed class Params
        {
            [Param("Id, path or name.", Required = true)] public string target = null;
            [Param("Such as Rigidbody, or a script's class.", Required = true)] public string type = null;
            [Param("Values by name, as for set_property.")] public JsonObject properties = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var (owner, type) = (Targets.GameObject(p.target), ComponentTypes.Find(p.type));
            ComponentRules.RehearseAdding(owner, type, p.properties);
            return new Change($"Add {type.Name} to {References.NameOf(owner)}", () =>
            {
                var added = Undo.AddComponent(owner, type);
                if (added == null) throw ComponentRules.NotAdded(owner, type);
                var reply = References.ToSubject(added);
                if (p.properties != null) PropertyWriter.Write(added, p.properties);
                task.Created(added);
                if (p.properties == null) return reply;
                var reader = new PropertyReader(task.MaxReplyBytes);
                return reply.With("properties", reader.Named(added, p.properties.Keys)).With("omitted", reader.Omitted);
            });
        }
    }
}
