using System.Collections.Generic;
using System.Linq;
using UnityEditor.Build.Reporting;

namespace DSH.UnityBridge
{
    /// <summary>Turns Unity's build report into a result, or throws its failure.</summary>
    static class BuildOutcome
    {
        const int MostMessages = 10, MostMessageChars = 400;

        public static JsonObject Of(BuildReport report, string output)
        {
            if (report == null)
                throw new CommandException("build_failed", "Unity did not start the build. get_logs has the cause.");
            var summary = report.summary;
            var messages = report.steps.SelectMany(step => step.messages).ToLookup(
                message => TaskLogs.NameOf(message.type), message => message.content);
            var details = new JsonObject
                {
                    ["target"] = summary.platform,
                    ["outputPath"] = output,
                    ["sizeBytes"] = summary.totalSize,
                    ["durationMs"] = (long)summary.totalTime.TotalMilliseconds,
                    ["errorCount"] = summary.totalErrors,
                    ["warningCount"] = summary.totalWarnings,
                    ["errors"] = First(messages["error"]),
                    ["warnings"] = First(messages["warning"]),
                }
                .With("more", new[] { "error", "warning" }.Any(type => messages[type].Distinct().Count() > MostMessages)
                    ? "get_logs has the other messages."
                    : null);
            if (summary.result == BuildResult.Succeeded) return details;

            var cause = First(messages["error"]).FirstOrDefault() ?? "get_logs has the cause.";
            var failure = summary.result == BuildResult.Cancelled
                ? new CommandException("cancelled", "The build was cancelled in the Editor.")
                : new CommandException("build_failed", $"The build failed. {cause}");
            throw details.Aggregate(failure, (error, detail) => error.With(detail.Key, detail.Value));
        }

        static List<string> First(IEnumerable<string> messages) =>
            messages.Distinct().Take(MostMessages).Select(text => Bounded.Text(text, MostMessageChars)).ToList();
    }
}
