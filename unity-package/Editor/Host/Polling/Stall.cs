using System;
using System.Collections.Generic;
using System.Diagnostics;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Tells a main thread that waits, as for a dialog, from one that works, as in a long import. Neither ticks, but
    /// only one uses the processor. Asked once for each beat.
    /// </summary>
    sealed class Stall
    {
        const long BlockedAfterMs = 15000;
        const int BeatsKept = 56;
        static readonly TimeSpan SignOfWork = TimeSpan.FromSeconds(2);

        readonly Queue<TimeSpan> processorTimes = new Queue<TimeSpan>();

        public bool IsWaiting(EditorActivity activity)
        {
            if (!activity.IsStalled)
            {
                processorTimes.Clear();
                return false;
            }
            using var process = Process.GetCurrentProcess();
            var used = process.TotalProcessorTime;
            processorTimes.Enqueue(used);
            if (processorTimes.Count > BeatsKept) processorTimes.Dequeue();
            return activity.SilentMs >= BlockedAfterMs && used - processorTimes.Peek() < SignOfWork;
        }
    }
}
