using System;
using System.IO;
using Mono.Unix.Native;

namespace StandIn.Host
{
    /// <summary>One Editor for each project, and the files that tell others about it.</summary>
    static class ProjectLock
    {
        const string LockFile = "Temp/UnityLockfile";
        const string InstanceFile = "Library/EditorInstance.json";

        public static bool TryTake(Options options)
        {
            Directory.CreateDirectory("Temp");
            var flags = OpenFlags.O_RDWR | OpenFlags.O_CREAT | OpenFlags.O_CLOEXEC;
            var descriptor = Syscall.open(LockFile, flags, FilePermissions.DEFFILEMODE);
            if (Libc.flock(descriptor, Libc.LockExclusiveWithoutWaiting) != 0) return false;

            foreach (var folder in Directory.GetDirectories("Temp")) Remove(folder);
            foreach (var file in Directory.GetFiles("Temp"))
            {
                if (file != LockFile) File.Delete(file);
            }

            Directory.CreateDirectory("Library");
            File.WriteAllText(InstanceFile, "{\n" +
                $"\t\"process_id\" : {Syscall.getpid()},\n" +
                $"\t\"version\" : {Quoted(options.Version)},\n" +
                $"\t\"app_path\" : {Quoted(options.EditorFolder + "/Unity")},\n" +
                $"\t\"app_contents_path\" : {Quoted(options.EditorFolder + "/Data")}\n}}");
            AppDomain.CurrentDomain.ProcessExit += (_, _) => Release();
            return true;
        }

        // Other programs may be writing there, which does not stop Unity from starting.
        static void Remove(string folder)
        {
            const int mostAttempts = 20;
            for (var attempt = 0; attempt < mostAttempts && Directory.Exists(folder); attempt++)
            {
                try
                {
                    Directory.Delete(folder, recursive: true);
                }
                catch (IOException)
                {
                    // A file has just come or gone.
                }
            }
        }

        static string Quoted(string text) => "\"" + text.Replace("\\", "\\\\").Replace("\"", "\\\"") + "\"";

        static void Release()
        {
            try
            {
                File.Delete(InstanceFile);
                Directory.Delete("Temp", recursive: true);
            }
            catch (IOException error)
            {
                Console.WriteLine($"Could not clean up the project: {error.Message}");
            }
        }
    }
}
