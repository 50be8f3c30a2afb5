using System.Runtime.InteropServices;

namespace StandIn.Host
{
    static class Libc
    {
        public const int LockExclusiveWithoutWaiting = 2 | 4;
        public const int FirstRealTimeSignal = 34;
        public const int LastRealTimeSignal = 64;

        [DllImport("libc")] public static extern int flock(int descriptor, int operation);
        [DllImport("libc")] public static extern int siginterrupt(int signal, int interrupts);
        [DllImport("libc")] public static extern void _exit(int code);
    }
}
