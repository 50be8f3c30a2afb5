using System;
using System.Collections;
using System.Globalization;

namespace DSH.UnityBridge
{
    /// <summary>The values that are best told as text, and those that JSON's numbers would round.</summary>
    static class TextValues
    {
        const long LargestExactInteger = (1L << 53) - 1;
        const int ExactDigits = 15;

        /// <summary>Null for other values.</summary>
        public static string Of(object value)
        {
            switch (value)
            {
                case long whole when whole > LargestExactInteger || whole < -LargestExactInteger:
                case ulong large when large > LargestExactInteger:
                case decimal exact when Print(exact).Replace(".", "").Trim('-', '0').Length > ExactDigits:
                case Enum _:
                case char _:
                case Delegate _:
                case Exception _:
                case System.Reflection.MemberInfo _:
                    return Print(value);
                case DateTimeOffset time: return time.ToString("o", CultureInfo.InvariantCulture);
                case IConvertible _ when NumberShape.Fits(value.GetType()): return null;
            }
            var type = value.GetType();
            // Their nodes can be enumerated, which gives the children and none of the content.
            if (type.Namespace == "Newtonsoft.Json.Linq") return value.ToString();
            if (type.Namespace == "System.Xml" && type.GetProperty("OuterXml")?.GetValue(value) is string xml)
                return xml;
            return IsSystemText(type) ? Print(value) : null;
        }

        /// <summary>A dictionary's key as a member's name, or null if a name would not tell all of it.</summary>
        public static string OfKey(object key) => key is string || key is DateTime || key is bool ||
            NumberShape.Fits(key.GetType()) && !(key is Enum)
                ? key as string ?? JsonWriter.Write(key).Trim('"')
                : Of(key);

        public static string Print(object value) => Convert.ToString(value, CultureInfo.InvariantCulture);

        // Such as BigInteger, Guid, TimeSpan, Uri, Version and StringBuilder.
        static bool IsSystemText(Type type) =>
            !type.IsGenericType && type.Namespace?.Split('.')[0] == "System" &&
            !typeof(IEnumerable).IsAssignableFrom(type) && type != typeof(DictionaryEntry) &&
            !typeof(System.Text.RegularExpressions.Capture).IsAssignableFrom(type) &&
            type.GetMethod("ToString", Type.EmptyTypes)?.DeclaringType is Type printer &&
            printer != typeof(object) && printer != typeof(ValueType);
    }
}
