using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>A JSON object. Its values are null, bool, string, numbers, lists and other JSON objects.</summary>
    public sealed class JsonObject : Dictionary<string, object>
    {
        public JsonObject() : base(StringComparer.Ordinal) { }

        public object Get(string key) => TryGetValue(key, out var value) ? value : null;

        public string Text(string key) => Get(key) as string;

        /// <summary>Sets a member unless its value is null, which keeps replies small.</summary>
        public JsonObject With(string key, object value)
        {
            if (value != null) this[key] = value;
            return this;
        }
    }
}
