using System;
using System.Collections.Concurrent;
using System.Threading;
using StandIn;

namespace UnityEngine
{
    /// <summary>Posted work runs on a later tick, and posting does not wake the Editor.</summary>
    sealed class UnitySynchronizationContext : SynchronizationContext
    {
        readonly ConcurrentQueue<Action> posted = new();

        public override SynchronizationContext CreateCopy() => this;

        public override void Post(SendOrPostCallback callback, object state) => posted.Enqueue(() => callback(state));

        public override void Send(SendOrPostCallback callback, object state)
        {
            if (MainThread.IsCurrent)
            {
                callback(state);
                return;
            }

            using var done = new ManualResetEventSlim();
            Post(callback, state);
            posted.Enqueue(done.Set);
            done.Wait();
        }

        public void Exec()
        {
            for (var left = posted.Count; left > 0 && posted.TryDequeue(out var work); left--) Callbacks.Raise(work);
        }
    }
}
