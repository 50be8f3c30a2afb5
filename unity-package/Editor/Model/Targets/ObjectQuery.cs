using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The filters of find_objects, and of 'targets'.</summary>
    class ObjectQuery : CodeParams
    {
        public const string MissingScript = "(missing script)";

        public enum Scope { open, prefabs, project }

        [Param("Part of the name, in any case.")] public string name = null;
        [Param("A component type, its base type, or \"(missing script)\".")] public string component = null;
        [Param("Same as component.")] public string type = null;
        public string tag = null;
        [Param("A layer's name or index.")] public string layer = null;
        [Param("False leaves out inactive objects.")] public bool includeInactive = true;
        [Param("Only this GameObject and its descendants. With 'in', only this folder or file.")] public string root = null;
        [Param("The open scenes, all prefab assets, or all scenes and prefabs.")] public Scope @in = Scope.open;

        public bool HasFilter => new[] { name, component, type, tag, layer, root }.Any(one => !string.IsNullOrWhiteSpace(one));

        /// <summary>The component that a property most likely belongs to.</summary>
        public string Component => component ?? type;

        public bool HasName(Transform one) => name == null || one.name.IndexOf(name, StringComparison.OrdinalIgnoreCase) >= 0;

        /// <summary>Refuses a filter that names nothing, before any object is looked at.</summary>
        public Func<Transform, bool> Test()
        {
            var tests = new List<Func<Transform, bool>> { HasName };
            if (tag != null && TagsAndLayers.Tag(tag) is var wanted) tests.Add(one => one.CompareTag(wanted));
            if (layer != null && TagsAndLayers.Layer(layer) is var index) tests.Add(one => one.gameObject.layer == index);
            if (!includeInactive) tests.Add(IsActive);
            tests.AddRange(new[] { component, type }.Where(one => one != null).Select(HasComponent));
            return one => tests.TrueForAll(passes => passes(one));
        }

        static Func<Transform, bool> HasComponent(string name)
        {
            if (name.Equals(MissingScript, StringComparison.OrdinalIgnoreCase))
            {
                // A script that has yet to be compiled is missing too.
                ProjectCode.Note();
                return one => GameObjectUtility.GetMonoBehavioursWithMissingScriptCount(one.gameObject) > 0;
            }

            var types = ComponentTypes.All(name);
            return one => types.Exists(type => one.TryGetComponent(type, out _));
        }

        // activeInHierarchy is false for every object of a prefab asset.
        public static bool IsActive(Transform one)
        {
            if (!EditorUtility.IsPersistent(one)) return one.gameObject.activeInHierarchy;
            while (one != null && one.gameObject.activeSelf) one = one.parent;
            return one == null;
        }
    }
}
