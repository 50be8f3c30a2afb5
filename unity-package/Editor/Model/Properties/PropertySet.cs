using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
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
        public IEnumerable<Property> Shown() => Used().own.Select(accessor => new Property { Accessor = accessor })
            .Concat(SerializedTree.Shown(Serialized)
                .Where(field => !(target is GameObject) &&
                    !(target is Material && (field.name == "m_Shader" || field.name == "m_SavedProperties")))
                .Select(Truthful).Where(property => property != null));

        public Property Get(string path, bool mayAppend = false) => Used().Find(path, mayAppend) ??
            throw (SerializedTree.Structural.Contains(PropertyPaths.Steps(path).FirstOrDefault())
                ? new CommandException("invalid_param", $"'{path}' is Unity's own record. Use set_transform to " +
                    "reparent, add_component for another script, and move an asset to rename it.")
                : PropertyPaths.Unknown(target.GetType().Name, path, Shown().Select(one => one.Path).ToArray()));

        public Property Find(string path, bool mayAppend = false)
        {
            var steps = PropertyPaths.Steps(path);
            if (steps.Length == 0) return null;
            var name = steps[0];
            if ((Own(name) ?? DerivedFields.InPlaceOf(target, name)) is Accessor inPlace)
                return Through(inPlace, steps);

            var member = Serialized.FindProperty(name) == null ? CSharpProperties.Named(target, name) : null;
            if (Field(path, mayAppend, mayFail: member != null && steps.Length == 1) is SerializedProperty field)
            {
                var isReached = member != null && (steps.Length == 1 ||
                    steps.Length == 2 && TupleShape.Fits(member.Type) && member.Type != typeof(Quaternion));
                var property = isReached && CSharpProperties.Outranks(member, field)
                    ? Through(member, steps)
                    : new Property();
                property.Serialized = field;
                return property;
            }
            // Transform.right is a direction, and the Inspector's Right a margin.
            var label = member?.Name == name ? null : DerivedFields.Labelled(target, name);
            return Through(label ?? member ?? CSharpProperties.Renamed(target, name) ??
                Declared(MaterialProperties.Labelled(shader, name)), steps);
        }

        // Find alone is no use of a script's code: it is also how a property is looked for on each component.
        PropertySet Used()
        {
            ProjectCode.Note(target.GetType());
            return this;
        }

        static Property Through(Accessor accessor, string[] steps) => accessor == null || steps.Length > 2
            ? null
            : new Property
            {
                Accessor = accessor,
                Member = steps.Length == 1 ? null
                    : TupleShape.Fits(accessor.Type) ? PropertyNames.Key(steps[1]) : steps[1],
            };

        Accessor Own(string name)
        {
            // Material.color is the shader's main colour, which need not be _Color.
            if (target is Material && name == "color") return CSharpProperties.Named(target, name);
            return Declared(MaterialProperties.Named(shader, name)) ??
                PropertyNames.Match(name, own, one => one.Name).FirstOrDefault();
        }

        Accessor Declared(string name) => own.Find(one => one.Name == name);

        SerializedProperty Field(string path, bool mayAppend, bool mayFail)
        {
            try
            {
                return PropertyPaths.Find(Serialized, path, mayAppend);
            }
            catch (CommandException) when (mayFail)
            {
                return null;
            }
        }

        // A derived field is shown with its true value, or not at all where other fields hold that.
        Property Truthful(SerializedProperty field) =>
            !(DerivedFields.InPlaceOf(target, field.name) is Accessor live) ? new Property { Serialized = field }
            : live.Name == field.name ? new Property { Accessor = live }
            : null;
    }
}
