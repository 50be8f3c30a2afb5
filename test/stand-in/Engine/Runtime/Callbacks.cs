using System;
using System.Reflection;
using UnityEngine;

namespace StandIn
{
    /// <summary>Calls into scripts as Unity does: a throw is logged, and skips the remaining handlers.</summary>
    static class Callbacks
    {
        public static void Raise(Action handlers)
        {
            try
            {
                handlers?.Invoke();
            }
            catch (Exception error)
            {
                Debug.LogException(error);
            }
        }

        public static void Raise<T>(Action<T> handlers, T argument) => Raise(() => handlers?.Invoke(argument));

        /// <summary>Calls a static method, and says whether it returned.</summary>
        public static bool TryCall(MethodInfo method, object[] arguments, out object result)
        {
            result = null;
            try
            {
                result = method.Invoke(null, arguments);
                return true;
            }
            catch (Exception error)
            {
                Debug.LogException(error is TargetInvocationException ? error.InnerException : error);
                return false;
            }
        }
    }
}
