using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>An object's public C# properties, which is how a game sees it.</summary>
    static class CSharpProperties
    {
        // Their getters make a copy of a shared asset, and leave it in the scene.
        static readonly HashSet<string> Cloning = new HashSet<string>
        {
            "material", "materials", "mesh", "fontMaterial", "fontMaterials", "materialForRendering",
        };

        static readonly Dictionary<Type, ILookup<string, PropertyInfo>> ByType =
            new Dictionary<Type, ILookup<string, PropertyInfo>>();

        /// <summary>The one with this name, in any letter case and spacing, or null.</summary>
        public static Accessor Named(Object target, string name)
        {
            // The Inspector's labels mean local values, and the C# names world values.
            if (target is Transform && (name == "Position" || name == "Rotation")) name = "local" + name;
            var alike = Of(target.GetType())[PropertyNames.Key(name)];
            var found = alike.FirstOrDefault(member => member.Name == name) ?? alike.FirstOrDefault();
            return found == null ? null : Through(target, found);
        }

        /// <summary>One that can be set and has another of the name's spellings, or null.</summary>
        public static Accessor Renamed(Object target, string name) => PropertyNames.Keys(name)
            .SelectMany(key => Of(target.GetType())[key]).Where(IsSettable)
            .Select(member => Through(target, member)).FirstOrDefault();

        /// <summary>Whether to go through the C# property where a serialized field has a like name.</summary>
        public static bool Outranks(Accessor accessor, SerializedProperty field)
        {
            var (member, target) = (accessor.Declaration, field.serializedObject.targetObject);
            if (!(target is Component || target is ScriptableObject) || IsObsolete(member)) return false;
            // PolygonCollider2D.points is one of the paths in the record m_Points.
            if (member.PropertyType == typeof(Vector2[])) return !field.isArray;
            // A field of these kinds takes more forms of a value.
            if (!IsSimple(member.PropertyType) || member.PropertyType == typeof(Color32) ||
                field.propertyType is SerializedPropertyType.Generic or SerializedPropertyType.ManagedReference)
                return false;
            // An automatic property either is that field, or is never saved.
            return !member.GetMethod.IsDefined(typeof(CompilerGeneratedAttribute), false) ||
                !field.name.StartsWith("<", StringComparison.Ordinal) && !IsSaved(target);
        }

        /// <summary>False for an object of a running game, whose values end with Play mode.</summary>
        public static bool IsSaved(Object target) => !Application.isPlaying || EditorUtility.IsPersistent(target);

        static ILookup<string, PropertyInfo> Of(Type type) => ByType.TryGetValue(type, out var known)
            ? known
            : ByType[type] = type.GetProperties(BindingFlags.Public | BindingFlags.Instance)
                .Where(member => member.GetGetMethod() != null && member.GetIndexParameters().Length == 0 &&
                    !member.DeclaringType.IsAssignableFrom(typeof(Component)) &&
                    !(Cloning.Contains(member.Name) && !IsPlain(member.PropertyType)) &&
                    (!IsObsolete(member) || IsSettable(member)))
                .OrderBy(IsObsolete).ToLookup(member => PropertyNames.Key(member.Name));

        static Accessor Through(Object target, PropertyInfo member) => new Accessor
        {
            Name = member.Name,
            Type = member.PropertyType,
            Declaration = member,
            Get = () => Called(member, () => member.GetValue(target)),
            Set = !IsSettable(member)
                ? null
                : new Action<object>(value => Called(member, () => member.SetMethod.Invoke(target, new[] { value }))),
        };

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

        // Undo cannot follow Transform.parent.
        static bool IsSettable(PropertyInfo member) => member.GetSetMethod() != null && IsSimple(member.PropertyType) &&
            !(member.DeclaringType == typeof(Transform) && member.PropertyType == typeof(Transform));

        static bool IsObsolete(PropertyInfo member) => member.IsDefined(typeof(ObsoleteAttribute), false);

        static bool IsSimple(Type type) => IsPlain(type) || typeof(Object).IsAssignableFrom(type);

        static bool IsPlain(Type type) => type == typeof(bool) || type == typeof(string) || type == typeof(string[]) ||
            type == typeof(Vector2[]) || type == typeof(LayerMask) || NumberShape.Fits(type) || TupleShape.Fits(type);
    }
}
