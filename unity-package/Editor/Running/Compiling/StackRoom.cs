using System;
using System.ComponentModel;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace DSH.UnityBridge
{
    /// <summary>
    /// How much of a thread's stack scripts may use. The rest is for Unity's calls and unwinding. Public only for its
    /// hook.
    /// </summary>
    [ScriptHooks, EditorBrowsable(EditorBrowsableState.Never)]
    public static class StackRoom
    {
        // macOS and Linux give the main thread 8 MB, and Mono gives its own threads 2 MB.
        const long OnMainThread = 3 << 20, OnOtherThreads = 1 << 20, WindowsReserve = 384 << 10;

        static readonly ConditionalWeakTable<Thread, object> ChosenRoom = new ConditionalWeakTable<Thread, object>();

        [ThreadStatic] static long floor;
        [ThreadStatic] static bool isMainThread;

        [After("System.Threading.Thread", ".ctor")]
        public static void Sized(Thread result, int maxStackSize)
        {
            if (maxStackSize > 0) ChosenRoom.Add(result, Math.Max(maxStackSize / 2, maxStackSize - OnMainThread));
        }

        internal static void MarkMainThread() => isMainThread = true;

        /// <param name="address">Of a local variable. The first one on a thread counts as the top.</param>
        internal static long Floor(long address)
        {
            if (floor != 0) return floor;
            var chosen = ChosenRoom.TryGetValue(Thread.CurrentThread, out var room) ? (long?)room : null;
            if (Path.DirectorySeparatorChar != '\\')
                return floor = address - (chosen ?? (isMainThread ? OnMainThread : OnOtherThreads));
            GetCurrentThreadStackLimits(out var lowest, out var highest);
            var reserve = Math.Min(WindowsReserve, (highest.ToInt64() - lowest.ToInt64()) / 2);
            return floor = Math.Max(address - (chosen ?? OnMainThread), lowest.ToInt64() + reserve);
        }

        [DllImport("kernel32")]
        static extern void GetCurrentThreadStackLimits(out IntPtr lowest, out IntPtr highest);
    }
}
