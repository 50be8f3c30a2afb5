using System;
using System.Diagnostics;
using System.Runtime.InteropServices;

namespace StandIn.Host
{
    static class Os
    {
        public static readonly bool IsWindows = Environment.OSVersion.Platform == PlatformID.Win32NT;

        public static int ProcessId => IsWindows ? GetCurrentProcessId() : getpid();

        public static bool IsParentAlive(int parent)
        {
            if (!IsWindows) return getppid() == parent;
            try
            {
                using var process = Process.GetProcessById(parent);
                return !process.HasExited;
            }
            catch (ArgumentException)
            {
                return false;
            }
        }

        /// <summary>Ends the process with nothing cleaned up.</summary>
        public static void Crash(int code)
        {
            if (IsWindows) TerminateProcess(Process.GetCurrentProcess().Handle, code);
            else _exit(code);
        }

        [DllImport("libc")] static extern int getpid();
        [DllImport("libc")] static extern int getppid();
        [DllImport("libc")] static extern void _exit(int code);
        [DllImport("kernel32")] static extern int GetCurrentProcessId();
        [DllImport("kernel32")] static extern bool TerminateProcess(IntPtr process, int code);
    }
}
