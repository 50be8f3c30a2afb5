using System;
using System.Globalization;

namespace StandIn
{
    static class Numbers
    {
        public static string Text(float value, string format, string usual, IFormatProvider provider = null) =>
            value.ToString(string.IsNullOrEmpty(format) ? usual : format, provider ?? CultureInfo.InvariantCulture);

        public static string Tuple(string format, string usual, IFormatProvider provider, params float[] parts) =>
            $"({string.Join(", ", Array.ConvertAll(parts, part => Text(part, format, usual, provider)))})";

        public static IndexOutOfRangeException BadIndex(string type) => new($"Invalid {type} index!");
    }
}
