using System;
using System.IO;
using System.Security.Cryptography;
using System.Text.RegularExpressions;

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
            if (Reuse(file, bytes.Length)) return name;
            Directory.CreateDirectory(file.DirectoryName);
            Files.Write(file.FullName, bytes);
            return name;
        }

        /// <summary>Keeps a copy of a file of any size.</summary>
        public static string StoreFile(string path)
        {
            var name = NameOf(path);
            using var source = Files.Open(path, FileMode.Open, FileAccess.Read);
            var file = new FileInfo(PathOf(name));
            if (Reuse(file, source.Length)) return name;
            Directory.CreateDirectory(file.DirectoryName);
            using var copy = Files.Open(file.FullName, FileMode.Create, FileAccess.Write);
            source.CopyTo(copy);
            return name;
        }

        /// <summary>The name that a copy of the file would have.</summary>
        public static string NameOf(string path)
        {
            using var source = Files.Open(path, FileMode.Open, FileAccess.Read);
            using var sha256 = SHA256.Create();
            var hash = BitConverter.ToString(sha256.ComputeHash(new BufferedStream(source, 1 << 16)), 0, 16);
            var extension = Regex.Match(path, @"\.[A-Za-z0-9]{1,20}$").Value;
            return "attachments/" + hash.Replace("-", "").ToLowerInvariant() + extension;
        }

        public static string PathOf(string name) => Path.Combine(Folders.History, name);

        // "history prune" spares recent attachments, since the record that names one is written later.
        static bool Reuse(FileInfo file, long length)
        {
            if (!file.Exists || file.Length != length) return false;
            try
            {
                var now = DateTime.UtcNow;
                if (now - file.LastWriteTimeUtc > TimeSpan.FromMinutes(1)) File.SetLastWriteTimeUtc(file.FullName, now);
                return true;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return File.Exists(file.FullName);
            }
        }
    }
}
