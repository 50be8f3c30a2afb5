using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum TextureFormat { RGB24 = 3, RGBA32 = 4, ARGB32 = 5 }

    public enum RenderTextureFormat { ARGB32 = 0, Default = 7 }

    public enum RenderTextureReadWrite { Default = 0, Linear = 1, sRGB = 2 }

    public partial class Texture
    {
        /// <summary>Bottom row first.</summary>
        internal Color32[] pixels;

        internal Color32[] Pixels => Get(pixels) ??
            throw new NotSupportedException("The stand-in keeps pixels neither from files nor over a reload.");

        internal void Allocate(int width, int height, Color32 fill)
        {
            if (width < 1 || height < 1) throw new ArgumentException("A texture's size must be at least 1 by 1.");
            (_width, _height, pixels) = (width, height, new Color32[width * height]);
            Array.Fill(pixels, fill);
        }
    }

    public sealed partial class Texture2D
    {
        public Texture2D(int width, int height) : this(width, height, TextureFormat.RGBA32, true) { }

        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain)
        {
            Registry.Create(this);
            format = textureFormat;
            Allocate(width, height, new Color32(205, 205, 205, 205));
        }

        public TextureFormat format { get; internal set; } = TextureFormat.RGBA32;

        public Color32[] GetPixels32()
        {
            var copy = Pixels.ToArray();
            if (format == TextureFormat.RGB24)
                for (var at = 0; at < copy.Length; at++) copy[at].a = 255;
            return copy;
        }

        public void SetPixels32(Color32[] colors) => pixels = colors.Length == Pixels.Length
            ? colors.ToArray()
            : throw new ArgumentException("SetPixels32 called with invalid number of pixels in the array");

        public Color GetPixel(int x, int y) => Pixels[y * _width + x];
        public void SetPixel(int x, int y, Color color) => Pixels[y * _width + x] = color;
        public void Apply() => Use();
        public void ReadPixels(Rect source, int destX, int destY) => ReadPixels(source, destX, destY, true);

        public void ReadPixels(Rect source, int destX, int destY, bool recalculateMipMaps)
        {
            var from = RenderTexture.active;
            if (!from)
                Debug.LogError("ReadPixels was called to read pixels from system frame buffer, while not inside " +
                    "drawing frame.");
            else if (source.xMax > from.width || source.yMax > from.height)
                Debug.LogError("Trying to read pixels out of bounds");
            else
                for (var row = 0; row < (int)source.height; row++)
                    Array.Copy(from.Pixels, ((int)source.y + row) * from._width + (int)source.x,
                        Pixels, (destY + row) * _width + destX, (int)source.width);
        }
    }

    public partial class RenderTexture
    {
        static RenderTexture current;

        /// <summary>Its contents are undefined until something draws to it; here, magenta.</summary>
        public RenderTexture(int width, int height, int depth)
        {
            Registry.Create(this);
            this.depth = depth;
            Allocate(width, height, new Color32(255, 0, 255, 0));
        }

        public static RenderTexture active
        {
            get => MainThread.Checked(current);
            set => current = MainThread.Checked(value);
        }

        public int depth { get; }

        public static RenderTexture GetTemporary(int width, int height, int depthBuffer = 0,
            RenderTextureFormat format = RenderTextureFormat.Default,
            RenderTextureReadWrite readWrite = RenderTextureReadWrite.Default) => new(width, height, depthBuffer);

        public static void ReleaseTemporary(RenderTexture temp)
        {
            temp.Release();
            DestroyImmediate(temp);
        }

        public void Release()
        {
            if (active == this) Debug.LogWarning("Releasing render texture that is set to be RenderTexture.active!");
        }
    }

    public sealed class GL
    {
        public static void Clear(bool clearDepth, bool clearColor, Color backgroundColor)
        {
            if (clearColor && RenderTexture.active) Array.Fill(RenderTexture.active.Pixels, backgroundColor);
        }
    }
}
