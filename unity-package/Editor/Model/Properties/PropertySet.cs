using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>One property of an object: a serialized one, or else an accessor or one member of its value.</summary>
    sealed class Property
    {
        public SerializedProperty Serialized;
        public Accessor Accessor;
        public string Member;

        public string Path => Serialized != null ? SerializedTree.ShortPath(Serialized)
            : Member == null ? Accessor.Name
            : $"{Accessor.Name}.{Member}";

        public object Read(int maxBytes)
        {
            if (Serialized != null) return ValueReader.Read(Serialized, maxBytes);
            var json = PlainValues.ToJson(Accessor.Get());
            if (Member == null) return json;
            return json is JsonObject members && members.TryGetValue(Member, out var part)
                ? part
                : throw PropertyPaths.Unknown($"'{Accessor.Name}'", Member, new string[0]);
        }
    }

    /// <summary>The properties of one object as they are now, under any of their names.</summary>
    sealed class PropertySet : IDisposable
    {
        public readonly SerializedObject Serialized;

        readonly Object target;
        readonly Shader shader;
        readonly List<Accessor> own;

        /// <param name="newShader">The shader that a material is about to get.</param>
        public PropertySet(Object target, Shader newShader = null)
        {
            this.target = target;
            shader = newShader == null && target is Material material ? material.shader : newShader;
            own = Accessor.Own(target, shader);
            Serialized = new SerializedObject(target);
        }

        public void Dispose() => Serialized.Dispose();

        /// <summary>Those that the Inspector shows.</summary>
        public IEnumerable<Property> Shown() => own.Select(accessor => new Property { Accessor = accessor })
            .Concat(SerializedTree.Shown(Serialized)
                .Where(field => !(target is GameObject) &&
                    !(target is Material && (field.name == "m_Shader" || field.name == "m_SavedProperties")))
                .Select(field => new Property { Serialized = field }));

        public Property Get(string path, bool mayAppend = false) => Find(path, mayAppend) ??
            throw (SerializedTree.Structural.Contains(PropertyPaths.Steps(path).FirstOrDefault())
                ? new CommandException("invalid_param", $"'{path}' is Unity's own record. Use set_transform to " +
                    "reparent, add_component for another script, and move an asset to rename it.")
                : PropertyPaths.Unknown(target.GetType().Name, path, Shown().Select(one => one.Path).ToArray()));

        public Property Find(string path, bool mayAppend = false)
        {
            var steps = PropertyPaths.Steps(path);
            if (steps.Length == 0) return null;
            var name = steps[0];
            // Material.color is the shader's main colour, which need not be _Color.
            var accessor = target is Material && name == "color"
                ? Accessor.Computed(target, name)
                : PropertyNames.Match(name, own, one => one.Name).FirstOrDefault();
            if (accessor == null && PropertyPaths.Find(Serialized, path, mayAppend) is SerializedProperty field)
                return new Property { Serialized = field };
            accessor ??= Accessor.Computed(target, name);
            if (accessor == null && Accessor.Labelled(shader, name) is string declared)
                accessor = own.Find(one => one.Name == declared);
            return accessor == null || steps.Length > 2
                ? null
                : new Property { Accessor = accessor, Member = steps.ElementAtOrDefault(1) };
        }
    }
}
