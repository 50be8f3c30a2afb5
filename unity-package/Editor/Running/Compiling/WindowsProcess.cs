using System;
using System.ComponentModel;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace DSH.UnityBridge
{
    /// <summary>On Windows, Process.Start hands the child every inheritable handle, and Mono's sockets are such handles.</summary>
    static class WindowsProcess
    {
        const uint UnicodeEnvironment = 0x400, NoWindow = 0x8000000;

        public static Process StartWithoutHandles(ProcessStartInfo start)
        {
            var variables = start.EnvironmentVariables;
            var environment = string.Concat(variables.Keys.Cast<string>().OrderBy(name => name, StringComparer.OrdinalIgnoreCase)
                .Select(name => $"{name}={variables[name]}\0")) + "\0";
            var startup = new StartupInfo { Size = Marshal.SizeOf<StartupInfo>() };
            if (!CreateProcessW(start.FileName, new StringBuilder($"\"{start.FileName}\" {start.Arguments}"), IntPtr.Zero, IntPtr.Zero,
                    inheritHandles: false, UnicodeEnvironment | NoWindow, Encoding.Unicode.GetBytes(environment), start.WorkingDirectory,
                    ref startup, out var made))
                throw new Win32Exception(Marshal.GetLastWin32Error());
            try
            {
                return Process.GetProcessById(made.ProcessId);
            }
            finally
            {
                CloseHandle(made.Thread);
                CloseHandle(made.Process);
            }
        }

        [DllImport("kernel32", CharSet = CharSet.Unicode, ExactSpelling = true, SetLastError = true)]
        static extern bool CreateProcessW(string program, StringBuilder commandLine, IntPtr processSecurity, IntPtr threadSecurity,
            bool inheritHandles, uint flags, byte[] environment, string workingFolder, ref StartupInfo startup, out ProcessInformation made);

        [DllImport("kernel32")]
        static extern bool CloseHandle(IntPtr handle);

        [StructLayout(LayoutKind.Sequential)]
        struct StartupInfo
        {
            public int Size;
            public IntPtr Reserved, Desktop, Title;
            public int X, Y, Width, Height, Columns, Rows, Fill, Flags;
            public short Show, ReservedBytes;
            public IntPtr MoreReserved, Input, Output, Error;
        }

        [StructLayout(LayoutKind.Sequential)]
        struct ProcessInformation
        {
            public IntPtr Process, Thread;
            public int ProcessId, ThreadId;
        }
    }
}
