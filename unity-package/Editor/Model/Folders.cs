using System.IO;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Where the bridge keeps its files. First used on the main thread, then safe on any.</summary>
    static class Folders
    {
        const string Name = "DSHUnityBridge";

        public static readonly string Project = Path.GetFullPath(Path.GetDirectoryName(Application.dataPath));
        public static readonly string Root = Path.Combine(Project, "Temp", Name);
        public static readonly string Queue = Path.Combine(Root, "queue");
        public static readonly string Staging = Path.Combine(Root, "staging");
        public static readonly string Claimed = Path.Combine(Root, "claimed");
        public static readonly string Results = Path.Combine(Root, "results");
        public static readonly string History = Path.Combine(Project, "Logs", Name);
        public static readonly string Cache = Path.Combine(Project, "Library", Name);

        /// <summary>Called again and again, because anyone may empty Temp/ at any time.</summary>
        public static void Create()
        {
            foreach (var folder in new[] { Queue, Staging, Claimed, Results })
                if (!Directory.Exists(folder)) Directory.CreateDirectory(folder);
        }

        /// <summary>Makes a new file appear whole.</summary>
        public static void Publish(string path, byte[] bytes)
        {
            var draft = Path.Combine(Staging, Path.GetFileName(path) + ".draft");
            Files.Write(draft, bytes);
            File.Move(draft, path);
        }

        public static string RelativeToProject(string path) => Path.GetRelativePath(Project, path).Replace('\\', '/');
    }
}
