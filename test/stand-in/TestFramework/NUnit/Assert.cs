using System;
using System.Collections;
using System.Globalization;
using System.Linq;

namespace NUnit.Framework
{
    public delegate void TestDelegate();

    public class AssertionException : Exception
    {
        public AssertionException(string message) : base(message) { }
    }

    public class IgnoreException : Exception
    {
        public IgnoreException(string message) : base(message) { }
    }

    public class InconclusiveException : Exception
    {
        public InconclusiveException(string message) : base(message) { }
    }

    public class SuccessException : Exception
    {
        public SuccessException(string message) : base(message) { }
    }

    public sealed class Constraint
    {
        internal readonly string Expected;
        internal readonly Func<object, bool> Holds;

        internal Constraint(string expected, Func<object, bool> holds) => (Expected, Holds) = (expected, holds);
    }

    public class Is
    {
        public static Constraint True => EqualTo(true);
        public static Constraint False => EqualTo(false);
        public static Constraint Null => EqualTo(null);

        public static Constraint EqualTo(object expected) => new(Show(expected), actual => Same(expected, actual));

        public static Constraint GreaterThan(object expected) =>
            new($"greater than {Show(expected)}", actual => Convert.ToDouble(actual) > Convert.ToDouble(expected));

        public static Constraint LessThan(object expected) =>
            new($"less than {Show(expected)}", actual => Convert.ToDouble(actual) < Convert.ToDouble(expected));

        internal static string Show(object value) => value is null ? "null"
            : value is string ? $"\"{value}\""
            : Convert.ToString(value, CultureInfo.InvariantCulture);

        internal static bool Same(object a, object b) =>
            IsNumber(a) && IsNumber(b) ? Convert.ToDouble(a) == Convert.ToDouble(b)
            : a is ICollection left && b is ICollection right
                ? left.Count == right.Count && left.Cast<object>().Zip(right.Cast<object>(), Same).All(same => same)
                : Equals(a, b);

        static bool IsNumber(object value) => Convert.GetTypeCode(value) is >= TypeCode.SByte and <= TypeCode.Decimal;
    }

    public class Assert
    {
        public static void That(object actual, Constraint expression, string message = null)
        {
            if (expression.Holds(actual)) return;
            var lead = message == null ? "" : $"  {message}\n";
            Fail($"{lead}  Expected: {expression.Expected}\n  But was:  {Is.Show(actual)}\n");
        }

        public static void That(bool condition, string message = null) => That(condition, Is.True, message);
        public static void IsTrue(bool condition, string message = null) => That(condition, Is.True, message);
        public static void True(bool condition, string message = null) => That(condition, Is.True, message);
        public static void IsFalse(bool condition, string message = null) => That(condition, Is.False, message);
        public static void False(bool condition, string message = null) => That(condition, Is.False, message);
        public static void IsNull(object anObject, string message = null) => That(anObject, Is.Null, message);
        public static void IsNotNull(object anObject, string message = null) => AreNotEqual(null, anObject, message);
        public static void NotNull(object anObject, string message = null) => AreNotEqual(null, anObject, message);
        public static void Greater(double a, double b, string message = null) => That(a, Is.GreaterThan(b), message);
        public static void Less(double a, double b, string message = null) => That(a, Is.LessThan(b), message);
        public static void Fail(string message = "") => throw new AssertionException(message);
        public static void Pass(string message = "") => throw new SuccessException(message);
        public static void Ignore(string message = "") => throw new IgnoreException(message);
        public static void Inconclusive(string message = "") => throw new InconclusiveException(message);

        public static void AreEqual(object expected, object actual, string message = null) =>
            That(actual, Is.EqualTo(expected), message);

        public static void AreEqual(double expected, double actual, double delta, string message = null) =>
            That(actual, new($"{Is.Show(expected)} +/- {Is.Show(delta)}", _ => Math.Abs(expected - actual) <= delta),
                message);

        public static void AreNotEqual(object expected, object actual, string message = null) =>
            That(actual, new($"not {Is.Show(expected)}", _ => !Is.Same(expected, actual)), message);

        public static T Throws<T>(TestDelegate code) where T : Exception
        {
            Exception thrown = null;
            try
            {
                code();
            }
            catch (Exception error)
            {
                thrown = error;
            }
            AreEqual(typeof(T), thrown?.GetType());
            return (T)thrown;
        }
    }
}
