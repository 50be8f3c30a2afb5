using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>A property that is reached through C#: a GameObject's own, a shader's, or a C# property.</summary>
    sealed class Accessor
    {
        public string Name { get; set; }
        public Type Type { get; set; }
        public Func<object> Get { get; set; }

        /// <summary>Null if it can only be read.</summary>
        public Action<object> Set { get; set; }

        /// <summary>Turns a bound value into the one to set, or refuses it.</summary>
        public Func<object, object> Checked { get; set; } = value => value;

        /// <summary>The C# property, where it is one.</summary>
        public PropertyInfo Declaration { get; set; }

        /// <summary>Only a word of the Inspector, which yields to another component's property of that name.</summary>
        public bool IsLabel { get; set; }

        /// <summary>Those that take the place of serialized fields.</summary>
        /// <param name="shader">The shader that a material is about to get.</param>
        public static List<Accessor> Own(Object target, Shader shader = null) =>
            target is GameObject gameObject ? OfGameObject(gameObject)
            : target is Material material ? MaterialProperties.Of(material, shader).ToList()
            : new List<Accessor>();

        public static Accessor Of<T>(string name, Func<T> get, Action<T> set, Func<T, T> check = null) => new Accessor
        {
            Name = name,
            Type = typeof(T),
            Get = () => get(),
            Set = value => set((T)value),
            Checked = value => check == null ? value : check((T)value),
        };

        /// <summary>A script's getter may need what only a running game has.</summary>
        public bool TryGet(out object value)
        {
            try
            {
                value = Get();
                return true;
            }
            catch (CommandException)
            {
                value = null;
                return false;
            }
        }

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
    }
}
