using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>What a person reads before they approve: losses, the dry run, and then the whole request.</summary>
    static class ApprovalText
    {
        public static string Of(ClaimedTask task, List<Intent> intents, JsonObject dryRun)
        {
            var losses = intents.Where(intent => intent.Destroys != null)
                .Select(intent => $"Cannot be taken back: {intent.Command} {intent.Destroys}.").Distinct();
            var lines = losses.Concat(Foreseen(dryRun)).Append("").Concat(Lines(task.File.Json.Get("params")));
            return Secrets.Scrub(string.Join("\n", lines).Trim(), task.secrets);
        }

        static IEnumerable<string> Foreseen(JsonObject dryRun)
        {
            if (dryRun.Get("results") is List<object> steps)
                return steps.OfType<JsonObject>().Select(step => $"Step {step.Get("index")}, {step.Text("command")}: " +
                    string.Join("; ", Foreseen((step.Get("result") ?? step.Get("error")) as JsonObject ?? step)));
            var files = dryRun.Get("files") is List<object> paths ? $"Files: {string.Join(", ", paths)}" : null;
            return (dryRun.Get("changes") as List<object> ?? new List<object>()).Select(AsText)
                .Concat(new[] { files, dryRun.Text("note"), dryRun.Text("message") }).Where(line => line != null);
        }

        // Source code and other texts of several lines are shown as they are, not as JSON.
        static IEnumerable<string> Lines(object json) => Shape.Unquoted(json) is JsonObject members
            ? members.SelectMany(member => member.Key == "steps" && member.Value is List<object> steps
                ? steps.SelectMany(Lines)
                : member.Key == "params" ? Lines(member.Value) : new[] { Line(member.Key, AsText(member.Value)) })
            : json == null ? new string[0] : new[] { AsText(json) };

        static string Line(string name, string value) =>
            value.Contains('\n') ? $"{name}:\n{value}" : $"{name}: {value}";

        static string AsText(object json) => json as string ?? JsonWriter.Write(json);
    }
}
