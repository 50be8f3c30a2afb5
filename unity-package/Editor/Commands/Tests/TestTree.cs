#if DSH_TEST_FRAMEWORK
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor.TestTools.TestRunner.Api;

namespace DSH.UnityBridge
{
    /// <summary>A whole run, of which the host makes NUnit XML. It goes to a file, because a reply holds only what fits.</summary>
    static class TestTree
    {
        public static void Write(ITestResultAdaptor root) =>
            Files.Write(Path.Combine(Folders.Root, "TestResults.json"), Files.JsonBytes(Describe(root, isInFixture: false)));

        static JsonObject Describe(ITestResultAdaptor result, bool isInFixture)
        {
            var children = TestSummary.ChildrenOf(result).ToList();
            var isFixture = !isInFixture && children.Exists(IsMethod);
            var label = Regex.Match(result.ResultState ?? "", @":(\w+)");
            var node = new JsonObject
            {
                ["name"] = result.Name ?? "",
                ["fullName"] = result.FullName ?? "",
                ["status"] = result.TestStatus.ToString(),
                ["start"] = Iso(result.StartTime),
                ["end"] = Iso(result.EndTime),
                ["seconds"] = result.Duration,
            };
            node.With("label", label.Success ? label.Groups[1].Value : null)
                .With("categories", result.Test.Categories?.Where(category => category != "Uncategorized").ToList<object>())
                .With("message", result.Message)
                .With("stack", result.StackTrace)
                .With("output", result.Output);
            if (!result.Test.IsSuite) return node;
            var type = result.Test.IsTestAssembly ? "Assembly" : isFixture ? "TestFixture" : isInFixture ? "ParameterizedMethod" : "TestSuite";
            return node.With("type", type).With("children", children.Select(child => (object)Describe(child, isInFixture || isFixture)).ToList());
        }

        // The cases of a parameterised method sit in a suite that has its name.
        static bool IsMethod(ITestResultAdaptor result) => !result.Test.IsSuite || TestSummary.ChildrenOf(result)
            .Any(child => !child.Test.IsSuite && child.Name.StartsWith(result.Name + "(", StringComparison.Ordinal));

        // NUnit's times are UTC, whatever their Kind says after a reload.
        static string Iso(DateTime time) => time.ToString("s", CultureInfo.InvariantCulture) + "Z";
    }
}
#endif
