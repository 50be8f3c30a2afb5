using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The properties of a new GameObject, each for the component that has it.</summary>
    sealed class InitialValues
    {
        readonly Dictionary<Object, JsonObject> byOwner = new Dictionary<Object, JsonObject>();

        public InitialValues(GameObject target, JsonObject properties)
        {
            foreach (var value in properties)
            {
                var owner = PropertyOwners.Find(target, value.Key);
                if (!byOwner.ContainsKey(owner)) byOwner[owner] = new JsonObject();
                byOwner[owner][value.Key] = value.Value;
            }
        }

        public InitialValues Check()
        {
            foreach (var own in byOwner) PropertyWriter.Check(own.Key, own.Value);
            return this;
        }

        /// <returns>The values as Unity now holds them.</returns>
        public JsonObject Write(TaskContext task)
        {
            foreach (var own in byOwner) PropertyWriter.Write(own.Key, own.Value);
            var (reader, read) = (new PropertyReader(task.MaxReplyBytes), new JsonObject());
            foreach (var value in byOwner.SelectMany(own => reader.Named(own.Key, own.Value.Keys)))
                read[value.Key] = value.Value;
            return read;
        }
    }
}
