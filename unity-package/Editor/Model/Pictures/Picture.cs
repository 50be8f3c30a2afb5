using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Pixels, bottom row first. Alpha is dropped, because a camera's background has none.</summary>
    sealed class Picture
    {
        public readonly int Width, Height;

        readonly Color32[] pixels;

        Picture(int width, int height, Color32[] pixels) => (Width, Height, this.pixels) = (width, height, pixels);

        public static Picture FromActiveTarget(int width, int height) => WithTexture(width, height, texture =>
        {
            texture.ReadPixels(new Rect(0, 0, width, height), 0, 0, false);
            return Of(texture);
        });

        /// <summary>Null for a damaged file.</summary>
        public static Picture FromPng(byte[] png) =>
            WithTexture(2, 2, texture => EngineModules.LoadImage(texture, png) ? Of(texture) : null);

        public static Picture Filled(int width, int height, Color32 colour)
        {
            var pixels = new Color32[width * height];
            Array.Fill(pixels, colour);
            return new Picture(width, height, pixels);
        }

        /// <summary>The other picture must fit.</summary>
        public void Paste(Picture other, int left, int bottom)
        {
            for (var y = 0; y < other.Height; y++) Array.Copy(other.pixels, y * other.Width, pixels, (bottom + y) * Width + left, other.Width);
        }

        public byte[] ToPng() => WithTexture(Width, Height, texture =>
        {
            texture.SetPixels32(pixels);
            return EngineModules.EncodeToPng(texture);
        });

        /// <summary>Scaled to fit this size, between black bars if its shape differs.</summary>
        public Picture Fitted(Vector2Int size)
        {
            if (size.x == Width && size.y == Height) return this;
            var scale = Math.Min((double)size.x / Width, (double)size.y / Height);
            var (wide, high) = ((int)Math.Round(Width * scale), (int)Math.Round(Height * scale));
            var start = (size.y - high) / 2 * size.x + (size.x - wide) / 2;
            var fitted = new Color32[size.x * size.y];
            for (var y = 0; y < high; y++)
                for (var x = 0; x < wide; x++)
                    fitted[start + y * size.x + x] =
                        Average(x * Width / wide, (x + 1) * Width / wide, y * Height / high, (y + 1) * Height / high);
            return new Picture(size.x, size.y, fitted);
        }

        Color32 Average(int left, int right, int bottom, int top)
        {
            long red = 0, green = 0, blue = 0, count = 0;
            for (var y = bottom; y == bottom || y < top; y++)
                for (var x = left; x == left || x < right; x++, count++)
                {
                    var pixel = pixels[y * Width + x];
                    red += pixel.r;
                    green += pixel.g;
                    blue += pixel.b;
                }
            return new Color32((byte)(red / count), (byte)(green / count), (byte)(blue / count), 255);
        }

        static Picture Of(Texture2D texture) => new Picture(texture.width, texture.height, texture.GetPixels32());

        static T WithTexture<T>(int width, int height, Func<Texture2D, T> use)
        {
            var texture = new Texture2D(width, height, TextureFormat.RGB24, false);
            try
            {
                return use(texture);
            }
            finally
            {
                Object.DestroyImmediate(texture);
            }
        }
    }
}
