using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>What a new object of the same kind would hold. Only Unity knows, so one is made and thrown away.</summary>
    sealed class DefaultValues
    {
        const int MostValueBytes = 4000;

        static readonly string[] MessagesOfAssets = { "Awake", "OnEnable", "OnDisable", "OnDestroy", "Reset", "OnValidate" };

        readonly Dictionary<object, Dictionary<string, string>> byKind = new Dictionary<object, Dictionary<string, string>>();

        /// <summary>False where it cannot be known without running the project's code.</summary>
        public bool Holds(Object target, string path, object value)
        {
            var kind = target is Material material && material.shader != null ? material.shader : (object)target.GetType();
            if (!byKind.TryGetValue(kind, out var defaults))
            {
                byKind[kind] = defaults = Of(target);
                if (defaults == null) Effects.Current.Tell($"The defaults of {target.GetType().Name} are not known, so all its values are shown.");
            }

            return defaults != null && !ValueReader.IsCut(value) && defaults.TryGetValue(path, out var json) && json == JsonWriter.Write(value);
        }

        static Dictionary<string, string> Of(Object target)
        {
            var type = target.GetType();
            if (target is Component component) return ComponentRules.WithFresh(component, Read);
            var fresh = target is Material material && material.shader != null ? new Material(material.shader)
                : target is ScriptableObject && !ComponentTypes.IsUnitys(type) && !ComponentRules.Handles(type, MessagesOfAssets)
                    ? (Object)ScriptableObject.CreateInstance(type)
                : null;
            try
            {
                return fresh == null ? null : Read(fresh);
            }
            finally
            {
                if (fresh != null) Object.DestroyImmediate(fresh);
            }
        }

        static Dictionary<string, string> Read(Object fresh)
        {
            using var properties = new PropertySet(fresh);
            // A material's shader is no default.
            return properties.Shown().Where(one => !(fresh is Material && one.Path == "shader")).GroupBy(one => one.Path)
                .ToDictionary(same => same.Key, same => JsonWriter.Write(same.First().Read(MostValueBytes)));
        }
    }
}
