using System;
using System.Threading;
using StandIn;

namespace UnityEngine
{
    /// <summary>Work that ends on a later tick.</summary>
    public class AsyncOperation : YieldInstruction
    {
        bool hasEnded;
        Action<AsyncOperation> waiting;

        internal AsyncOperation(Action work) => SynchronizationContext.Current.Post(_ =>
        {
            work();
            hasEnded = true;
            waiting?.Invoke(this);
        }, null);

        public bool isDone => MainThread.Checked(hasEnded);
        public float progress => isDone ? 1 : 0;

        public event Action<AsyncOperation> completed
        {
            add
            {
                if (isDone) value(this);
                else waiting += value;
            }
            remove => waiting -= value;
        }
    }
}
