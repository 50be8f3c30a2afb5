using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public enum TextureImporterType { Default = 0, NormalMap = 1, GUI = 2, Cursor = 7, Sprite = 8 }

    public enum SpriteImportMode { None = 0, Single = 1, Multiple = 2, Polygon = 3 }

    [Native(1006)]
    public sealed class TextureImporter : AssetImporter
    {
        [BuiltInValue]
        sealed class Sampling
        {
            [Saved("m_FilterMode")] public FilterMode Filter = FilterMode.Bilinear;
        }

        [Saved("m_EnableMipMap")] bool _mipmaps = true;
        [Saved("m_sRGBTexture")] bool _isSrgb = true;
        [Saved("m_IsReadable")] bool _isReadable;
        [Saved("m_MaxTextureSize")] int _maxSize = 2048;
        [Saved("m_TextureSettings")] Sampling _sampling = new();
        [Saved("m_SpriteMode")] SpriteImportMode _spriteMode;
        [Saved("m_SpritePixelsToUnits")] float _pixelsPerUnit = 100;
        [Saved("m_TextureType")] TextureImporterType _type;

        public bool mipmapEnabled { get => Get(_mipmaps); set => Set(ref _mipmaps, value); }
        public bool sRGBTexture { get => Get(_isSrgb); set => Set(ref _isSrgb, value); }
        public bool isReadable { get => Get(_isReadable); set => Set(ref _isReadable, value); }
        public int maxTextureSize { get => Get(_maxSize); set => Set(ref _maxSize, value); }
        public FilterMode filterMode { get => Get(_sampling.Filter); set => Set(ref _sampling.Filter, value); }
        public SpriteImportMode spriteImportMode { get => Get(_spriteMode); set => Set(ref _spriteMode, value); }
        public float spritePixelsPerUnit { get => Get(_pixelsPerUnit); set => Set(ref _pixelsPerUnit, value); }
        public TextureImporterType textureType { get => Get(_type); set => Set(ref _type, value); }

        internal override IEnumerable<(string Property, string Key)> Keys => new[]
        {
            ("m_EnableMipMap", "mipmaps.enableMipMap"), ("m_sRGBTexture", "mipmaps.sRGBTexture"),
            ("m_IsReadable", "isReadable"), ("m_MaxTextureSize", "maxTextureSize"),
            ("m_TextureSettings.m_FilterMode", "textureSettings.filterMode"), ("m_SpriteMode", "spriteMode"),
            ("m_SpritePixelsToUnits", "spritePixelsToUnits"), ("m_TextureType", "textureType"),
        }.Concat(base.Keys);
    }
}
