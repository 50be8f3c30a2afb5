using StandIn;

namespace UnityEditor
{
    public enum TextureImporterCompression { Uncompressed = 0, Compressed = 1, CompressedHQ = 2, CompressedLQ = 3 }

    public enum TextureImporterFormat { Automatic = -1, RGB24 = 3, RGBA32 = 4, DXT5 = 12, ASTC_6x6 = 50 }

    /// <summary>Its fields are saved under the names that they have in a .meta file.</summary>
    [BuiltInValue(Version = 3)]
    public sealed class TextureImporterPlatformSettings
    {
        [Saved("buildTarget")] string _name = "DefaultTexturePlatform";
        [Saved("maxTextureSize")] int _maxSize = 2048;
        [Saved("textureFormat")] TextureImporterFormat _format = TextureImporterFormat.Automatic;
        [Saved("textureCompression")] TextureImporterCompression _compression = TextureImporterCompression.Compressed;
        [Saved("compressionQuality")] int _quality = 50;
        [Saved("overridden")] bool _isOverridden;

        public string name { get => _name; set => _name = value; }
        public int maxTextureSize { get => _maxSize; set => _maxSize = value; }
        public TextureImporterFormat format { get => _format; set => _format = value; }
        public TextureImporterCompression textureCompression { get => _compression; set => _compression = value; }
        public int compressionQuality { get => _quality; set => _quality = value; }
        public bool overridden { get => _isOverridden; set => _isOverridden = value; }
    }
}
