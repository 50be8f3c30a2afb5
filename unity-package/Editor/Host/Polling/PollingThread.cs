using System;
using System.Collections.Generic;
using System.Threading;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The package's one background thread. It only ever sleeps for milliseconds, because a thread that is blocked
    /// in native code hangs Unity's reload for good.
    /// </summary>
    sealed class PollingThread
    {
        const int JoinTimeoutMs = 3000, RestAfterFaultMs = 50;

        readonly Thread thread;
        readonly Func<int> poll;
        readonly HashSet<Type> reported = new HashSet<Type>();
        readonly ManualResetEvent stopping = new ManualResetEvent(false);

        /// <param name="poll">Does one round of work, and gives the milliseconds to sleep after it.</param>
        public PollingThread(Func<int> poll)
        {
            this.poll = poll;
            thread = new Thread(Loop) { Name = "DSH Unity Bridge", IsBackground = true };
            thread.Start();
        }

        public void Stop()
        {
            stopping.Set();
            thread.Join(JoinTimeoutMs);
        }

        void Loop()
        {
            for (var restMs = 0; !stopping.WaitOne(restMs);)
            {
                try
                {
                    restMs = poll();
                }
                catch (Exception error) when (!(error is ThreadAbortException))
                {
                    // Held files and an emptied Temp/ pass by themselves, and are no reason to fill the Console.
                    if (!Files.IsFault(error) && reported.Add(error.GetType())) Debug.LogException(error);
                    restMs = RestAfterFaultMs;
                }
            }
        }
    }
}
