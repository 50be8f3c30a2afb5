using System;
using UnityEngine.Events;
using Mode = UnityEngine.Events.PersistentListenerMode;
using Object = UnityEngine.Object;

namespace UnityEditor.Events
{
    /// <summary>As in Unity, these neither record Undo nor mark the event's owner as changed.</summary>
    public static class UnityEventTools
    {
        public static void AddPersistentListener(UnityEventBase unityEvent) => unityEvent.Saved.Add(new());

        public static void AddPersistentListener(
            UnityEvent unityEvent, UnityAction call) =>
            Add(unityEvent, call, Mode.EventDefined);

        public static void AddPersistentListener<T0>(
            UnityEvent<T0> unityEvent, UnityAction<T0> call) =>
            Add(unityEvent, call, Mode.EventDefined);

        public static void AddPersistentListener<T0, T1>(
            UnityEvent<T0, T1> unityEvent, UnityAction<T0, T1> call) =>
            Add(unityEvent, call, Mode.EventDefined);

        public static void AddPersistentListener<T0, T1, T2>(
            UnityEvent<T0, T1, T2> unityEvent, UnityAction<T0, T1, T2> call) =>
            Add(unityEvent, call, Mode.EventDefined);

        public static void AddPersistentListener<T0, T1, T2, T3>(
            UnityEvent<T0, T1, T2, T3> unityEvent, UnityAction<T0, T1, T2, T3> call) =>
            Add(unityEvent, call, Mode.EventDefined);

        public static void AddIntPersistentListener(
            UnityEventBase unityEvent, UnityAction<int> call, int argument) =>
            Add(unityEvent, call, Mode.Int).m_IntArgument = argument;

        public static void AddFloatPersistentListener(
            UnityEventBase unityEvent, UnityAction<float> call, float argument) =>
            Add(unityEvent, call, Mode.Float).m_FloatArgument = argument;

        public static void AddStringPersistentListener(
            UnityEventBase unityEvent, UnityAction<string> call, string argument) =>
            Add(unityEvent, call, Mode.String).m_StringArgument = argument;

        public static void AddBoolPersistentListener(
            UnityEventBase unityEvent, UnityAction<bool> call, bool argument) =>
            Add(unityEvent, call, Mode.Bool).m_BoolArgument = argument;

        public static void AddVoidPersistentListener(UnityEventBase unityEvent, UnityAction call) =>
            Add(unityEvent, call, Mode.Void);

        public static void AddObjectPersistentListener<T>(UnityEventBase unityEvent, UnityAction<T> call, T argument)
            where T : Object
        {
            var saved = Add(unityEvent, call, Mode.Object);
            saved.m_ObjectArgument = argument;
            saved.m_ObjectArgumentAssemblyTypeName = argument ? argument.GetType().AssemblyQualifiedName : "";
        }

        public static void RemovePersistentListener(UnityEventBase unityEvent, int index) =>
            unityEvent.Saved.RemoveAt(index);

        public static void RemovePersistentListener(UnityEventBase unityEvent, UnityAction call) => unityEvent.Saved
            .RemoveAll(saved => saved.m_Target == call.Target as Object && saved.m_MethodName == call.Method.Name);

        static ArgumentCache Add(UnityEventBase unityEvent, Delegate call, Mode mode)
        {
            var saved = new PersistentCall();
            unityEvent.Saved.Add(saved);
            if (!call.Method.IsStatic && call.Target is not Object)
                throw new ArgumentException($"Could not register callback {call.Method.Name} on {call.Target}. " +
                    $"The class {call.Target.GetType()} does not derive from UnityEngine.Object");
            (saved.m_Target, saved.m_MethodName, saved.m_Mode) = (call.Target as Object, call.Method.Name, mode);
            saved.m_TargetAssemblyTypeName = call.Method.DeclaringType.AssemblyQualifiedName;
            return saved.m_Arguments;
        }
    }
}
