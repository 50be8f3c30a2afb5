using System;
using System.IO;
using System.Security.Cryptography;

namespace StandIn
{
    static class WholeFile
    {
        /// <summary>Replaces a file in one step, so that readers of the old one are not disturbed.</summary>
        public static void Write(string path, byte[] content)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            var draft = $"{path}.{Guid.NewGuid():N}.tmp";
            File.WriteAllBytes(draft, content);
            if (File.Exists(path)) File.Replace(draft, path, null);
            else File.Move(draft, path);
        }

        public static string Hash(string path) => Hash(File.ReadAllBytes(path));

        public static string Hash(byte[] content)
        {
            using var md5 = new MD5CryptoServiceProvider();
            return new Guid(md5.ComputeHash(content)).ToString("N");
        }
    }
}
