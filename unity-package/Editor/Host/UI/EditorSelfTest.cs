using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Sends the bridge tasks of its own through the real queue. It changes nothing in the project.</summary>
    sealed class EditorSelfTest
    {
        // The first script also builds the compiler.
        const int TimeoutMs = 120000;

        sealed class Check
        {
            public string Name, Id, Verdict;
            public Func<JsonObject, bool> Passes;
        }

        readonly List<Check> checks = new List<Check>();

        public EditorSelfTest(UserTasks tasks)
        {
            void Add(string name, string command, JsonObject parameters, Func<JsonObject, bool> passes)
            {
                var request = new JsonObject
                    { ["command"] = command, ["params"] = parameters, ["timeoutMs"] = TimeoutMs };
                checks.Add(new Check { Name = name, Id = tasks.Submit(request), Passes = passes });
            }

            // No task runs unless its start could be written to the history.
            Add("Queue and history", "status", new JsonObject(), result => result.ContainsKey("unityVersion"));
            Add("Reading the scene", "hierarchy", new JsonObject { ["limit"] = 1 }, result => result.Count > 0);
            Add("Reading the Console", "get_logs", new JsonObject { ["limit"] = 1 }, result => result.Count > 0);
            Add("Compiling and running C#", Eval.Name, new JsonObject { ["code"] = "Mathf.Max(6, 2) * 7" },
                result => Equals(result.Get("value"), 42L));
        }

        public IEnumerable<string> Lines()
        {
            foreach (var check in checks.Where(check => check.Verdict == null && ResultFolder.HasAnswer(check.Id)))
                check.Verdict = Judge(check, ResultFolder.ReadAnswer(check.Id));
            return checks.Select(check => $"{check.Name}: {check.Verdict ?? "waiting"}");
        }

        static string Judge(Check check, JsonObject answer)
        {
            if (answer.Get("result") is JsonObject result && check.Passes(result)) return "passed";
            return (answer.Get("error") as JsonObject)?.Text("code") == "surface_excluded"
                ? "skipped, as the profile excludes it"
                : $"FAILED. {ConsoleReport.Outcome(answer, 600)}";
        }
    }
}
