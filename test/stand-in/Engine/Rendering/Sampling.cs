using System;
using StandIn;

namespace UnityEngine
{
    public enum TextureWrapMode { Repeat = 0, Clamp = 1, Mirror = 2, MirrorOnce = 3 }

    public partial class Texture
    {
        [BuiltInValue(Version = 2)]
        sealed class Sampling
        {
            [Saved("m_FilterMode")] public FilterMode Filter = FilterMode.Bilinear;
            [Saved("m_Aniso")] public int Aniso = 1;
            [Saved("m_WrapU")] public TextureWrapMode WrapU;
            [Saved("m_WrapV")] public TextureWrapMode WrapV;
        }

        [Saved("m_TextureSettings")] Sampling _sampling = new();

        public FilterMode filterMode { get => Get(_sampling.Filter); set => Set(ref _sampling.Filter, value); }
        public int anisoLevel { get => Get(_sampling.Aniso); set => Set(ref _sampling.Aniso, value); }

        public TextureWrapMode wrapMode
        {
            get => Get(_sampling.WrapU);
            set => Set(ref _sampling.WrapU, _sampling.WrapV = value);
        }
    }

    public sealed partial class Sprite
    {
        /// <summary>The sprite has no name and is no asset, so a prefab cannot keep it.</summary>
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit = 100)
        {
            if (!texture) return null;
            if (rect.xMax > texture.width || rect.yMax > texture.height)
                throw new ArgumentException($"Could not create sprite ({rect.x}, {rect.y}, {rect.width}, " +
                    $"{rect.height}) from a {texture.width}x{texture.height} texture.");
            if (pixelsPerUnit <= 0)
                throw new ArgumentException("pixelsPerUnit must be set to a positive non-zero value.");
            return Registry.Create(
                new Sprite { _texture = texture, _rect = rect, _pivot = pivot, _pixelsPerUnit = pixelsPerUnit });
        }
    }
}
