using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Class ids of YAML documents, and the types that model them.</summary>
    static class NativeClasses
    {
        public const int GameObject = 1, Transform = 4, Material = 21, Script = 114, RectTransform = 224;
        public const int PrefabInstance = 1001, SceneRoots = 1660057539;

        static readonly Dictionary<int, Type> Types = typeof(Object).Assembly.GetTypes()
            .Concat(typeof(NativeClasses).Assembly.GetTypes().Where(type => type.Namespace == "UnityEditor.Animations"))
            .Where(type => type.IsDefined(typeof(NativeAttribute), false) && !Factory.IsScript(type))
            .ToDictionary(IdOf);

        public static int IdOf(Type type) => type.GetCustomAttribute<NativeAttribute>().ClassId;

        public static DocumentClass Of(Object target)
        {
            if (target.Payload is DocumentClass unmodelled) return unmodelled;
            var id = ((NativeAttribute)Shape.OfRecord(target.GetType()).BuiltIn).ClassId;
            return new() { Id = id, Name = id == Script ? nameof(MonoBehaviour) : target.GetType().Name };
        }

        /// <summary>A script starts as missing; restoring its image finds the class.</summary>
        public static Type TypeOf(int classId, bool isComponent) =>
            classId == Script ? isComponent ? typeof(MissingBehaviour) : typeof(MissingScriptableObject)
            : Types.GetValueOrDefault(classId) ??
                (isComponent ? typeof(UnmodelledComponent) : typeof(UnmodelledObject));
    }
}
