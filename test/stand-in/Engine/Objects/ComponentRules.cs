using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace StandIn
{
    /// <summary>Which components may share a GameObject, and which need each other.</summary>
    static class ComponentRules
    {
        static readonly Dictionary<Type, (Type[] Required, Type Sole)> Known = new();

        public static Type[] RequiredBy(Type type) => RulesOf(type).Required;

        public static string WhyNotAdd(GameObject owner, Type type)
        {
            if (type.IsAbstract || type.ContainsGenericParameters)
                return $"Can't add script behaviour '{type.Name}'. The script class can't be abstract!";
            if (type == typeof(MonoBehaviour) || !Factory.IsScript(type) && Shape.OfRecord(type).BuiltIn == null)
                return $"Cannot add component of type '{type.Name}' because it is abstract. " +
                    $"Add component of type that is derived from '{type.Name}' instead.";
            return WhyNotBeside(owner, type) ?? RequiredBy(type)
                .Where(required => !owner.components.Exists(required.IsInstanceOfType))
                .Select(required => WhyNotAdd(owner, required)).FirstOrDefault(reason => reason != null);
        }

        static string WhyNotBeside(GameObject owner, Type type)
        {
            var sole = RulesOf(type).Sole;
            foreach (var other in owner.components)
            {
                var isTaken = sole?.IsInstanceOfType(other) == true;
                if (isTaken && type == typeof(RectTransform) && other is not RectTransform) continue;
                if (isTaken && type.IsInstanceOfType(other))
                    return $"Can't add component '{type.Name}' to {owner.name} because such a component is already " +
                        "added to the game object!";
                if (isTaken || Is3D(type) && Is2D(other.GetType()) || Is2D(type) && Is3D(other.GetType()) ||
                    IsSpriteAndMesh(type, other.GetType()) || IsSpriteAndMesh(other.GetType(), type))
                    return $"Can't add component '{type.Name}' to {owner.name} because it conflicts with the " +
                        $"existing '{other.GetType().Name}' derived component!";
            }
            return null;
        }

        public static string WhyNotRemove(Component component)
        {
            if (component is Transform)
                return $"Can't destroy Transform component of '{component.name}'. If you want to destroy the game " +
                    "object, please call 'Destroy' on the game object instead. Destroying the transform component " +
                    "is not allowed.";
            var others = component.owner.components.Where(other => other != component).ToList();
            var dependent = others.Find(other => RequiredBy(other.GetType())
                .Any(required => required.IsInstanceOfType(component) && !others.Exists(required.IsInstanceOfType)));
            return dependent ? $"Can't remove {Title(component)} because {Title(dependent)} depends on it" : null;
        }

        static string Title(Component component) =>
            component.GetType().Name + (component is MonoBehaviour ? " (Script)" : "");

        static bool Is3D(Type type) => type == typeof(Rigidbody) || type.IsSubclassOf(typeof(Collider));
        static bool Is2D(Type type) => type == typeof(Rigidbody2D) || type.IsSubclassOf(typeof(Collider2D));
        static bool IsSpriteAndMesh(Type a, Type b) => a == typeof(SpriteRenderer) && b == typeof(MeshFilter);

        static (Type[] Required, Type Sole) RulesOf(Type type)
        {
            if (Known.TryGetValue(type, out var rules)) return rules;
            Type sole = null;
            for (var level = type; level != null; level = level.BaseType)
                if (level.IsDefined(typeof(DisallowMultipleComponent), false)) sole = level;
            if (type == typeof(MeshRenderer) || type == typeof(SpriteRenderer)) sole = typeof(IDrawsItsObject);
            var required = type.GetCustomAttributes<RequireComponent>(true)
                .SelectMany(rule => new[] { rule.m_Type0, rule.m_Type1, rule.m_Type2 })
                .Where(other => other != null && !other.IsAssignableFrom(type));
            return Known[type] = (required.ToArray(), sole);
        }
    }

    /// <summary>Renderers of which a GameObject can have only one.</summary>
    interface IDrawsItsObject { }
}
