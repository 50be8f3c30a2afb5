using System;
using System.Globalization;

namespace DSH.UnityBridge
{
    sealed class NumberShape : Shape
    {
        readonly Type type;

        public NumberShape(Type type) => this.type = type;

        bool IsWhole => Type.GetTypeCode(type) < TypeCode.Single;

        public static bool Fits(Type type) =>
            Type.GetTypeCode(type) >= TypeCode.SByte && Type.GetTypeCode(type) <= TypeCode.Decimal;

        public override object Bind(object json, string path)
        {
            var isNamed = !IsWhole && json is string name && (name == "Infinity" || name == "-Infinity");
            var number = isNamed ? json : Unquoted(json);
            if (!isNamed && !IsNumber(number) || IsWhole && number is double real && real != Math.Floor(real))
                throw Mismatch(json, path, IsWhole ? "a whole number" : "a number");
            try
            {
                var value = Convert.ChangeType(number, type, CultureInfo.InvariantCulture);
                if (isNamed || !(value is float single && float.IsInfinity(single))) return value;
            }
            catch (Exception error) when (error is OverflowException || error is FormatException)
            {
                // Reported below.
            }
            throw Mismatch(json, path, $"within the range of {type.Name}");
        }

        public override JsonObject Schema() => OfType(IsWhole ? "integer" : "number");
    }
}
