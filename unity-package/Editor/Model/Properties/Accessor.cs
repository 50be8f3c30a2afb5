using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// A property that is reached through C#: a GameObject's own, a shader's, or one that is computed from the
    /// serialized fields, such as Transform.eulerAngles.
    /// </summary>
    sealed class Accessor
    {
        public string Name { get; private set; }
        public Type Type { get; private set; }
        public Func<object> Get { get; private set; }
        public Action<object> Set { get; private set; }

        /// <summary>Turns a bound value into the one to set, or refuses it.</summary>
        public Func<object, object> Checked { get; private set; } = value => value;

        /// <summary>Those that take the place of serialized fields.</summary>
        /// <param name="shader">The shader that a material is about to get.</param>
        public static List<Accessor> Own(Object target, Shader shader = null) =>
            target is GameObject gameObject ? OfGameObject(gameObject)
            : target is Material material ? OfMaterial(material, shader != null ? shader : material.shader).ToList()
            : new List<Accessor>();

        /// <summary>A public C# property. None that returns an object is read: Renderer.material clones.</summary>
        public static Accessor Computed(Object target, string name)
        {
            // The Inspector's labels mean local values, and the C# names world values.
            if (target is Transform && (name == "Position" || name == "Rotation")) name = "local" + name;
            var members = target.GetType().GetProperties(BindingFlags.Public | BindingFlags.Instance).Where(member =>
                member.GetSetMethod() != null && member.GetGetMethod() != null &&
                member.GetIndexParameters().Length == 0 && !member.DeclaringType.IsAssignableFrom(typeof(Component)) &&
                (IsPlain(member.PropertyType) || target is Material && member.PropertyType == typeof(Texture)));
            var found = PropertyNames.Match(name, members, member => member.Name).FirstOrDefault();
            return found == null ? null : new Accessor
            {
                Name = found.Name,
                Type = found.PropertyType,
                Get = () => Called(found, () => found.GetValue(target)),
                Set = value => Called(found, () => found.GetSetMethod().Invoke(target, new[] { value })),
            };
        }

        static object Called(PropertyInfo member, Func<object> call)
        {
            try
            {
                return call();
            }
            catch (TargetInvocationException error)
            {
                throw new CommandException("invalid_param", $"'{member.Name}' threw: {error.InnerException?.Message}");
            }
        }

        static bool IsPlain(Type type) => type == typeof(bool) || type == typeof(string) || type == typeof(string[]) ||
            type == typeof(LayerMask) || NumberShape.Fits(type) || TupleShape.Fits(type);

        static Accessor Of<T>(string name, Func<T> get, Action<T> set, Func<T, T> check = null) => new Accessor
        {
            Name = name,
            Type = typeof(T),
            Get = () => get(),
            Set = value => set((T)value),
            Checked = value => check == null ? value : check((T)value),
        };

        static List<Accessor> OfGameObject(GameObject target) => new List<Accessor>
        {
            Of("name", () => target.name, name => target.name = name, name => Renamable(target, name)),
            Of("active", () => target.activeSelf, target.SetActive),
            Of("tag", () => target.tag, tag => target.tag = tag, TagsAndLayers.Tag),
            Of("layer", () => TagsAndLayers.NameOf(target.layer), layer => target.layer = TagsAndLayers.Layer(layer),
                layer => TagsAndLayers.NameOf(TagsAndLayers.Layer(layer))),
        };

        // Saving a prefab whose root was renamed opens a dialog.
        static string Renamable(GameObject target, string name) =>
            name != target.name && SceneObjects.IsPrefabRoot(target)
                ? throw new CommandException("invalid_param", "A prefab's root is named by its file. Move the asset.")
                : name;

        static IEnumerable<Accessor> OfMaterial(Material target, Shader shader)
        {
            yield return Of("shader", () => target.shader, value => target.shader = value,
                value => value != null ? value : throw Shape.Mismatch(null, "shader", "a shader"));
            var count = shader == null ? 0 : shader.GetPropertyCount();
            for (var index = 0; index < count; index++)
            {
                var name = shader.GetPropertyName(index);
                // A property of a shader that the material does not have yet cannot be read.
                Accessor Declared<T>(Func<string, T> get, Action<string, T> set) =>
                    Of(name, () => target.HasProperty(name) ? get(name) : default, value => set(name, value));
                yield return shader.GetPropertyType(index) switch
                {
                    ShaderPropertyType.Color => Declared<Color>(target.GetColor, target.SetColor),
                    ShaderPropertyType.Vector => Declared<Vector4>(target.GetVector, target.SetVector),
                    ShaderPropertyType.Texture => Declared<Texture>(target.GetTexture, target.SetTexture),
                    ShaderPropertyType.Int => Declared<int>(target.GetInteger, target.SetInteger),
                    _ => Declared<float>(target.GetFloat, target.SetFloat),
                };
            }
        }

        /// <summary>The name of the shader property that the Inspector labels so, or null.</summary>
        public static string Labelled(Shader shader, string label) => shader == null ? null : PropertyNames
            .Match(label, Enumerable.Range(0, shader.GetPropertyCount()), shader.GetPropertyDescription)
            .Select(shader.GetPropertyName).FirstOrDefault();
    }
}
