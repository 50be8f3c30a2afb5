using StandIn;

namespace UnityEngine
{
    /// <summary>Seeded runs repeat, but not with Unity's numbers.</summary>
    public static class Random
    {
        static System.Random source = new();

        public static float value => (float)MainThread.Checked(source).NextDouble();
        public static Vector3 onUnitSphere => insideUnitSphere.normalized;
        public static Vector2 insideUnitCircle => Quaternion.Euler(0, 0, 360 * value) * Vector3.up * Mathf.Sqrt(value);
        public static Quaternion rotation => Quaternion.AngleAxis(360 * value, onUnitSphere);

        public static Vector3 insideUnitSphere
        {
            get
            {
                var point = new Vector3(value, value, value) * 2 - Vector3.one;
                return point.sqrMagnitude <= 1 ? point : insideUnitSphere;
            }
        }

        public static void InitState(int seed)
        {
            MainThread.Check();
            source = new(seed);
        }

        public static float Range(float minInclusive, float maxInclusive) =>
            Mathf.Lerp(minInclusive, maxInclusive, value);

        public static int Range(int minInclusive, int maxExclusive)
        {
            MainThread.Check("RandomRangeInt");
            return (int)(minInclusive + (long)(source.NextDouble() * ((long)maxExclusive - minInclusive)));
        }

        public static Color ColorHSV() => ColorHSV(0, 1, 0, 1, 0, 1);

        public static Color ColorHSV(
            float hueMin, float hueMax, float saturationMin, float saturationMax, float valueMin, float valueMax) =>
            Color.HSVToRGB(Range(hueMin, hueMax), Range(saturationMin, saturationMax), Range(valueMin, valueMax));
    }
}
