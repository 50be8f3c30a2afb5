using System;
using System.IO;
using System.Runtime.InteropServices;

namespace DSH.UnityBridge
{
    /// <summary>How much of a thread's stack scripts may use. The rest is for Unity's calls and unwinding.</summary>
    static class StackRoom
    {
        // macOS and Linux give the main thread 8 MB, and Mono gives its own threads 2 MB.
        const long OnMainThread = 3 << 20, OnOtherThreads = 1 << 20, WindowsReserve = 384 << 10;

        [ThreadStatic] static long floor;
        [ThreadStatic] static bool isMainThread;

        public static void MarkMainThread() => isMainThread = true;

        /// <param name="address">Of a local variable. The first one on a thread counts as the top.</param>
        public static long Floor(long address)
        {
            if (floor != 0) return floor;
            if (Path.DirectorySeparatorChar != '\\')
                return floor = address - (isMainThread ? OnMainThread : OnOtherThreads);
            GetCurrentThreadStackLimits(out var lowest, out _);
            return floor = Math.Max(address - OnMainThread, lowest.ToInt64() + WindowsReserve);
        }

        [DllImport("kernel32")]
        static extern void GetCurrentThreadStackLimits(out IntPtr lowest, out IntPtr highest);
    }
}
