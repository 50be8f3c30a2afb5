using System;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>Turns exceptions into errors that show the caller's frames and not the bridge's.</summary>
    static class StackTraces
    {
        const int MostFrames = 12, MostMessageChars = 4000;

        static readonly string[] Plumbing =
        {
            "DSH.UnityBridge.", "Hooked__", "System.Reflection.", "System.Runtime.CompilerServices.",
            "System.Runtime.ExceptionServices.", "(wrapper ", "--- End of", "UnityEngine.Debug",
            "UnityEditor.EditorApplication:Internal_", "UnityEditor.EditorApplication.Internal_",
        };

        public static CommandException Explain(Exception error)
        {
            while (error.InnerException != null && IsWrapper(error)) error = error.InnerException;
            if (error is CommandException known) return known;

            var message = $"{error.GetType().Name}: {error.Message}";
            var cause = error.GetBaseException();
            if (cause != error) message += $" (caused by {cause.GetType().Name}: {cause.Message})";
            var stack = Tidy(cause == error ? error.StackTrace : cause.StackTrace + "\n" + error.StackTrace);
            var place = Regex.Match(stack ?? "", @"\(at (.+:\d+)\)");
            message = Bounded.Text(message, MostMessageChars) + (place.Success ? " " + place.Value : "");
            return new CommandException("runtime_error", message).With("stack", stack);
        }

        /// <summary>Takes Mono's frames, CoreCLR's and Unity's, and gives Unity's: "Type.Method () (at file:12)".</summary>
        public static string Tidy(string stack)
        {
            var frames = (stack ?? "").Split('\n')
                .Select(line =>
                    Regex.Replace(line.Trim(), @"^at | \[0x\w+\]| <0x[^>]*>| in <[^>]*>:0$| \(at <[^>]*>:0\)", ""))
                .Select(frame => Regex.Replace(frame, @"\) in (.+):(?:line )?(\d+)$", ") (at $1:$2)"))
                .Where(frame => frame != "" && !Plumbing.Any(name => frame.StartsWith(name, StringComparison.Ordinal)))
                .Take(MostFrames);
            var text = string.Join("\n", frames);
            return text == "" ? null : text;
        }

        static bool IsWrapper(Exception error) =>
            error is TargetInvocationException || error is AggregateException all && all.InnerExceptions.Count == 1;
    }
}
