using System;
using System.IO;
using System.Text;
using Mono.Unix.Native;

namespace StandIn.Host
{
    static class EditorLog
    {
        /// <summary>Makes the log file the process's standard output and error, as Unity does.</summary>
        public static void Open(string path)
        {
            if (path != "")
            {
                Directory.CreateDirectory(Path.GetDirectoryName(path));
                var flags = OpenFlags.O_WRONLY | OpenFlags.O_CREAT | OpenFlags.O_TRUNC | OpenFlags.O_APPEND;
                var log = Syscall.open(path, flags, FilePermissions.DEFFILEMODE);
                if (log < 0) throw new IOException($"Unable to open log file {path}: {Stdlib.GetLastError()}");
                Syscall.dup2(log, 1);
                Syscall.dup2(log, 2);
                Syscall.close(log);
            }

            Console.OutputEncoding = new UTF8Encoding(false);
        }
    }
}
