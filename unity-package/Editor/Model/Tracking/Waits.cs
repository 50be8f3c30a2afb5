using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>The times between a script's frames, in which only others can have written a file.</summary>
    sealed class Waits
    {
        /// <summary>A file's time comes from a clock that lags by a tick.</summary>
        public static readonly TimeSpan ClockTick = TimeSpan.FromMilliseconds(20);

        readonly List<(DateTime from, DateTime to)> ended = new List<(DateTime, DateTime)>();
        DateTime? since;

        /// <summary>The script has a stream, a thread or the like that writes while it waits.</summary>
        public bool WritesMeanwhile { private get; set; }

        public bool MayHoldOthers => ended.Count > 0 && !WritesMeanwhile;

        public void Begin() => since = DateTime.UtcNow;

        public void End()
        {
            if (since + ClockTick is DateTime from && DateTime.UtcNow - ClockTick is var to && from < to)
                ended.Add((from, to));
            since = null;
        }

        public bool Hold(DateTime written) => ended.Exists(wait => wait.from < written && written < wait.to);
    }
}
