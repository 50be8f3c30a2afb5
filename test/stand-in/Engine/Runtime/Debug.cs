using System;
using System.Diagnostics;
using System.Globalization;
using StandIn;

namespace UnityEngine
{
    public enum LogType { Error = 0, Assert = 1, Warning = 2, Log = 3, Exception = 4 }

    public enum LogOption { None = 0, NoStacktrace = 1 }

    public partial class Debug
    {
        public static bool isDebugBuild => MainThread.Checked(true);

        public static void Log(object message) => Write(LogType.Log, message, null);
        public static void Log(object message, Object context) => Write(LogType.Log, message, context);
        public static void LogWarning(object message) => Write(LogType.Warning, message, null);
        public static void LogWarning(object message, Object context) => Write(LogType.Warning, message, context);
        public static void LogError(object message) => Write(LogType.Error, message, null);
        public static void LogError(object message, Object context) => Write(LogType.Error, message, context);
        public static void LogException(Exception exception) => LogException(exception, null);

        public static void LogException(Exception exception, Object context)
        {
            var (message, stackTrace) = StackTraces.Describe(exception);
            Logs.Write(LogType.Exception, message, stackTrace, context);
        }

        public static void LogFormat(string format, params object[] args) => Log(Format(format, args));
        public static void LogWarningFormat(string format, params object[] args) => LogWarning(Format(format, args));
        public static void LogErrorFormat(string format, params object[] args) => LogError(Format(format, args));

        public static void LogFormat(Object context, string format, params object[] args) =>
            Log(Format(format, args), context);

        public static void LogWarningFormat(Object context, string format, params object[] args) =>
            LogWarning(Format(format, args), context);

        public static void LogErrorFormat(Object context, string format, params object[] args) =>
            LogError(Format(format, args), context);

        public static void LogFormat(
            LogType logType, LogOption logOptions, Object context, string format, params object[] args)
        {
            var stackTrace = logOptions == LogOption.NoStacktrace ? "" : StackTraces.OfCaller();
            Logs.Write(logType, Format(format, args), stackTrace, context);
        }

        [Conditional("UNITY_ASSERTIONS")]
        public static void LogAssertion(object message) => Write(LogType.Assert, message, null);

        [Conditional("UNITY_ASSERTIONS")]
        public static void Assert(bool condition) => Require(condition, "Assertion failed", null);

        [Conditional("UNITY_ASSERTIONS")]
        public static void Assert(bool condition, object message) => Require(condition, message, null);

        [Conditional("UNITY_ASSERTIONS")]
        public static void Assert(bool condition, string message) => Require(condition, message, null);

        [Conditional("UNITY_ASSERTIONS")]
        public static void Assert(bool condition, string message, Object context) =>
            Require(condition, message, context);

        static void Require(bool condition, object message, Object context)
        {
            if (!condition) Write(LogType.Assert, message, context);
        }

        static string Format(string format, object[] args) => args.Length == 0 ? format : string.Format(format, args);

        static void Write(LogType type, object message, Object context)
        {
            var text = message is IFormattable value
                ? value.ToString(null, CultureInfo.InvariantCulture)
                : message?.ToString() ?? "Null";
            Logs.Write(type, text, StackTraces.OfCaller(), context);
        }
    }
}
