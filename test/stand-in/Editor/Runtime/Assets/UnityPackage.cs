using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Text;

namespace StandIn
{
    /// <summary>A .unitypackage: a gzipped tar with a folder for each GUID.</summary>
    static class UnityPackage
    {
        const int Block = 512;
        const int NameLength = 100;
        const int SizeOffset = 124;
        const int SizeLength = 12;

        public sealed class Item
        {
            public string Guid;
            public string Path;
            public byte[] Meta;

            /// <summary>Null for a folder.</summary>
            public byte[] Content;
        }

        public static bool TryRead(string file, out List<Item> items)
        {
            try
            {
                var entries = ReadTar(file);
                items = entries.Keys.Where(name => Path.GetFileName(name) == "pathname").Select(name =>
                {
                    var guid = AssetIndex.ParentOf(name);
                    return new Item
                    {
                        Guid = guid,
                        Path = Encoding.UTF8.GetString(entries[name]).Split('\n')[0].TrimEnd('\r'),
                        Meta = entries.GetValueOrDefault(guid + "/asset.meta"),
                        Content = entries.GetValueOrDefault(guid + "/asset"),
                    };
                }).ToList();
                return items.Count > 0;
            }
            catch (SystemException)
            {
                items = null;
                return false;
            }
        }

        static Dictionary<string, byte[]> ReadTar(string file)
        {
            var entries = new Dictionary<string, byte[]>();
            using var tar = new BinaryReader(new GZipStream(File.OpenRead(file), CompressionMode.Decompress));
            for (var header = tar.ReadBytes(Block); header[0] != 0; header = tar.ReadBytes(Block))
            {
                var name = Field(header, 0, NameLength);
                var size = Convert.ToInt32(Field(header, SizeOffset, SizeLength), 8);
                entries[name.TrimStart('.', '/')] = tar.ReadBytes(size);
                tar.ReadBytes((Block - size % Block) % Block);
            }

            return entries;
        }

        static string Field(byte[] header, int offset, int length) =>
            Encoding.UTF8.GetString(header, offset, length).Split('\0')[0].Trim();
    }
}
