using System;
using System.Globalization;

namespace StandIn
{
    /// <summary>Reads a scalar as the type that a field wants; what does not fit gives zero, as in Unity.</summary>
    static class Scalars
    {
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        public static long Integer(object value) => value switch
        {
            long number => number,
            ulong number => unchecked((long)number),
            string text when long.TryParse(text, NumberStyles.Integer, Invariant, out var number) => number,
            string text when ulong.TryParse(text, NumberStyles.Integer, Invariant, out var number) => (long)number,
            _ => (long)Real(value),
        };

        public static double Real(object value) => value switch
        {
            string text => double.TryParse(text, NumberStyles.Float, Invariant, out var number) ? number : 0,
            IConvertible number => number.ToDouble(Invariant),
            _ => 0,
        };

        public static string Text(object value) => value switch
        {
            string text => text,
            float number => Shortest(number),
            double number => number.ToString("R", Invariant).ToLowerE(),
            IConvertible number => number.ToString(Invariant),
            _ => "",
        };

        static string Shortest(float number)
        {
            for (var digits = 7; ; digits++)
            {
                var text = number.ToString("G" + digits, Invariant);
                if (digits < 9 && (float)Real(text) != number) continue;
                var isPlain = text.Contains("E") && Math.Abs(number) is >= 1e-9f and < 1e21f;
                if (!isPlain) return text.ToLowerE();
                return decimal.Parse(text, NumberStyles.Float, Invariant).ToString(Invariant);
            }
        }

        static string ToLowerE(this string number) => number.Replace('E', 'e');
    }
}
