using System;
using System.IO;
using System.Runtime.InteropServices;

namespace StandIn.Host
{
    static class EditorLog
    {
        const int WriteAnewAndAppend = 0x1 | 0x40 | 0x200 | 0x400;
        const int ReadAndWriteForAll = 0x1B6;

        /// <summary>Makes the log file the process's standard output and error, as Unity does.</summary>
        public static void Open(string path)
        {
            if (path != "") Directory.CreateDirectory(Path.GetDirectoryName(path));
            if (path != "" && Os.IsWindows)
            {
                SendConsoleTo(new FileStream(path, FileMode.Create, FileAccess.Write, FileShare.ReadWrite));
                return;
            }

            if (path != "")
            {
                var log = open(path, WriteAnewAndAppend, ReadAndWriteForAll);
                if (log < 0) throw new IOException($"Unable to open log file {path}: error {Marshal.GetLastWin32Error()}");
                dup2(log, 1);
                dup2(log, 2);
                close(log);
            }

            SendConsoleTo(Console.OpenStandardOutput());
        }

        public static void SendConsoleTo(Stream stream)
        {
            var writer = TextWriter.Synchronized(new StreamWriter(stream) { AutoFlush = true });
            Console.SetOut(writer);
            Console.SetError(writer);
        }

        [DllImport("libc", SetLastError = true)] static extern int open(string path, int flags, int mode);
        [DllImport("libc")] static extern int dup2(int from, int to);
        [DllImport("libc")] static extern int close(int descriptor);
    }
}
