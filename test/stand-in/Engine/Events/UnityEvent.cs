using System;

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0, T1, T2>(T0 arg0, T1 arg1, T2 arg2);
    public delegate void UnityAction<T0, T1, T2, T3>(T0 arg0, T1 arg1, T2 arg2, T3 arg3);

    [Serializable]
    public class UnityEvent : UnityEventBase
    {
        internal override Type ActionType => typeof(UnityAction);

        public void AddListener(UnityAction call) => added.Add(call);
        public void RemoveListener(UnityAction call) => added.RemoveAll(call.Equals);
        public void Invoke() => Raise(Array.Empty<object>());
    }

    [Serializable]
    public class UnityEvent<T0> : UnityEventBase
    {
        internal override Type ActionType => typeof(UnityAction<T0>);

        public void AddListener(UnityAction<T0> call) => added.Add(call);
        public void RemoveListener(UnityAction<T0> call) => added.RemoveAll(call.Equals);
        public void Invoke(T0 arg0) => Raise(new object[] { arg0 });
    }

    [Serializable]
    public class UnityEvent<T0, T1> : UnityEventBase
    {
        internal override Type ActionType => typeof(UnityAction<T0, T1>);

        public void AddListener(UnityAction<T0, T1> call) => added.Add(call);
        public void RemoveListener(UnityAction<T0, T1> call) => added.RemoveAll(call.Equals);
        public void Invoke(T0 arg0, T1 arg1) => Raise(new object[] { arg0, arg1 });
    }

    [Serializable]
    public class UnityEvent<T0, T1, T2> : UnityEventBase
    {
        internal override Type ActionType => typeof(UnityAction<T0, T1, T2>);

        public void AddListener(UnityAction<T0, T1, T2> call) => added.Add(call);
        public void RemoveListener(UnityAction<T0, T1, T2> call) => added.RemoveAll(call.Equals);
        public void Invoke(T0 arg0, T1 arg1, T2 arg2) => Raise(new object[] { arg0, arg1, arg2 });
    }

    [Serializable]
    public class UnityEvent<T0, T1, T2, T3> : UnityEventBase
    {
        internal override Type ActionType => typeof(UnityAction<T0, T1, T2, T3>);

        public void AddListener(UnityAction<T0, T1, T2, T3> call) => added.Add(call);
        public void RemoveListener(UnityAction<T0, T1, T2, T3> call) => added.RemoveAll(call.Equals);
        public void Invoke(T0 arg0, T1 arg1, T2 arg2, T3 arg3) => Raise(new object[] { arg0, arg1, arg2, arg3 });
    }
}
