using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum GradientMode { Blend = 0, Fixed = 1, PerceptualBlend = 2 }

    public struct GradientColorKey
    {
        public Color color;
        public float time;

        public GradientColorKey(Color col, float time) => (color, this.time) = (col, time);
    }

    public struct GradientAlphaKey
    {
        public float alpha, time;

        public GradientAlphaKey(float alpha, float time) => (this.alpha, this.time) = (alpha, time);
    }

    [BuiltInValue(Version = 2)]
    public class Gradient : ISavesItself
    {
        const int MaxKeys = 8;
        const float TimeSteps = ushort.MaxValue;

        GradientColorKey[] _colors = { new(Color.white, 0), new(Color.white, 1) };
        GradientAlphaKey[] _alphas = { new(1, 0), new(1, 1) };

        public GradientMode mode { get; set; }

        public GradientColorKey[] colorKeys
        {
            get => _colors.ToArray();
            set => _colors = Fitted(value, key => key.time, (key, time) => new(Opaque(key.color), time)) ?? _colors;
        }

        public GradientAlphaKey[] alphaKeys
        {
            get => _alphas.ToArray();
            set => _alphas = Fitted(value, key => key.time, (key, time) => new(key.alpha, time)) ?? _alphas;
        }

        public void SetKeys(GradientColorKey[] colorKeys, GradientAlphaKey[] alphaKeys) =>
            (this.colorKeys, this.alphaKeys) = (colorKeys, alphaKeys);

        public Color Evaluate(float time)
        {
            if (mode == GradientMode.PerceptualBlend)
                throw new NotSupportedException("The stand-in does not blend perceptually.");
            var color = Blend(Array.ConvertAll(_colors, key => (key.time, key.color)), time);
            color.a = Blend(Array.ConvertAll(_alphas, key => (key.time, Color.white * key.alpha)), time).a;
            return color;
        }

        Color Blend((float Time, Color Color)[] keys, float time)
        {
            var next = Array.FindIndex(keys, key => key.Time >= time);
            if (next < 0) return keys[^1].Color;
            if (next == 0 || mode == GradientMode.Fixed) return keys[next].Color;
            var (from, to) = (keys[next - 1], keys[next]);
            return Color.Lerp(from.Color, to.Color, Mathf.InverseLerp(from.Time, to.Time, time));
        }

        static Color Opaque(Color color) => new(color.r, color.g, color.b);

        static T[] Fitted<T>(T[] keys, Func<T, float> timeOf, Func<T, float, T> at)
        {
            if (keys.Length > MaxKeys) Debug.LogError($"Max number of keys is {MaxKeys} (given {keys.Length})");
            if (keys.Length is 0 or > MaxKeys) return null;
            if (keys.Length == 1) return new[] { at(keys[0], 0), at(keys[0], 1) };
            return keys.OrderBy(timeOf).Select(key => at(key, Steps(timeOf(key)) / TimeSteps)).ToArray();
        }

        static long Steps(float time) => Mathf.RoundToInt(Mathf.Clamp01(time) * TimeSteps);

        void ISavesItself.Save(Map data)
        {
            for (var i = 0; i < MaxKeys; i++)
            {
                var color = _colors.ElementAtOrDefault(i).color;
                color.a = _alphas.ElementAtOrDefault(i).alpha;
                data.Add("key" + i, Codec.ToData(color));
            }
            for (var i = 0; i < MaxKeys; i++) data.Add("ctime" + i, Steps(_colors.ElementAtOrDefault(i).time));
            for (var i = 0; i < MaxKeys; i++) data.Add("atime" + i, Steps(_alphas.ElementAtOrDefault(i).time));
            data.Add("m_Mode", (long)mode);
            data.Add("m_NumColorKeys", (long)_colors.Length);
            data.Add("m_NumAlphaKeys", (long)_alphas.Length);
        }

        void ISavesItself.Load(Map data)
        {
            int Number(string key) => (int)Scalars.Integer(data[key]);
            Color Key(int index) => Codec.FromData<Color>(data["key" + index]);
            mode = (GradientMode)Number("m_Mode");
            colorKeys = Enumerable.Range(0, Number("m_NumColorKeys"))
                .Select(i => new GradientColorKey(Key(i), Number("ctime" + i) / TimeSteps)).ToArray();
            alphaKeys = Enumerable.Range(0, Number("m_NumAlphaKeys"))
                .Select(i => new GradientAlphaKey(Key(i).a, Number("atime" + i) / TimeSteps)).ToArray();
        }
    }
}
