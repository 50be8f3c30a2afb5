using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace UnityEngine.Events
{
    public enum PersistentListenerMode { EventDefined, Void, Object, Int, Float, String, Bool }

    public enum UnityEventCallState { Off, EditorAndRuntime, RuntimeOnly }

    [Serializable]
    class PersistentCallGroup
    {
        [SerializeField] internal List<PersistentCall> m_Calls = new();
    }

    [Serializable]
    class ArgumentCache : ISerializationCallbackReceiver
    {
        [SerializeField] internal Object m_ObjectArgument;
        [SerializeField] internal string m_ObjectArgumentAssemblyTypeName;
        [SerializeField] internal int m_IntArgument;
        [SerializeField] internal float m_FloatArgument;
        [SerializeField] internal string m_StringArgument;
        [SerializeField] internal bool m_BoolArgument;

        public void OnBeforeSerialize() => OnAfterDeserialize();

        public void OnAfterDeserialize() =>
            m_ObjectArgumentAssemblyTypeName = PersistentCall.Shortened(m_ObjectArgumentAssemblyTypeName);

        internal (Type Type, object Value) For(PersistentListenerMode mode)
        {
            if (mode == PersistentListenerMode.Int) return (typeof(int), m_IntArgument);
            if (mode == PersistentListenerMode.Float) return (typeof(float), m_FloatArgument);
            if (mode == PersistentListenerMode.String) return (typeof(string), m_StringArgument);
            if (mode == PersistentListenerMode.Bool) return (typeof(bool), m_BoolArgument);
            var type = PersistentCall.Named(m_ObjectArgumentAssemblyTypeName) ?? typeof(Object);
            return (type, type.IsInstanceOfType(m_ObjectArgument) ? m_ObjectArgument : null);
        }
    }

    [Serializable]
    class PersistentCall : ISerializationCallbackReceiver
    {
        [SerializeField] internal Object m_Target;
        [SerializeField] internal string m_TargetAssemblyTypeName;
        [SerializeField] internal string m_MethodName;
        [SerializeField] internal PersistentListenerMode m_Mode;
        [SerializeField] internal ArgumentCache m_Arguments = new();
        [SerializeField] internal UnityEventCallState m_CallState = UnityEventCallState.RuntimeOnly;

        bool IsOn => m_CallState == UnityEventCallState.EditorAndRuntime ||
            m_CallState == UnityEventCallState.RuntimeOnly && Application.isPlaying;

        public void OnBeforeSerialize() => OnAfterDeserialize();
        public void OnAfterDeserialize() => m_TargetAssemblyTypeName = Shortened(m_TargetAssemblyTypeName);

        internal static Type Named(string name) => string.IsNullOrEmpty(name) ? null : Type.GetType(name, false);

        internal static string Shortened(string name) => name == null ? null : Regex.Replace(
            Regex.Replace(name, ", (Version|Culture|PublicKeyToken)=.*", ""), @"(?<=, UnityEngine)\..*Module$", "");

        /// <summary>The method is looked for on the target's own type, with the parameters of the mode.</summary>
        internal (Delegate Action, object[] Arguments) Bind(Type eventAction, object[] eventArguments)
        {
            if (!IsOn || string.IsNullOrEmpty(m_MethodName)) return default;
            var (type, value) = m_Arguments.For(m_Mode);
            var (action, arguments) = m_Mode switch
            {
                PersistentListenerMode.EventDefined => (eventAction, eventArguments),
                PersistentListenerMode.Void => (typeof(UnityAction), Array.Empty<object>()),
                _ => (typeof(UnityAction<>).MakeGenericType(type), new[] { value }),
            };
            var owner = m_Target ? m_Target.GetType() : Named(m_TargetAssemblyTypeName);
            var method = UnityEventBase.GetValidMethodInfo(owner, m_MethodName, action.GenericTypeArguments);
            if (method == null || !method.IsStatic && !m_Target) return default;
            return (Delegate.CreateDelegate(action, method.IsStatic ? null : m_Target, method), arguments);
        }
    }
}
