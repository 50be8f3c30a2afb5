using System;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    [Command("run_tests", "Runs the project's tests, and gives the counts and each failure's file and line.",
        Changes.Files | Changes.Editor, UsesCode = CodeUse.Always, Needs = "com.unity.test-framework",
        TimeLimitMs = 3600000, Example = "{\"mode\":\"EditMode\",\"filter\":\"Inventory\"}")]
    sealed class RunTests : Command<RunTests.Params>
    {
        public enum Mode { EditMode, PlayMode }

        public sealed class Params : CodeParams
        {
            public Mode mode = Mode.EditMode;
            [Param("Only tests whose full name matches this regular expression.")] public string filter = null;
            [Param("Only these tests or classes, by full name.")] public string[] testNames = null;
            [Param("Only these categories.")] public string[] categories = null;
            [Param("Only these assemblies.")] public string[] assemblies = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            // The framework takes categories as patterns too, and fails in the middle of a run on a bad one.
            if (p.filter != null) RequirePattern(p.filter, "filter");
            foreach (var category in p.categories ?? Array.Empty<string>()) RequirePattern(category, "categories");
#if DSH_TEST_FRAMEWORK
            if (TestJobs.IsOtherRunActive)
                throw new CommandException("invalid_state",
                    "Another test run is going on. Wait for it, or stop it in the Test Runner window.");
            EditMode.Require("Starting a test run");
            CompileErrors.RequireNone();
            UnsavedChanges.RequireNone();
            return new Change($"Run the {p.mode} tests", () => new TestRun { request = p });
#else
            throw new CommandException("unsupported", "run_tests needs Unity's Test Framework. Install the package " +
                "com.unity.test-framework with the Package Manager, or add it to Packages/manifest.json.");
#endif
        }

        static void RequirePattern(string pattern, string name)
        {
            try
            {
                _ = new Regex(pattern);
            }
            catch (ArgumentException error)
            {
                throw new CommandException("invalid_param", $"{name} is not a regular expression: {error.Message}");
            }
        }
    }
}
