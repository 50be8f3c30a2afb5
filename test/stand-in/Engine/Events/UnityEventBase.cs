using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.ExceptionServices;

namespace UnityEngine.Events
{
    /// <summary>As in Unity, a saved listener whose method is not found is passed over without a word.</summary>
    [Serializable]
    public abstract class UnityEventBase
    {
        const BindingFlags Any =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

        [SerializeField] PersistentCallGroup m_PersistentCalls = new();

        internal readonly List<Delegate> added = new();

        internal abstract Type ActionType { get; }
        internal List<PersistentCall> Saved => m_PersistentCalls.m_Calls;

        public int GetPersistentEventCount() => Saved.Count;
        public Object GetPersistentTarget(int index) => Saved[index].m_Target;
        public string GetPersistentMethodName(int index) => Saved[index].m_MethodName;
        public UnityEventCallState GetPersistentListenerState(int index) => Saved[index].m_CallState;
        public void RemoveAllListeners() => added.Clear();

        public void SetPersistentListenerState(int index, UnityEventCallState state) =>
            Saved[index].m_CallState = state;

        public static MethodInfo GetValidMethodInfo(object obj, string functionName, Type[] argumentTypes) =>
            GetValidMethodInfo(obj.GetType(), functionName, argumentTypes);

        /// <summary>It also finds a method that takes a wider number, which then cannot be bound.</summary>
        public static MethodInfo GetValidMethodInfo(Type objectType, string functionName, Type[] argumentTypes)
        {
            for (var level = objectType; level != null && level != typeof(object); level = level.BaseType)
                if (level.GetMethod(functionName, Any, null, argumentTypes, null) is { } found &&
                    found.GetParameters().Select(parameter => parameter.ParameterType.IsPrimitive)
                        .SequenceEqual(argumentTypes.Select(type => type.IsPrimitive)))
                    return found;
            return null;
        }

        // All are bound before any is called, so one that cannot be bound stops them all.
        internal void Raise(object[] arguments)
        {
            var calls = Saved.Select(call => call.Bind(ActionType, arguments)).Where(call => call.Action != null)
                .Concat(added.Select(action => (Action: action, Arguments: arguments))).ToList();
            try
            {
                foreach (var (action, values) in calls)
                    if (action.Target is not Object owner || owner) action.DynamicInvoke(values);
            }
            catch (TargetInvocationException error)
            {
                ExceptionDispatchInfo.Capture(error.InnerException).Throw();
            }
        }
    }
}
