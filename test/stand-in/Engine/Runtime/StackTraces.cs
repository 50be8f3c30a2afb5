using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Text;
using Debug = UnityEngine.Debug;

namespace StandIn
{
    /// <summary>Stack traces as Unity's Console prints them. Frames of what is native in Unity are left out.</summary>
    static class StackTraces
    {
        static readonly Dictionary<Type, string> Keywords = new()
        {
            [typeof(object)] = "object", [typeof(string)] = "string", [typeof(int)] = "int", [typeof(bool)] = "bool",
            [typeof(float)] = "single", [typeof(double)] = "double", [typeof(object[])] = "object[]",
        };

        public static string OfCaller()
        {
            var text = new StringBuilder();
            foreach (var frame in new StackTrace(1, true).GetFrames())
            {
                var method = frame.GetMethod();
                if (method?.DeclaringType?.FullName == "StandIn.EditorDomain") break;
                if (method?.DeclaringType == typeof(Debug) && !method.IsPublic) continue;
                Append(text, frame, ':', parameter =>
                    Keywords.TryGetValue(parameter.ParameterType, out var word) ? word : $"{parameter.ParameterType}");
            }

            return text.ToString();
        }

        /// <summary>Unity leads with the innermost exception, and lists the outer ones as rethrows.</summary>
        public static (string message, string stackTrace) Describe(Exception error)
        {
            var title = $"{error.GetType().Name}: {error.Message}";
            var text = new StringBuilder();
            foreach (var frame in new StackTrace(error, true).GetFrames() ?? Array.Empty<StackFrame>())
            {
                Append(text, frame, '.', parameter => $"{parameter.ParameterType} {parameter.Name}");
            }

            if (error.InnerException == null) return (title, text.ToString());
            var (message, inner) = Describe(error.InnerException);
            return (message, $"{inner}Rethrow as {title}\n{text}");
        }

        static void Append(StringBuilder text, StackFrame frame, char separator, Converter<ParameterInfo, string> print)
        {
            var method = frame.GetMethod();
            var type = method?.DeclaringType;
            if (type == null || type.Namespace?.StartsWith("StandIn", StringComparison.Ordinal) == true) return;
            var comma = separator == ':' ? "," : ", ";
            var parameters = string.Join(comma, Array.ConvertAll(method.GetParameters(), print));
            text.Append($"{type.ToString().Replace('+', '/')}{separator}{method.Name} ({parameters})");
            if (frame.GetFileLineNumber() > 0 && type.Assembly != typeof(Debug).Assembly)
            {
                text.Append($" (at {InProject(frame.GetFileName())}:{frame.GetFileLineNumber()})");
            }

            text.Append('\n');
        }

        static string InProject(string file)
        {
            if (file.StartsWith("./Assets/", StringComparison.Ordinal)) return file.Substring(2);
            var root = Launch.ProjectPath + "/";
            return file.StartsWith(root, StringComparison.Ordinal) ? file.Substring(root.Length) : file;
        }
    }
}
