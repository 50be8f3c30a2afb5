#if DSH_TEST_FRAMEWORK
using UnityEditor;
using UnityEditor.TestTools.TestRunner.Api;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Follows the bridge's run. The framework forgets its listeners at a reload, and may call them before the task
    /// has been taken up again, so this one signs up as the scripts load.
    /// </summary>
    sealed class TestListener : IErrorCallbacks
    {
        const string Key = "DSHUnityBridge.TestRun";

        public sealed class Heard
        {
            public RunTests.Params request = null;
            public int total = 0, done = 0;
            public bool hasStarted = false, wasReloadedSinceStart = false;
            public string test = null, error = null;
            public JsonObject summary = null;
        }

        TestListener(Heard run) => Run = run;

        public static TestListener Current { get; private set; }

        public Heard Run { get; }

        /// <summary>Nothing has been heard since the last reload.</summary>
        public bool IsSilentSinceReload { get; private set; }

        public static void Begin(Heard run) => TestJobs.Api.RegisterCallbacks(Current = new TestListener(run));

        public static void End()
        {
            if (Current != null) TestJobs.Api.UnregisterCallbacks(Current);
            Current = null;
        }

        [InitializeOnLoadMethod]
        static void CarryOver()
        {
            AssemblyReloadEvents.beforeAssemblyReload += () =>
                SessionState.SetString(Key, Current == null ? "" : JsonWriter.Write(JsonValues.From(Current.Run)));
            var saved = SessionState.GetString(Key, "");
            if (saved == "") return;
            Begin(Shape.Bind<Heard>(JsonReader.Parse(saved), ""));
            Current.IsSilentSinceReload = true;
            Current.Run.wasReloadedSinceStart = Current.Run.hasStarted;
        }

        // The count at the root of the tree ignores the filter, so it is only an upper bound.
        public void RunStarted(ITestAdaptor tests) =>
            (Run.total, IsSilentSinceReload) = (tests.TestCaseCount, false);

        public void TestStarted(ITestAdaptor test)
        {
            (Run.hasStarted, IsSilentSinceReload) = (true, false);
            if (!test.IsSuite) Run.test = test.FullName;
        }

        public void TestFinished(ITestResultAdaptor result)
        {
            IsSilentSinceReload = false;
            if (!result.Test.IsSuite) Run.done++;
        }

        public void RunFinished(ITestResultAdaptor result)
        {
            Run.summary = TestSummary.Of(result, Run.request);
            if (Session.HeadlessIdleLimitMs > 0) TestTree.Write(result);
        }

        public void OnError(string message) => Run.error ??= message;
    }
}
#endif
