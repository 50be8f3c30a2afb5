using System;
using System.IO;
using System.Security.Cryptography;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>Large content beside the history, named by its hash. Safe on any thread.</summary>
    static class Attachments
    {
        /// <summary>A smaller file takes one block of the disk either way.</summary>
        public const int LeastCompressedBytes = 4096;

        const string Compressed = ".gz";

        static readonly object Gate = new object();

        /// <summary>For what a person or an agent is told to open.</summary>
        /// <returns>The file's path relative to the history folder.</returns>
        public static string Store(byte[] bytes, string extension) =>
            Put(NameOf(bytes) + extension, new MemoryStream(bytes));

        /// <summary>For what only the bridge reads.</summary>
        public static string StoreJson(string json)
        {
            var bytes = Files.Utf8.GetBytes(json);
            return Put(NameOf(bytes) + ".json" + Compressed, new MemoryStream(bytes));
        }

        /// <summary>Keeps a copy of a file of any size, compressed if that pays.</summary>
        public static string StoreFile(string path)
        {
            using var source = Files.Open(path, FileMode.Open, FileAccess.Read);
            var extension = Regex.Match(path, @"\.[A-Za-z0-9]{1,20}$").Value;
            if (source.Length > LeastCompressedBytes && Gzip.Shrinks(source))
                extension = (extension == "" ? ".bin" : extension) + Compressed;
            var name = NameOf(source) + extension;
            source.Position = 0;
            return Put(name, source);
        }

        /// <summary>The name that a copy of the file would have, without its extensions.</summary>
        public static string NameOf(string path)
        {
            using var source = Files.Open(path, FileMode.Open, FileAccess.Read);
            return NameOf(source);
        }

        public static string PathOf(string name) => Path.Combine(Folders.History, name);

        /// <summary>Gives the content as it was before any compression.</summary>
        public static Stream Open(string name) =>
            IsCompressed(name) ? Gzip.Open(PathOf(name)) : Files.Open(PathOf(name), FileMode.Open, FileAccess.Read);

        /// <summary>Null if it is gone or damaged.</summary>
        public static string ReadText(string name) => Reading(name, content => new StreamReader(content).ReadToEnd());

        /// <summary>Whether it is there, and holds what its name says.</summary>
        public static bool IsIntact(string name) => FileState.Same(Reading(name, NameOf), name);

        // With one extension, it is the copy of a project's own .gz file.
        static bool IsCompressed(string name) =>
            name.EndsWith(Compressed, StringComparison.Ordinal) && name.IndexOf('.') < name.LastIndexOf('.');

        static string Reading(string name, Func<Stream, string> read)
        {
            try
            {
                using var content = Open(name);
                return read(content);
            }
            catch (Exception error) when (Files.IsFault(error) || error is InvalidDataException)
            {
                return null;
            }
        }

        static string NameOf(byte[] bytes) => "attachments/" + Files.Sha256(bytes)[..32];

        static string NameOf(Stream content)
        {
            using var sha256 = SHA256.Create();
            var hash = BitConverter.ToString(sha256.ComputeHash(new BufferedStream(content, 1 << 16)), 0, 16);
            return "attachments/" + hash.Replace("-", "").ToLowerInvariant();
        }

        static string Put(string name, Stream content)
        {
            lock (Gate)
            {
                var file = new FileInfo(PathOf(name));
                var isWhole = file.Exists &&
                    (IsCompressed(name) ? Gzip.IsWhole(file.FullName, content.Length) : file.Length == content.Length);
                if (isWhole && Renew(file)) return name;
                Directory.CreateDirectory(file.DirectoryName);
                if (IsCompressed(name)) Gzip.Write(file.FullName, content);
                else
                {
                    using var copy = Files.Open(file.FullName, FileMode.Create, FileAccess.Write);
                    content.CopyTo(copy);
                }
                return name;
            }
        }

        // "history prune" spares recent attachments, since the record that names one is written later.
        static bool Renew(FileInfo file)
        {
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
