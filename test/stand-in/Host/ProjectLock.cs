using System;
using System.IO;

namespace StandIn.Host
{
    /// <summary>One Editor for each project, and the files that tell others about it.</summary>
    static class ProjectLock
    {
        const string LockFile = "Temp/UnityLockfile";
        const string InstanceFile = "Library/EditorInstance.json";

        static IDisposable held;

        public static bool TryTake(Options options)
        {
            Directory.CreateDirectory("Temp");
            held = Runtime.TryLock(LockFile);
            if (held == null) return false;

            foreach (var folder in Directory.GetDirectories("Temp")) Remove(folder);
            foreach (var file in Directory.GetFiles("Temp"))
            {
                if (Path.GetFileName(file) != Path.GetFileName(LockFile)) File.Delete(file);
            }

            Directory.CreateDirectory("Library");
            File.WriteAllText(InstanceFile, "{\n" +
                $"\t\"process_id\" : {Os.ProcessId},\n" +
                $"\t\"version\" : {Quoted(options.Version)},\n" +
                $"\t\"app_path\" : {Quoted(options.EditorFolder + (Os.IsWindows ? "/Unity.exe" : "/Unity"))},\n" +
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
                catch (Exception error) when (error is IOException or UnauthorizedAccessException)
                {
                    // A file has just come or gone, or is held.
                }
            }
        }

        static string Quoted(string text) => "\"" + text.Replace("\\", "\\\\").Replace("\"", "\\\"") + "\"";

        static void Release()
        {
            try
            {
                File.Delete(InstanceFile);
                if (Os.IsWindows) held.Dispose();
                Directory.Delete("Temp", recursive: true);
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                Console.WriteLine($"Could not clean up the project: {error.Message}");
            }
        }
    }
}
