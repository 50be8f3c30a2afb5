using System;
using System.IO;
using System.Linq;
using UnityEditor;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace DSH.UnityBridge
{
    /// <summary>Keeps a wait script and its instructions beside the queue, for agents with only a shell.</summary>
    static class ShellFiles
    {
        static readonly string[] Names = { "wait.sh", "README.md" };

        static string source;
        static double nextLook;

        /// <summary>Looks again and again, because anyone may empty Temp/ at any time.</summary>
        public static void Update()
        {
            if (EditorApplication.timeSinceStartup < nextLook) return;
            nextLook = EditorApplication.timeSinceStartup + 1;
            var isNewDomain = source == null;
            source ??= PackageInfo.FindForAssembly(typeof(ShellFiles).Assembly)?.resolvedPath;
            if (source == null) return;
            try
            {
                foreach (var name in Names)
                    if (isNewDomain || !File.Exists(Path.Combine(Folders.Root, name))) Copy(name);
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                // The queue works without them, and the next look tries again.
            }
        }

        static void Copy(string name)
        {
            // Git and editors on Windows add carriage returns and byte order marks, on which a shell fails.
            var text = File.ReadAllText(Path.Combine(source, "Shell~", name)).Replace("\r\n", "\n");
            var (bytes, target) = (Files.Utf8.GetBytes(text), Path.Combine(Folders.Root, name));
            if (File.Exists(target) && Files.Read(target).SequenceEqual(bytes)) return;
            // A shell that is running the old script goes on reading that one.
            File.Delete(target);
            Files.Publish(target, bytes);
        }
    }
}
