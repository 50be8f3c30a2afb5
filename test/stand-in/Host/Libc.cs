using System.Runtime.InteropServices;

namespace StandIn.Host
{
    static class Libc
    {
        public const int LockExclusiveWithoutWaiting = 2 | 4;

        [DllImport("libc")] public static extern int flock(int descriptor, int operation);
        [DllImport("libc")] public static extern void _exit(int code);
    }
}
