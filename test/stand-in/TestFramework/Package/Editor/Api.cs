using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.TestTools.TestRunner.TestRun;
using UnityEngine;

namespace UnityEditor.TestTools.TestRunner.Api
{
    [Flags]
    public enum TestMode { EditMode = 1, PlayMode = 2 }

    public enum TestStatus { Inconclusive = 0, Skipped = 1, Passed = 2, Failed = 3 }

    public interface ICallbacks
    {
        void RunStarted(ITestAdaptor testsToRun);
        void RunFinished(ITestResultAdaptor result);
        void TestStarted(ITestAdaptor test);
        void TestFinished(ITestResultAdaptor result);
    }

    public interface IErrorCallbacks : ICallbacks
    {
        void OnError(string message);
    }

    public interface ITestAdaptor
    {
        string Name { get; }
        string FullName { get; }
        int TestCaseCount { get; }
        bool HasChildren { get; }
        bool IsSuite { get; }
        bool IsTestAssembly { get; }
        string[] Categories { get; }
        IEnumerable<ITestAdaptor> Children { get; }
    }

    public interface ITestResultAdaptor
    {
        ITestAdaptor Test { get; }
        string Name { get; }
        string FullName { get; }
        TestStatus TestStatus { get; }
        string ResultState { get; }
        DateTime StartTime { get; }
        DateTime EndTime { get; }
        double Duration { get; }
        string Message { get; }
        string StackTrace { get; }
        string Output { get; }
        bool HasChildren { get; }
        IEnumerable<ITestResultAdaptor> Children { get; }
    }

    [Serializable]
    public class Filter
    {
        public TestMode testMode;
        public string[] testNames, groupNames, categoryNames, assemblyNames;
    }

    public class ExecutionSettings
    {
        public Filter[] filters;

        public ExecutionSettings(params Filter[] filtersToExecute) => filters = filtersToExecute;
    }

    public class TestRunnerApi : ScriptableObject
    {
        // Shared by all runs, and lost at a reload.
        static readonly List<ICallbacks> Listeners = new List<ICallbacks>();

        public string Execute(ExecutionSettings executionSettings) =>
            TestJobDataHolder.instance.Start(executionSettings.filters.Single());

        public void RegisterCallbacks<T>(T testCallbacks, int priority = 0) where T : ICallbacks =>
            Listeners.Add(testCallbacks);

        public void UnregisterCallbacks<T>(T testCallbacks) where T : ICallbacks => Listeners.Remove(testCallbacks);

        /// <summary>A cancelled run tells its listeners nothing.</summary>
        public static bool CancelTestRun(string guid)
        {
            var job = TestJobDataHolder.instance.TestRuns.Find(run => run.guid == guid);
            return job != null && !job.isCancelled && (job.isCancelled = true);
        }

        internal static void Tell(Action<ICallbacks> news)
        {
            foreach (var listener in Listeners.ToArray())
            {
                try
                {
                    news(listener);
                }
                catch (Exception error)
                {
                    Debug.LogException(error);
                }
            }
        }
    }
}
