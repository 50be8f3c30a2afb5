#if DSH_TEST_FRAMEWORK
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor.TestTools.TestRunner.Api;

namespace DSH.UnityBridge
{
    /// <summary>The result of a run, counted from the leaves of its tree: an empty suite looks like a test.</summary>
    static class TestSummary
    {
        const int MostMessageChars = 1000;

        public static JsonObject Of(ITestResultAdaptor root, RunTests.Params request)
        {
            var unmatched = Unmatched(root, request);
            var tests = Walk(root).Where(result => !result.Test.IsSuite).ToLookup(result => result.TestStatus);
            var total = tests.Sum(group => group.Count());
            var failures = Walk(root).Where(IsCauseOfFailure).Select(Describe).ToList<object>();
            return new JsonObject
                {
                    ["outcome"] = failures.Count > 0 ? "failed" : total > 0 ? "passed" : "no_tests",
                    ["total"] = total,
                    ["passed"] = tests[TestStatus.Passed].Count(),
                    ["failed"] = tests[TestStatus.Failed].Count(),
                    ["skipped"] = tests[TestStatus.Skipped].Count(),
                    ["inconclusive"] = tests[TestStatus.Inconclusive].Count(),
                    ["durationMs"] = (long)(root.Duration * 1000),
                }
                .With("unmatched", unmatched.Count == 0 ? null : unmatched)
                .With("note", total == 0 ? "No test matched. Check the mode and the filters."
                    : unmatched.Count > 0 ? "No test ran for the names in 'unmatched'. Check their spelling, the mode and the other filters."
                    : null)
                .With("failures", failures);
        }

        public static IEnumerable<ITestResultAdaptor> ChildrenOf(ITestResultAdaptor result) =>
            result.Children ?? Enumerable.Empty<ITestResultAdaptor>();

        public static IEnumerable<ITestResultAdaptor> Walk(ITestResultAdaptor result) =>
            ChildrenOf(result).SelectMany(Walk).Prepend(result);

        // A name that starts with '!' excludes tests. The cases of a method have its name before their arguments.
        static List<object> Unmatched(ITestResultAdaptor root, RunTests.Params request)
        {
            var ran = Walk(root).Where(result => Walk(result).Any(inner => !inner.Test.IsSuite)).ToList();
            var names = new HashSet<string>(ran.SelectMany(result => new[] { result.FullName, result.FullName.Split('(')[0] }));
            var files = new HashSet<string>(ran.Select(result => result.Name), StringComparer.OrdinalIgnoreCase);
            var categories = ran.SelectMany(result => result.Test.Categories ?? new string[0]).Distinct().ToList();
            IEnumerable<string> Given(string[] list) => (list ?? new string[0]).Where(name => name?.StartsWith("!", StringComparison.Ordinal) == false);
            return Given(request?.testNames).Where(name => !names.Contains(name))
                .Concat(Given(request?.assemblies).Where(name => !files.Contains(name + ".dll") && !files.Contains(name)))
                .Concat(Given(request?.categories).Where(pattern => !categories.Exists(category => Regex.IsMatch(category, pattern))))
                .Distinct().ToList<object>();
        }

        // A suite can fail by itself, in OneTimeTearDown.
        static bool IsCauseOfFailure(ITestResultAdaptor result) => result.TestStatus == TestStatus.Failed &&
            ChildrenOf(result).All(child => child.TestStatus != TestStatus.Failed);

        static JsonObject Describe(ITestResultAdaptor result)
        {
            var stack = StackTraces.Tidy(result.StackTrace);
            var failure = new JsonObject { ["name"] = result.FullName }
                .With("message", Bounded.Text(result.Message?.Trim(), MostMessageChars));
            var place = Regex.Matches(stack ?? "", @"\(at ([^<>|""\n]+):(\d{1,9})\)").Cast<Match>()
                .FirstOrDefault(frame => !Regex.IsMatch(frame.Value, @"com\.unity\.(test-framework|ext\.nunit)"));
            if (place == null) return failure.With("stack", stack);
            return failure.With("file", Folders.RelativeToProject(Path.Combine(Folders.Project, place.Groups[1].Value)))
                .With("line", int.Parse(place.Groups[2].Value, CultureInfo.InvariantCulture))
                .With("stack", stack.Contains("\n") ? stack : null);
        }
    }
}
#endif
