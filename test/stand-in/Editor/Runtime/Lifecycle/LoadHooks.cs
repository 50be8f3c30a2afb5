using System;

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Class)]
    public class InitializeOnLoadAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    public class InitializeOnLoadMethodAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    public class InitializeOnEnterPlayModeAttribute : Attribute { }

    public abstract class CallbackOrderAttribute : Attribute
    {
        protected int m_CallbackOrder;

        internal int Order => m_CallbackOrder;
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload;
        public static event AssemblyReloadCallback afterAssemblyReload;

        internal static void RaiseBefore() => StandIn.Callbacks.Raise(() => beforeAssemblyReload?.Invoke());
        internal static void RaiseAfter() => StandIn.Callbacks.Raise(() => afterAssemblyReload?.Invoke());
    }
}

namespace UnityEditor.Callbacks
{
    public sealed class DidReloadScripts : CallbackOrderAttribute
    {
        public DidReloadScripts() : this(1) { }
        public DidReloadScripts(int callbackOrder) => m_CallbackOrder = callbackOrder;
    }
}
