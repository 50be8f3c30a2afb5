using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    /// <summary>A PNG or JPEG file's texture, and the sprites that its .meta asks for.</summary>
    static class TextureImport
    {
        const long FirstSprite = 21300000;
        const string SpriteTexture = "8", SingleSprite = "1", SpriteSheet = "2";

        public static List<Image> Read(string file, string guid)
        {
            var (width, height) = SizeOf(File.ReadAllBytes(file));
            var settings = YamlParser.ParseMap(File.ReadAllText(file + ".meta")).MapAt("TextureImporter") ?? new Map();
            var scale = Math.Min(1, MaxSizeIn(settings) / (double)Math.Max(width, height));
            var size = new Map { ["m_Width"] = (long)(width * scale), ["m_Height"] = (long)(height * scale) };
            var images = new List<Image> { Importers.Make(typeof(Texture2D), guid, 2800000, size) };
            void AddSprite(long fileId, object name, object rect, object pivot) =>
                images.Add(Importers.Make(typeof(Sprite), guid, fileId, new()
                {
                    ["m_Name"] = name, ["m_Rect"] = rect, ["m_Pivot"] = pivot, ["m_Texture"] = new Ref(images[0].Id),
                    ["m_PixelsToUnits"] = settings["spritePixelsToUnits"] ?? "100",
                }));

            var mode = SpriteTexture.Equals(settings["textureType"]) ? settings["spriteMode"] as string : null;
            if (mode == SingleSprite)
                AddSprite(FirstSprite, Path.GetFileNameWithoutExtension(file),
                    Codec.ToData(new Rect(0, 0, width, height)), PivotIn(settings));
            if (mode == SpriteSheet)
                foreach (var sprite in (settings.MapAt("spriteSheet") ?? new Map()).ListAt("sprites").OfType<Map>())
                    AddSprite(FileIdOf(sprite, settings) ?? FirstSprite + 2 * (images.Count - 1), sprite["name"],
                        sprite["rect"], sprite["pivot"]);
            images[0].Data["m_TextureSettings"] = SamplingOf(settings.MapAt("textureSettings") ?? new Map());
            return images;
        }

        // The top-level key counts only in a file from before there were platform settings.
        static long MaxSizeIn(Map settings)
        {
            var platforms = settings.ListAt("platformSettings").OfType<Map>().ToList();
            Map For(string name) => platforms.Find(one => name.Equals(one["buildTarget"]));
            var used = "1".Equals(For("Standalone")?["overridden"])
                ? For("Standalone")
                : For("DefaultTexturePlatform") ?? settings;
            return Scalars.Integer(used["maxTextureSize"] ?? "2048");
        }

        static object PivotIn(Map settings)
        {
            var alignment = (int)Scalars.Integer(settings["alignment"] ?? "0");
            if (alignment == (int)SpriteAlignment.Custom) return settings["spritePivot"];
            return Codec.ToData(new Vector2("101202012"[alignment] - '0', "122211000"[alignment] - '0') / 2);
        }

        // In a .meta file, -1 stands for the default.
        static Map SamplingOf(Map given)
        {
            var sampling = new Map();
            foreach (var key in new[] { "filterMode", "wrapU", "wrapV" })
                if (given[key] is string value and not "-1")
                    sampling[$"m_{char.ToUpperInvariant(key[0])}{key[1..]}"] = value;
            return sampling;
        }

        static long? FileIdOf(Map sprite, Map settings)
        {
            if (Scalars.Integer(sprite["internalID"]) is var id and not 0) return id;
            foreach (var (fileId, name) in settings.MapAt("fileIDToRecycleName") ?? new Map())
                if (name.Equals(sprite["name"])) return Scalars.Integer(fileId);
            return null;
        }

        static (int Width, int Height) SizeOf(byte[] bytes)
        {
            int Short(int at) => bytes[at] << 8 | bytes[at + 1];
            if (bytes.Length >= 24 && Short(0) == 0x8950) return (Short(18), Short(22));
            if (bytes.Length >= 2 && Short(0) == 0xFFD8)
                for (var at = 2; at + 9 <= bytes.Length; at += 2 + Short(at + 2))
                    if (Short(at) is >= 0xFFC0 and <= 0xFFC3) return (Short(at + 7), Short(at + 5));
            throw new IOException("File could not be read as an image.");
        }
    }
}
