using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Adds near names to the compiler's report, and the project's errors if they matter.</summary>
    static class CompileFailure
    {
        const int MostProjectErrors = 5, MostMessageChars = 300;

        const string Rotating = "\nThe x, y, z and w of a rotation are no angles. To turn by degrees, set " +
            "eulerAngles, or assign Quaternion.Euler(x, y, z).";

        public static CommandException From(JsonObject error)
        {
            foreach (var diagnostic in Diagnostics(error))
            {
                if (!(diagnostic.Get("known") is JsonObject known)) continue;
                diagnostic.Remove("known");
                var near = NearNames.Find(known.Text("wanted"), ((IEnumerable)known.Get("names")).Cast<string>());
                if (near.Length > 0) diagnostic["candidates"] = near;
            }
            return Copy(error, error.Text("message") + (Diagnostics(error).Any(SetsPartOfRotation) ? Rotating : ""));
        }

        static bool SetsPartOfRotation(JsonObject diagnostic) => diagnostic.Text("code") == "CS1612" &&
            Regex.IsMatch(diagnostic.Text("source") ?? "", @"(?i:rotation)\.[xyzw]\b");

        public static bool LacksName(CommandException fault) => Diagnostics(fault.ToJson()).Any(each => NearNames.IsUnknownName(each.Text("code")));

        /// <summary>A name may be unknown only because the code that declares it is broken. Main thread only.</summary>
        public static CommandException WithProjectErrors(CommandException fault)
        {
            if (!LacksName(fault) || !EditorUtility.scriptCompilationFailed) return fault;

            var rows = ConsoleReader.CompileErrors();
            var listed = rows.Take(MostProjectErrors).Select(row => new JsonObject
            {
                ["file"] = row.File?.Replace('\\', '/') ?? "",
                ["line"] = row.Line,
                ["message"] = Bounded.Text(row.Message, MostMessageChars),
            });
            var files = string.Join(", ", rows.Select(row => row.File).Distinct().Take(MostProjectErrors));
            return Copy(fault.ToJson(), $"{fault.Message}\nThe project's own code does not compile ({rows.Count} errors: " +
                    $"{files}), so scripts cannot see its latest types and members. If the script needs those, fix " +
                    "projectErrors first.")
                .With("projectErrors", listed.ToList());
        }

        static CommandException Copy(JsonObject error, string message) =>
            new CommandException(error.Text("code"), message)
                .With("diagnostics", error.Get("diagnostics"))
                .With("repairFacts", error.Get("repairFacts"));

        static IEnumerable<JsonObject> Diagnostics(JsonObject error) =>
            (error.Get("diagnostics") as IEnumerable)?.OfType<JsonObject>() ?? Enumerable.Empty<JsonObject>();
    }
}
