using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>The errors that keep the project's scripts from compiling.</summary>
    sealed class CompileErrors
    {
        const int MostListed = 20, MostInMessage = 3, MostChars = 400;

        static readonly Regex Parts = new Regex(
            @"^(?:(?<file>.+?)\((?<line>[0-9]{1,9}),(?<column>[0-9]{1,9})\): )?error (?<code>\w+): (?<text>.*)");

        // Errors from before this domain was loaded are only in the Console.
        readonly List<string> all = ProjectCompilation.Errors
            .Concat(ConsoleReader.CompileErrors().Select(row => row.Message))
            .Select(error => Bounded.Text(error.Split('\n')[0].Trim(), MostChars)).Distinct().ToList();

        public List<JsonObject> Diagnostics => all.Take(MostListed).Select(Describe).ToList();

        /// <summary>Null when all are listed.</summary>
        public int? Omitted => all.Count > MostListed ? all.Count - MostListed : (int?)null;

        /// <summary>For commands that Unity refuses, or runs on old code, while there are errors.</summary>
        public static void RequireNone(string remark = "")
        {
            if (!EditorUtility.scriptCompilationFailed) return;
            var errors = new CompileErrors();
            var lines = errors.all.Take(MostInMessage).ToList();
            if (errors.all.Count > MostInMessage) lines.Add($"and {errors.all.Count - MostInMessage} more");
            lines.Add(lines.Count == 0
                ? "The project's scripts do not compile. Call get_logs for the reason."
                : "The project's scripts do not compile. Fix them, then call again." + remark);
            throw new CommandException("compile_error", string.Join("\n", lines))
                .With("diagnostics", errors.Diagnostics).With("omitted", errors.Omitted);
        }

        static JsonObject Describe(string error)
        {
            var match = Parts.Match(error);
            if (!match.Success) return new JsonObject { ["message"] = error };
            var json = new JsonObject()
                .With("code", match.Groups["code"].Value).With("message", match.Groups["text"].Value);
            int Number(string name) => int.Parse(match.Groups[name].Value, CultureInfo.InvariantCulture);
            return !match.Groups["file"].Success ? json : json
                .With("file", match.Groups["file"].Value.Replace('\\', '/'))
                .With("line", Number("line"))
                .With("column", Number("column"));
        }
    }
}
