using System;
using System.IO;
using System.IO.Compression;

namespace DSH.UnityBridge
{
    static class Gzip
    {
        const int BufferBytes = 1 << 16, SampleBytes = 1 << 13;

        /// <summary>Judges by a sample from the middle, since even a compressed format has a plain header.</summary>
        public static bool Shrinks(Stream content)
        {
            content.Position = Math.Max(0, content.Length - SampleBytes) / 2;
            var sample = new BinaryReader(content).ReadBytes(SampleBytes);
            content.Position = 0;
            var packed = new MemoryStream();
            using (var gzip = new GZipStream(packed, CompressionMode.Compress, leaveOpen: true)) gzip.Write(sample);
            return packed.Length < sample.Length * 0.9;
        }

        public static void Write(string path, Stream content)
        {
            using (var file = new BufferedStream(Files.Open(path, FileMode.Create, FileAccess.Write), BufferBytes))
            using (var gzip = new GZipStream(file, CompressionMode.Compress, leaveOpen: true))
                content.CopyTo(gzip, BufferBytes);
            // The last block is written while the stream closes, where a fault may go unreported.
            if (!IsWhole(path, content.Position)) throw new IOException($"{path} could not be written whole.");
        }

        public static Stream Open(string path) => new GZipStream(
            new BufferedStream(Files.Open(path, FileMode.Open, FileAccess.Read), BufferBytes),
            CompressionMode.Decompress);

        /// <summary>A gzip file ends with the length of its content.</summary>
        public static bool IsWhole(string path, long contentLength)
        {
            using var file = Files.Open(path, FileMode.Open, FileAccess.Read);
            if (file.Length < sizeof(uint)) return false;
            file.Seek(-sizeof(uint), SeekOrigin.End);
            return new BinaryReader(file).ReadUInt32() == unchecked((uint)contentLength);
        }
    }
}
