using System;
using System.IO;
using System.Security.Cryptography;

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

        /// <summary>Keeps a copy of a file of any size.</summary>
        public static string StoreFile(string path)
        {
            using var source = Files.Open(path, FileMode.Open, FileAccess.Read);
            using var sha256 = SHA256.Create();
            var hash = BitConverter.ToString(sha256.ComputeHash(new BufferedStream(source, 1 << 16)), 0, 16);
            var name = "attachments/" + hash.Replace("-", "").ToLowerInvariant() + Path.GetExtension(path);
            var file = new FileInfo(PathOf(name));
            if (file.Exists && file.Length == source.Length) return name;
            Directory.CreateDirectory(file.DirectoryName);
            using var copy = Files.Open(file.FullName, FileMode.Create, FileAccess.Write);
            source.Position = 0;
            source.CopyTo(copy);
            return name;
        }

        public static string PathOf(string name) => Path.Combine(Folders.History, name);
    }
}
