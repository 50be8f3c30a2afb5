using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.Serialization;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Marks the constructor that leaves an object unregistered, where the public ones register it.</summary>
    struct Blank { }

    static class Factory
    {
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        static readonly Dictionary<Type, ConstructorInfo> Constructors = new();
        static readonly object[] BlankArgument = { new Blank() };

        /// <summary>Lets a script's base constructor tell the engine from a `new` in user code.</summary>
        public static Type Constructing { get; private set; }

        public static bool IsScript(Type type) =>
            typeof(MonoBehaviour).IsAssignableFrom(type) || typeof(ScriptableObject).IsAssignableFrom(type);

        /// <summary>A new, registered object with default values.</summary>
        public static Object Create(Type type)
        {
            var created = Registry.Add(Construct(type));
            if (!IsScript(type)) return created;
            // The Editor serializes a new script at once, which fills its null strings, lists and classes.
            var data = Codec.Read(created);
            data["m_Script"] = new Ref(Project.Current.ScriptOf(type));
            Codec.Write(created, data);
            return created;
        }

        public static Object Construct(Type type)
        {
            if (!Constructors.TryGetValue(type, out var constructor))
                Constructors[type] = constructor =
                    type.GetConstructor(Any, null, new[] { typeof(Blank) }, null) is { } blank &&
                    blank.GetParameters()[0].ParameterType == typeof(Blank)
                        ? blank
                        : type.GetConstructor(Any, null, Type.EmptyTypes, null);
            var target = (Object)FormatterServices.GetUninitializedObject(type);
            var outer = Constructing;
            Constructing = type;
            Messages.Call(constructor, target, constructor?.GetParameters().Length == 1 ? BlankArgument : null);
            Constructing = outer;
            return target;
        }
    }
}
