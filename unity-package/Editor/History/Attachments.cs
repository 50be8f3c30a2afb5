using System.IO;

namespace DSH.UnityBridge
{
    /// <summary>Large content beside the history, named by its hash.</summary>
    static class Attachments
    {
        /// <returns>The file's path relative to the history folder.</returns>
        public static string Store(byte[] bytes, string extension)
        {
            var name = "attachments/" + Files.Sha256(bytes)[..32] + extension;
            var file = new FileInfo(PathOf(name));
            if (file.Exists && file.Length == bytes.Length) return name;
            Directory.CreateDirectory(file.DirectoryName);
            Files.Write(file.FullName, bytes);
            return name;
        }

        public static string PathOf(string name) => Path.Combine(Folders.History, name);
    }
}
