using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine;
using UnityEngine.TestTools;

namespace UnityEditor.TestTools.TestRunner.TestRun
{
    /// <summary>Runs a node of the tree, and is then its result.</summary>
    sealed class TestResult : ITestResultAdaptor
    {
        readonly TestNode node;
        readonly Filter filter;
        readonly List<TestResult> children = new List<TestResult>();
        string detail;

        public TestResult(TestNode node, Filter filter) => (this.node, this.filter) = (node, filter);

        public ITestAdaptor Test => node;
        public string Name => node.Name;
        public string FullName => node.FullName;
        public TestStatus TestStatus { get; private set; } = TestStatus.Passed;
        public string ResultState => TestStatus + (TestStatus == TestStatus.Skipped ? ":Ignored" : detail);
        public DateTime StartTime { get; private set; }
        public DateTime EndTime { get; private set; }
        public double Duration { get; private set; }
        public string Message { get; private set; }
        public string StackTrace { get; private set; }
        public string Output { get; private set; } = "";
        public bool HasChildren => children.Count > 0;
        public IEnumerable<ITestResultAdaptor> Children => children;

        public IEnumerable RunAll()
        {
            TestRunnerApi.Tell(listener => listener.RunStarted(node));
            foreach (var wait in Run(null, null)) yield return wait;
            TestRunnerApi.Tell(listener => listener.RunFinished(this));
        }

        IEnumerable Run(object fixture, string setUpFailure)
        {
            var clock = Stopwatch.StartNew();
            StartTime = DateTime.UtcNow;
            TestRunnerApi.Tell(listener => listener.TestStarted(node));
            if (setUpFailure != null) Fail("OneTimeSetUp: " + setUpFailure, null);
            else if (!node.IsSuite && node.Marks<IgnoreAttribute>().Any()) TestStatus = TestStatus.Skipped;
            else
                foreach (var wait in node.IsSuite ? RunSuite() : RunTest(fixture)) yield return wait;
            (Duration, EndTime) = (clock.Elapsed.TotalSeconds, DateTime.UtcNow);
            TestRunnerApi.Tell(listener => listener.TestFinished(this));
        }

        IEnumerable RunSuite()
        {
            object fixture = null;
            if (node.Fixture != null && Try(() => fixture = Activator.CreateInstance(node.Fixture)))
                Call<OneTimeSetUpAttribute>(fixture);
            foreach (var chosen in node.Nodes.Where(child => child.Passes(filter)))
            {
                children.Add(new TestResult(chosen, filter));
                foreach (var wait in children.Last().Run(fixture, Message)) yield return wait;
            }
            if (fixture != null) Call<OneTimeTearDownAttribute>(fixture);
            if (children.Exists(child => child.TestStatus == TestStatus.Failed))
                Fail("One or more child tests had errors", null, "(Child)");
        }

        IEnumerable RunTest(object fixture)
        {
            LogAssert.Expected.Clear();
            LogAssert.ignoreFailingMessages = false;
            Application.logMessageReceived += Judge;
            try
            {
                var routines = new Stack<IEnumerator>();
                if (Call<SetUpAttribute>(fixture))
                    Try(() => Push(node.Method.Invoke(fixture, node.Arguments), routines));
                for (var moved = false; routines.Count > 0 && Try(() => moved = routines.Peek().MoveNext());)
                {
                    if (!moved) routines.Pop();
                    else if (!Push(routines.Peek().Current, routines)) yield return routines.Peek().Current;
                }
                Call<TearDownAttribute>(fixture);
                foreach (var (type, text) in LogAssert.Expected)
                    Fail($"Expected log did not appear: [{type}] {text}", null);
            }
            finally
            {
                Application.logMessageReceived -= Judge;
            }
        }

        static bool Push(object value, Stack<IEnumerator> routines)
        {
            if (value is IEnumerator routine) routines.Push(routine);
            return value is IEnumerator;
        }

        void Judge(string text, string stack, LogType type)
        {
            Output += text + "\n";
            if (LogAssert.Expected.Remove((type, text)) || LogAssert.ignoreFailingMessages) return;
            if (type != LogType.Log && type != LogType.Warning)
                Fail($"Unhandled log message: '[{type}] {text}'. Use UnityEngine.TestTools.LogAssert.Expect", stack);
        }

        bool Call<T>(object fixture) where T : Attribute => node.Fixture.GetMethods()
            .Where(method => method.IsDefined(typeof(T))).All(method => Try(() => method.Invoke(fixture, null)));

        bool Try(Action work)
        {
            try
            {
                work();
                return true;
            }
            catch (Exception thrown)
            {
                var error = thrown is TargetInvocationException ? thrown.InnerException : thrown;
                var frames = error.StackTrace.Split('\n').Where(frame => !frame.Contains("NUnit.Framework."));
                if (error is IgnoreException) TestStatus = TestStatus.Skipped;
                else if (error is InconclusiveException) TestStatus = TestStatus.Inconclusive;
                else if (error is AssertionException) Fail(error.Message, string.Join("\n", frames));
                else if (!(error is SuccessException)) Fail($"{error.GetType()} : {error.Message}", error.StackTrace, ":Error");
                return false;
            }
        }

        void Fail(string message, string stack, string how = null)
        {
            if (TestStatus == TestStatus.Failed) return;
            (TestStatus, Message, StackTrace, detail) = (TestStatus.Failed, message, stack, how);
        }
    }
}
