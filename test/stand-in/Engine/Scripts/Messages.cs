using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Calls a script's method by name, whatever its access. What it throws is logged.</summary>
    static class Messages
    {
        const BindingFlags Declared =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<(Type, string), MethodInfo> Methods = new();

        /// <summary>Says whether the script has the method.</summary>
        public static bool Send(Object script, string name, object argument = null)
        {
            if (Find(script.GetType(), name) is not { } method) return false;
            Call(method, script, method.GetParameters().Length == 1 ? new[] { argument } : null);
            return true;
        }

        public static object Ask(Object script, string name) => Call(Find(script.GetType(), name), script, null);

        public static object Call(MethodBase method, Object target, object[] arguments)
        {
            if (method == null) return null;
            Sampler.Begin(null, method);
            try
            {
                return method.Invoke(target, arguments);
            }
            catch (TargetInvocationException error)
            {
                Debug.LogException(error.InnerException, target);
                return null;
            }
            finally
            {
                Sampler.End();
            }
        }

        static MethodInfo Find(Type type, string name)
        {
            if (type.Assembly == typeof(Object).Assembly && type != typeof(UnityEngine.UIElements.UIDocument)) return null;
            if (Methods.TryGetValue((type, name), out var found)) return found;
            found = Array.Find(type.GetMethods(Declared), m => m.Name == name && m.GetParameters().Length <= 1);
            return Methods[(type, name)] = found ?? Find(type.BaseType, name);
        }
    }
}
