using System;
using System.Buffers.Binary;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Text;
using StandIn;
using UnityEngine;

namespace UnityEngine
{
    public static class ImageConversion
    {
        public static byte[] EncodeToPNG(this Texture2D tex) =>
            Png.Encode(tex.Pixels, tex.width, tex.format == TextureFormat.RGB24 ? 3 : 4);

        public static bool LoadImage(this Texture2D tex, byte[] data)
        {
            if (!Png.IsWhole(data)) return false;
            (tex.pixels, tex._width) = Png.Decode(data);
            (tex._height, tex.format) = (tex.pixels.Length / tex._width, TextureFormat.ARGB32);
            return true;
        }
    }
}

namespace StandIn
{
    /// <summary>Writes plain 8-bit PNG files, and reads only those.</summary>
    static class Png
    {
        const int HeaderEnd = 33, ChunkHead = 8, ZlibHead = 2;

        static readonly byte[] Signature = { 0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A };

        static readonly uint[] CrcTable = Enumerable.Range(0, 256).Select(entry => Enumerable.Range(0, 8)
            .Aggregate((uint)entry, (crc, _) => (crc & 1) == 0 ? crc >> 1 : 0xEDB88320 ^ crc >> 1)).ToArray();

        static readonly byte[] End = Chunk("IEND", Array.Empty<byte>());

        public static bool IsWhole(byte[] file) =>
            file.Take(Signature.Length).SequenceEqual(Signature) && file.AsSpan().EndsWith(End);

        public static byte[] Encode(Color32[] pixels, int width, int channels)
        {
            var (height, at) = (pixels.Length / width, 0);
            var rows = new byte[height * (1 + width * channels)];
            for (var y = height - 1; y >= 0; y--)
            {
                at++;
                for (var x = 0; x < width; x++, at += channels)
                {
                    var pixel = pixels[y * width + x];
                    (rows[at], rows[at + 1], rows[at + 2]) = (pixel.r, pixel.g, pixel.b);
                    if (channels == 4) rows[at + 3] = pixel.a;
                }
            }
            var kind = new byte[] { 8, (byte)(channels == 4 ? 6 : 2), 0, 0, 0 };
            var header = BigEndian((uint)width).Concat(BigEndian((uint)height)).Concat(kind).ToArray();
            return Signature.Concat(Chunk("IHDR", header)).Concat(Chunk("IDAT", Zlib(rows))).Concat(End).ToArray();
        }

        public static (Color32[] Pixels, int Width) Decode(byte[] file)
        {
            int Number(int at) => BinaryPrimitives.ReadInt32BigEndian(file.AsSpan(at));
            var (width, height, channels) = (Number(16), Number(20), file[25] == 6 ? 4 : 3);
            var foreign = new NotSupportedException("The stand-in reads only the PNG files that it writes.");
            if (Encoding.ASCII.GetString(file, HeaderEnd + 4, 4) != "IDAT") throw foreign;
            var packed = new MemoryStream(file, HeaderEnd + ChunkHead + ZlibHead, Number(HeaderEnd) - ZlibHead);
            using var rows = new BinaryReader(new DeflateStream(packed, CompressionMode.Decompress));
            var pixels = new Color32[width * height];
            for (var y = height - 1; y >= 0; y--)
            {
                var row = rows.ReadBytes(1 + width * channels);
                if (row.Length <= width * channels || row[0] != 0) throw foreign;
                for (int x = 0, at = 1; x < width; x++, at += channels)
                    pixels[y * width + x] =
                        new(row[at], row[at + 1], row[at + 2], channels == 4 ? row[at + 3] : byte.MaxValue);
            }
            return (pixels, width);
        }

        static byte[] Zlib(byte[] data)
        {
            var packed = new MemoryStream();
            packed.Write(new byte[] { 0x78, 0x9C });
            using (var deflate = new DeflateStream(packed, CompressionMode.Compress, leaveOpen: true))
                deflate.Write(data, 0, data.Length);
            uint low = 1, high = 0;
            foreach (var value in data) high = (high + (low = (low + value) % 65521)) % 65521;
            packed.Write(BigEndian(high << 16 | low));
            return packed.ToArray();
        }

        static byte[] Chunk(string name, byte[] data)
        {
            var body = Encoding.ASCII.GetBytes(name).Concat(data).ToArray();
            var crc = body.Aggregate(uint.MaxValue, (sum, value) => CrcTable[(sum ^ value) & 0xFF] ^ sum >> 8);
            return BigEndian((uint)data.Length).Concat(body).Concat(BigEndian(~crc)).ToArray();
        }

        static byte[] BigEndian(uint value) =>
            new[] { (byte)(value >> 24), (byte)(value >> 16), (byte)(value >> 8), (byte)value };
    }
}
