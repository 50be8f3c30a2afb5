using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using StandIn;

namespace UnityEngine
{
    [Inline]
    public struct Color : IEquatable<Color>, IFormattable
    {
        public float r, g, b, a;

        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
        public Color(float r, float g, float b) : this(r, g, b, 1) { }

        public static Color red => new(1, 0, 0);
        public static Color green => new(0, 1, 0);
        public static Color blue => new(0, 0, 1);
        public static Color white => new(1, 1, 1);
        public static Color black => new(0, 0, 0);
        public static Color yellow => new(1, 235f / 255, 4f / 255);
        public static Color cyan => new(0, 1, 1);
        public static Color magenta => new(1, 0, 1);
        public static Color gray => new(0.5f, 0.5f, 0.5f);
        public static Color grey => gray;
        public static Color clear => default;

        public float grayscale => 0.299f * r + 0.587f * g + 0.114f * b;
        public float maxColorComponent => Mathf.Max(r, Mathf.Max(g, b));
        public Color linear => Converted(Mathf.GammaToLinearSpace);
        public Color gamma => Converted(Mathf.LinearToGammaSpace);

        public float this[int index]
        {
            get => ((Vector4)this)[index];
            set
            {
                Vector4 parts = this;
                parts[index] = value;
                this = parts;
            }
        }

        Color Converted(Func<float, float> convert) => new(convert(r), convert(g), convert(b), a);

        public static Color Lerp(Color a, Color b, float t) => Vector4.Lerp(a, b, t);
        public static Color LerpUnclamped(Color a, Color b, float t) => Vector4.LerpUnclamped(a, b, t);

        public static Color HSVToRGB(float H, float S, float V)
        {
            float Channel(float offset)
            {
                var sector = Mathf.Repeat(offset + H * 6, 6);
                return V - V * S * Mathf.Clamp01(Mathf.Min(sector, 4 - sector));
            }
            return new(Channel(5), Channel(3), Channel(1));
        }

        public static void RGBToHSV(Color rgbColor, out float H, out float S, out float V)
        {
            var (r, g, b) = (rgbColor.r, rgbColor.g, rgbColor.b);
            V = rgbColor.maxColorComponent;
            var range = V - Mathf.Min(r, g, b);
            S = V == 0 ? 0 : range / V;
            var sector = V == r ? (g - b) / range : V == g ? 2 + (b - r) / range : 4 + (r - g) / range;
            H = range == 0 ? 0 : Mathf.Repeat(sector / 6, 1);
        }

        public static implicit operator Vector4(Color c) => new(c.r, c.g, c.b, c.a);
        public static implicit operator Color(Vector4 v) => new(v.x, v.y, v.z, v.w);
        public static Color operator +(Color a, Color b) => (Vector4)a + (Vector4)b;
        public static Color operator -(Color a, Color b) => (Vector4)a - (Vector4)b;
        public static Color operator *(Color a, Color b) => Vector4.Scale(a, b);
        public static Color operator *(Color a, float b) => (Vector4)a * b;
        public static Color operator *(float b, Color a) => a * b;
        public static Color operator /(Color a, float b) => (Vector4)a / b;
        public static bool operator ==(Color lhs, Color rhs) => (Vector4)lhs == (Vector4)rhs;
        public static bool operator !=(Color lhs, Color rhs) => !(lhs == rhs);

        public bool Equals(Color other) => ((Vector4)this).Equals((Vector4)other);
        public override bool Equals(object other) => other is Color color && Equals(color);
        public override int GetHashCode() => ((Vector4)this).GetHashCode();
        public override string ToString() => ToString(null, null);
        public string ToString(string format) => ToString(format, null);

        public string ToString(string format, IFormatProvider formatProvider) =>
            "RGBA" + Numbers.Tuple(format, "F3", formatProvider, r, g, b, a);
    }

    [BuiltInValue(Version = 2)]
    [StructLayout(LayoutKind.Explicit)]
    public struct Color32
    {
        [FieldOffset(0), Saved("rgba")] uint _packed;
        [FieldOffset(0), NonSerialized] public byte r;
        [FieldOffset(1), NonSerialized] public byte g;
        [FieldOffset(2), NonSerialized] public byte b;
        [FieldOffset(3), NonSerialized] public byte a;

        public Color32(byte r, byte g, byte b, byte a) => (_packed, this.r, this.g, this.b, this.a) = (0, r, g, b, a);

        public static implicit operator Color32(Color c) => new(Byte(c.r), Byte(c.g), Byte(c.b), Byte(c.a));
        public static implicit operator Color(Color32 c) => new Color(c.r, c.g, c.b, c.a) / 255;

        static byte Byte(float channel) => (byte)Mathf.Round(Mathf.Clamp01(channel) * 255);

        public override string ToString() => $"RGBA({r}, {g}, {b}, {a})";
    }

    public class ColorUtility
    {
        static readonly Dictionary<string, string> Named = new(StringComparer.OrdinalIgnoreCase)
        {
            ["red"] = "#f00", ["cyan"] = "#0ff", ["blue"] = "#00f", ["darkblue"] = "#00008b", ["yellow"] = "#ff0",
            ["lightblue"] = "#add8e6", ["purple"] = "#800080", ["lime"] = "#0f0", ["fuchsia"] = "#f0f",
            ["white"] = "#fff", ["silver"] = "#c0c0c0", ["grey"] = "#808080", ["black"] = "#000", ["aqua"] = "#0ff",
            ["orange"] = "#ffa500", ["brown"] = "#a52a2a", ["maroon"] = "#800000", ["green"] = "#008000",
            ["olive"] = "#808000", ["navy"] = "#000080", ["teal"] = "#008080", ["magenta"] = "#f0f",
        };

        public static bool TryParseHtmlString(string htmlString, out Color color)
        {
            color = Color.white;
            if (string.IsNullOrEmpty(htmlString)) return false;
            var text = Named.GetValueOrDefault(htmlString, htmlString);
            var digits = text.Substring(1);
            if (text[0] != '#' || digits.Length is not (3 or 4 or 6 or 8) || !digits.All(Uri.IsHexDigit)) return false;
            if (digits.Length < 6) digits = string.Concat(digits.Select(digit => new string(digit, 2)));
            for (var channel = 0; channel < digits.Length / 2; channel++)
                color[channel] = Convert.ToByte(digits.Substring(channel * 2, 2), 16) / 255f;
            return true;
        }

        public static string ToHtmlStringRGB(Color color) => ToHtmlStringRGBA(color).Substring(0, 6);

        public static string ToHtmlStringRGBA(Color color)
        {
            Color32 bytes = color;
            return $"{bytes.r:X2}{bytes.g:X2}{bytes.b:X2}{bytes.a:X2}";
        }
    }
}
