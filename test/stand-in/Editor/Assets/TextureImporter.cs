using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEngine
{
    public enum SpriteMeshType { FullRect = 0, Tight = 1 }

    public enum SpriteAlignment
    {
        Center, TopLeft, TopCenter, TopRight, LeftCenter, RightCenter, BottomLeft, BottomCenter, BottomRight, Custom,
    }
}

namespace UnityEditor
{
    public enum TextureImporterType { Default = 0, NormalMap = 1, GUI = 2, Cursor = 7, Sprite = 8 }

    public enum SpriteImportMode { None = 0, Single = 1, Multiple = 2, Polygon = 3 }

    public sealed class TextureImporterSettings
    {
        public int spriteAlignment { get; set; }
        public uint spriteExtrude { get; set; }
        public SpriteMeshType spriteMeshType { get; set; }
    }

    /// <summary>
    /// The size and the compression are those of the default platform: m_MaxTextureSize is a leftover. The type Sprite
    /// gives no sprite without a mode, and the pivot counts only with the alignment Custom.
    /// </summary>
    [Native(1006)]
    public sealed class TextureImporter : AssetImporter
    {
        const string DefaultPlatform = "DefaultTexturePlatform";

        [BuiltInValue]
        sealed class Sampling
        {
            [Saved("m_FilterMode")] public FilterMode Filter = FilterMode.Bilinear;
            [Saved("m_WrapU")] public TextureWrapMode Wrap;
        }

        [Saved("m_EnableMipMap")] bool _mipmaps = true;
        [Saved("m_sRGBTexture")] bool _isSrgb = true;
        [Saved("m_IsReadable")] bool _isReadable;
        [Saved("m_MaxTextureSize")] int _leftoverSize = 2048;
        [Saved("m_TextureSettings")] Sampling _sampling = new();
        [Saved("m_SpriteMode")] SpriteImportMode _spriteMode;
        [Saved("m_SpriteExtrude")] uint _extrude = 1;
        [Saved("m_SpriteMeshType")] SpriteMeshType _meshType = SpriteMeshType.Tight;
        [Saved("m_Alignment")] int _alignment;
        [Saved("m_SpritePivot")] Vector2 _pivot = Vector2.one / 2;
        [Saved("m_SpriteBorder")] Vector4 _border;
        [Saved("m_SpritePixelsToUnits")] float _pixelsPerUnit = 100;
        [Saved("m_AlphaIsTransparency")] bool _isTransparent;
        [Saved("m_TextureType")] TextureImporterType _type;
        [Saved("m_PlatformSettings")] List<TextureImporterPlatformSettings> _platforms = new();

        public bool mipmapEnabled { get => Get(_mipmaps); set => Set(ref _mipmaps, value); }
        public bool sRGBTexture { get => Get(_isSrgb); set => Set(ref _isSrgb, value); }
        public bool isReadable { get => Get(_isReadable); set => Set(ref _isReadable, value); }
        public bool alphaIsTransparency { get => Get(_isTransparent); set => Set(ref _isTransparent, value); }
        public FilterMode filterMode { get => Get(_sampling.Filter); set => Set(ref _sampling.Filter, value); }
        public TextureWrapMode wrapMode { get => Get(_sampling.Wrap); set => Set(ref _sampling.Wrap, value); }
        public SpriteImportMode spriteImportMode { get => Get(_spriteMode); set => Set(ref _spriteMode, value); }
        public float spritePixelsPerUnit { get => Get(_pixelsPerUnit); set => Set(ref _pixelsPerUnit, value); }
        public Vector2 spritePivot { get => Get(_pivot); set => Set(ref _pivot, value); }
        public Vector4 spriteBorder { get => Get(_border); set => Set(ref _border, value); }
        public TextureImporterType textureType { get => Get(_type); set => Set(ref _type, value); }

        public int maxTextureSize
        {
            get => GetDefaultPlatformTextureSettings().maxTextureSize;
            set => ChangingDefault().maxTextureSize = value;
        }

        public TextureImporterCompression textureCompression
        {
            get => GetDefaultPlatformTextureSettings().textureCompression;
            set => ChangingDefault().textureCompression = value;
        }

        internal override IEnumerable<(string Property, string Key)> Keys => new[]
        {
            ("m_EnableMipMap", "mipmaps.enableMipMap"), ("m_sRGBTexture", "mipmaps.sRGBTexture"),
            ("m_IsReadable", "isReadable"), ("m_MaxTextureSize", "maxTextureSize"),
            ("m_TextureSettings.m_FilterMode", "textureSettings.filterMode"),
            ("m_TextureSettings.m_WrapU", "textureSettings.wrapU"), ("m_SpriteMode", "spriteMode"),
            ("m_SpriteExtrude", "spriteExtrude"), ("m_SpriteMeshType", "spriteMeshType"), ("m_Alignment", "alignment"),
            ("m_SpritePivot", "spritePivot"), ("m_SpriteBorder", "spriteBorder"),
            ("m_SpritePixelsToUnits", "spritePixelsToUnits"), ("m_AlphaIsTransparency", "alphaIsTransparency"),
            ("m_TextureType", "textureType"), ("m_PlatformSettings", "platformSettings"),
        }.Concat(base.Keys);

        public TextureImporterPlatformSettings GetDefaultPlatformTextureSettings() =>
            GetPlatformTextureSettings(DefaultPlatform);

        /// <summary>A copy. An override that was switched off keeps its old values.</summary>
        public TextureImporterPlatformSettings GetPlatformTextureSettings(string platform)
        {
            var settings = Codec.Copy(Stored(platform) ?? Stored(DefaultPlatform) ??
                new TextureImporterPlatformSettings { maxTextureSize = _leftoverSize });
            settings.name = Fixed(platform);
            return settings;
        }

        public void SetPlatformTextureSettings(TextureImporterPlatformSettings platformSettings)
        {
            platformSettings.name = Fixed(platformSettings.name);
            Changing(this)._platforms.Remove(Stored(platformSettings.name));
            _platforms.Insert(platformSettings.name == DefaultPlatform ? 0 : _platforms.Count,
                Codec.Copy(platformSettings));
        }

        public void ClearPlatformTextureSettings(string platform) => Changing(this)._platforms.Remove(Stored(platform));

        public void ReadTextureSettings(TextureImporterSettings dest) =>
            (dest.spriteAlignment, dest.spriteExtrude, dest.spriteMeshType) = Get((_alignment, _extrude, _meshType));

        public void SetTextureSettings(TextureImporterSettings src) =>
            (Changing(this)._alignment, _extrude, _meshType) =
                (src.spriteAlignment, src.spriteExtrude, src.spriteMeshType);

        static string Fixed(string platform) => platform == "iOS" ? "iPhone" : platform;

        TextureImporterPlatformSettings Stored(string platform) =>
            Get(_platforms).Find(one => one.name == Fixed(platform));

        TextureImporterPlatformSettings ChangingDefault()
        {
            SetPlatformTextureSettings(GetDefaultPlatformTextureSettings());
            return Stored(DefaultPlatform);
        }
    }
}
