using System;
using System.IO;
using System.Security.Cryptography;
using System.Text;

namespace DSH.UnityBridge
{
    /// <summary>File work that shares every file, since on Windows other programs may have it open too.</summary>
    static class Files
    {
        const FileShare Shared = FileShare.ReadWrite | FileShare.Delete;

        /// <summary>On Windows, Unity's Mono may take a file with a longer path for missing.</summary>
        public static readonly int MostPathChars = Path.DirectorySeparatorChar == '\\' ? 259 : int.MaxValue;

        public static readonly Encoding Utf8 = new UTF8Encoding(false);

        [ThreadStatic] static SHA256 sha256;

        public static bool IsFault(Exception error) => error is IOException || error is UnauthorizedAccessException;

        public static FileStream Open(string path, FileMode mode, FileAccess access) =>
            new FileStream(path, mode, access, Shared, bufferSize: 1);

        public static byte[] Read(string path)
        {
            using var stream = Open(path, FileMode.Open, FileAccess.Read);
            return new BinaryReader(stream).ReadBytes((int)stream.Length);
        }

        public static JsonObject ReadJson(string path) => (JsonObject)JsonReader.Parse(Utf8.GetString(Read(path)));

        public static void Write(string path, byte[] bytes)
        {
            using var stream = Open(path, FileMode.Create, FileAccess.Write);
            stream.Write(bytes, 0, bytes.Length);
        }

        public static byte[] JsonBytes(object value) => Utf8.GetBytes(JsonWriter.Write(value));

        /// <summary>For cleaning up, which can wait for another attempt.</summary>
        public static bool TryDelete(string path)
        {
            try
            {
                File.Delete(path);
                return true;
            }
            catch (Exception error) when (IsFault(error))
            {
                return false;
            }
        }

        public static string Sha256(byte[] bytes)
        {
            sha256 ??= SHA256.Create();
            return BitConverter.ToString(sha256.ComputeHash(bytes)).Replace("-", "").ToLowerInvariant();
        }
    }
}
