using System.IO;
using StandIn;

namespace UnityEditor
{
    /// <summary>Like System.IO, it calls no hook, imports nothing and leaves .meta files alone.</summary>
    public class FileUtil
    {
        public static string GetPhysicalPath(string path) => Packages.FileOf(path);
        public static string GetUniqueTempPathInProject() => $"Temp/UnityTempFile-{GUID.Generate()}";

        public static string GetProjectRelativePath(string path) =>
            AssetIndex.IsWithin(path, Launch.ProjectPath) ? path[Launch.ProjectPath.Length..].TrimStart('/') : "";

        public static bool DeleteFileOrDirectory(string path)
        {
            if (Directory.Exists(path)) Directory.Delete(path, recursive: true);
            else if (File.Exists(path)) File.Delete(path);
            else return false;
            return true;
        }

        public static void CopyFileOrDirectory(string source, string dest)
        {
            if (File.Exists(dest) || Directory.Exists(dest))
                throw new IOException($"Failed to Copy File / Directory from '{source}' to '{dest}'.");
            ReplaceFile(source, dest);
        }

        public static void MoveFileOrDirectory(string source, string dest)
        {
            if (Directory.Exists(source)) Directory.Move(source, dest);
            else File.Move(source, dest);
        }

        public static void ReplaceFile(string src, string dst)
        {
            if (Directory.Exists(src)) ReplaceDirectory(src, dst);
            else File.Copy(src, dst, overwrite: true);
        }

        public static void ReplaceDirectory(string src, string dst)
        {
            var entries = Directory.GetFileSystemEntries(src);
            DeleteFileOrDirectory(dst);
            Directory.CreateDirectory(dst);
            foreach (var entry in entries) ReplaceFile(entry, Path.Combine(dst, Path.GetFileName(entry)));
        }
    }
}
