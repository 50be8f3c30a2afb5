#if DSH_TEST_FRAMEWORK
using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using System.Xml;
using UnityEditor.TestTools.TestRunner.Api;

namespace DSH.UnityBridge
{
    /// <summary>A whole run as NUnit 3 XML. It goes to a file, because a reply holds only what fits.</summary>
    static class NUnitReport
    {
        static readonly Regex NotXml = new Regex(@"[\x00-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]" +
            @"|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?<![\uD800-\uDBFF])[\uDC00-\uDFFF]");

        public static void Write(ITestResultAdaptor root)
        {
            using var bytes = new MemoryStream();
            using (var xml = XmlWriter.Create(bytes, new XmlWriterSettings { Indent = true, Encoding = Files.Utf8 }))
            {
                xml.WriteStartElement("test-run");
                xml.WriteAttributeString("id", "0");
                WriteOutcome(xml, root);
                var lastId = 0;
                WriteNode(xml, root, null, ref lastId);
            }
            Files.Write(Path.Combine(Folders.Root, "TestResults.xml"), bytes.ToArray());
        }

        static void WriteNode(XmlWriter xml, ITestResultAdaptor result, string fixture, ref int lastId)
        {
            var children = TestSummary.ChildrenOf(result).ToList();
            var isFixture = fixture == null && children.Exists(IsMethod);
            xml.WriteStartElement(result.Test.IsSuite ? "test-suite" : "test-case");
            if (result.Test.IsSuite)
                xml.WriteAttributeString("type",
                    isFixture ? "TestFixture" : fixture != null ? "ParameterizedMethod" : "TestSuite");
            xml.WriteAttributeString("id", XmlConvert.ToString(++lastId));
            xml.WriteAttributeString("name", Clean(result.Name));
            xml.WriteAttributeString("fullname", Clean(result.FullName));
            if (isFixture) fixture = result.FullName;
            if (fixture != null) xml.WriteAttributeString("classname", Clean(fixture));
            WriteOutcome(xml, result);
            if (result.TestStatus == TestStatus.Failed || !string.IsNullOrEmpty(result.Message))
            {
                xml.WriteStartElement(result.TestStatus == TestStatus.Failed ? "failure" : "reason");
                WriteText(xml, "message", result.Message);
                WriteText(xml, "stack-trace", result.StackTrace);
                xml.WriteEndElement();
            }
            WriteText(xml, "output", result.Output);
            foreach (var child in children) WriteNode(xml, child, fixture, ref lastId);
            xml.WriteEndElement();
        }

        // The cases of a parameterised method sit in a suite that has its name.
        static bool IsMethod(ITestResultAdaptor result) => !result.Test.IsSuite || TestSummary.ChildrenOf(result)
            .Any(child => !child.Test.IsSuite && child.Name.StartsWith(result.Name + "(", StringComparison.Ordinal));

        static void WriteOutcome(XmlWriter xml, ITestResultAdaptor result)
        {
            xml.WriteAttributeString("result", result.TestStatus.ToString());
            xml.WriteAttributeString("duration", FormattableString.Invariant($"{result.Duration:0.000000}"));
            if (!result.Test.IsSuite) return;
            var tests = TestSummary.Walk(result).Where(each => !each.Test.IsSuite).ToList();
            xml.WriteAttributeString("testcasecount", XmlConvert.ToString(tests.Count));
            xml.WriteAttributeString("total", XmlConvert.ToString(tests.Count));
            foreach (TestStatus status in Enum.GetValues(typeof(TestStatus)))
                xml.WriteAttributeString(status.ToString().ToLowerInvariant(),
                    XmlConvert.ToString(tests.Count(test => test.TestStatus == status)));
        }

        static void WriteText(XmlWriter xml, string name, string text)
        {
            if (!string.IsNullOrEmpty(text)) xml.WriteElementString(name, Clean(text));
        }

        static string Clean(string text) => NotXml.Replace(text ?? "", found => $"\\u{(int)found.Value[0]:x4}");
    }
}
#endif
