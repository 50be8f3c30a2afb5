using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine.Events;
using Mode = UnityEngine.Events.PersistentListenerMode;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>A method that a saved listener can call, and the mode in which Unity finds it.</summary>
    sealed class Callee
    {
        const string Setter = "set_";

        const BindingFlags Own = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public |
            BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Mode[] PlainModes =
            { Mode.EventDefined, Mode.Void, Mode.Int, Mode.Float, Mode.String, Mode.Bool };

        public Object Target { get; private set; }
        public MethodInfo Method { get; private set; }
        public Mode Mode { get; private set; }

        /// <summary>The type of the argument in Object mode.</summary>
        public Type ObjectType { get; private set; }

        /// <summary>A setter goes by the name of its property.</summary>
        public static string Spoken(string method) =>
            method.StartsWith(Setter, StringComparison.Ordinal) ? method.Substring(Setter.Length) : method;

        /// <summary>The public ones, and a script's private ones, which Unity calls too.</summary>
        public static IEnumerable<MethodInfo> MethodsOf(Object target)
        {
            for (var level = target.GetType(); level != typeof(object); level = level.BaseType)
                foreach (var method in level.GetMethods(Own))
                    if (method.IsPublic || level.Namespace?.Split('.')[0] != nameof(UnityEngine)) yield return method;
        }

        /// <summary>Every way in which a listener can call a method or its overloads.</summary>
        public static IEnumerable<Callee> All(Object target, List<MethodInfo> overloads, Type[] passed)
        {
            var objectTypes = overloads.SelectMany(method => method.GetParameters().Take(1))
                .Select(first => first.ParameterType == typeof(object) ? typeof(Object) : first.ParameterType)
                .Where(typeof(Object).IsAssignableFrom).Distinct();
            var forms = PlainModes.Skip(passed.Length == 0 ? 1 : 0).Select(mode => (mode, type: (Type)null))
                .Concat(objectTypes.Select(type => (mode: Mode.Object, type)));
            return overloads.Select(method => method.Name).Distinct()
                .SelectMany(name => forms.Select(
                    form => Find(target, target.GetType(), name, form.mode, form.type, passed)))
                .Where(callee => callee != null);
        }

        /// <summary>Null where Unity would find nothing, or would throw when it makes a delegate of it.</summary>
        public static Callee Find(Object target, Type owner, string name, Mode mode, Type objectType, Type[] passed)
        {
            var given = mode switch
            {
                Mode.EventDefined => passed,
                Mode.Void => Type.EmptyTypes,
                Mode.Object => new[] { objectType },
                Mode.Int => new[] { typeof(int) },
                Mode.Float => new[] { typeof(float) },
                Mode.String => new[] { typeof(string) },
                Mode.Bool => new[] { typeof(bool) },
                _ => null,
            };
            var method = owner == null || given == null ? null : UnitysChoice(owner, name, given);
            var binds = method != null && method.ReturnType == typeof(void) && !method.ContainsGenericParameters &&
                (method.IsStatic || target != null) && method.GetParameters().Length == given.Length &&
                method.GetParameters().All(parameter => Takes(parameter.ParameterType, given[parameter.Position]));
            return binds ? new Callee { Target = target, Method = method, Mode = mode, ObjectType = objectType } : null;
        }

        static MethodInfo UnitysChoice(Type owner, string name, Type[] given)
        {
            try
            {
                return UnityEventBase.GetValidMethodInfo(owner, name, given);
            }
            catch (AmbiguousMatchException)
            {
                return null;
            }
        }

        static bool Takes(Type parameter, Type given) =>
            parameter == given || !given.IsValueType && parameter.IsAssignableFrom(given);
    }
}
