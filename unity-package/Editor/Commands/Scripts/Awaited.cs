using System;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace DSH.UnityBridge
{
    /// <summary>Waits for anything that has a GetAwaiter(): a Task, a ValueTask, an Awaitable, a UniTask.</summary>
    sealed class Awaited : Continuation
    {
        readonly INotifyCompletion awaiter;
        readonly Type type;
        volatile bool isDone;
        object value;
        TargetInvocationException fault;

        Awaited(INotifyCompletion awaiter, Type type)
        {
            (this.awaiter, this.type) = (awaiter, type);
            if (Equals(type.GetProperty("IsCompleted")?.GetValue(awaiter), true)) Collect();
            else awaiter.OnCompleted(Collect);
        }

        /// <summary>Null for a value that cannot be awaited.</summary>
        public static Awaited Of(object value)
        {
            var method = value?.GetType().GetMethod("GetAwaiter", Type.EmptyTypes);
            return method?.Invoke(value, null) is INotifyCompletion awaiter
                ? new Awaited(awaiter, method.ReturnType)
                : null;
        }

        public override bool Poll(TaskContext task, out object result)
        {
            result = null;
            if (!isDone) return false;
            if (fault != null) throw fault;
            result = value?.GetType().Name == "VoidTaskResult" ? null : value;
            return true;
        }

        // At once, as await does: a pooled awaitable can be another one by the next frame.
        void Collect()
        {
            try
            {
                value = type.GetMethod("GetResult", Type.EmptyTypes)?.Invoke(awaiter, null);
            }
            catch (TargetInvocationException error)
            {
                fault = error;
            }
            isDone = true;
        }
    }
}
