#if DSH_TEST_FRAMEWORK
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The Test Framework's runs. Its public API does not tell which are going on.</summary>
    static class TestJobs
    {
        const string AbandonedKey = "DSHUnityBridge.AbandonedTestRuns";

        static readonly PropertyInfo Holder = typeof(TestRunnerApi).Assembly
            .GetType("UnityEditor.TestTools.TestRunner.TestRun.TestJobDataHolder")
            ?.GetProperty("instance", BindingFlags.Public | BindingFlags.Static | BindingFlags.FlattenHierarchy);

        // Absent in 1.1, which is Unity 2022.3's.
        static readonly MethodInfo CancelTestRun = typeof(TestRunnerApi).GetMethod("CancelTestRun");

        // 1.8 empties this cache as Play mode starts, and fills it only when it is null. Without a domain reload,
        // which is Unity 6.6's default, a second run would find no tests.
        static readonly FieldInfo PlayerAssemblies = System.Type
            .GetType("UnityEngine.TestTools.Utils.PlayerTestAssemblyProvider, UnityEngine.TestRunner")
            ?.GetField("m_LoadedAssemblies", BindingFlags.NonPublic | BindingFlags.Static);

        static TestRunnerApi api;

        public static TestRunnerApi Api
        {
            get
            {
                if (api != null) return api;
                api = ScriptableObject.CreateInstance<TestRunnerApi>();
                api.hideFlags = HideFlags.DontUnloadUnusedAsset;
                return api;
            }
        }

        /// <summary>The ids of the runs that are going on, or null if the framework hides them.</summary>
        public static List<string> Running => (Field(Holder?.GetValue(null), "TestRuns") as IEnumerable)?.Cast<object>()
            .Where(job => Field(job, "isRunning") is true).Select(job => (string)Field(job, "guid")).ToList();

        public static bool IsOtherRunActive => Running?.Any(id => !Abandoned.Contains(id)) == true;

        static string Abandoned => SessionState.GetString(AbandonedKey, "");

        public static string Start(RunTests.Params request)
        {
            if (request.mode == RunTests.Mode.PlayMode) PlayerAssemblies?.SetValue(null, null);
            return Api.Execute(new ExecutionSettings(new Filter
            {
                testMode = request.mode == RunTests.Mode.PlayMode ? TestMode.PlayMode : TestMode.EditMode,
                groupNames = request.filter == null ? null : new[] { request.filter },
                testNames = request.testNames,
                categoryNames = request.categories,
                assemblyNames = request.assemblies,
            }));
        }

        /// <summary>False if the run cannot be stopped.</summary>
        public static bool TryCancel(string id)
        {
            var wasPlaying = EditorApplication.isPlayingOrWillChangePlaymode;
            var isCancelled = CancelTestRun?.Invoke(null, new object[] { id }) is true;
            if (wasPlaying) EditorApplication.isPlaying = false;
            return isCancelled || wasPlaying;
        }

        /// <summary>A lost run can stay on the framework's list for good, and must not keep later ones out.</summary>
        public static void Abandon(string id) => SessionState.SetString(AbandonedKey, $"{Abandoned} {id}");

        static object Field(object owner, string name) => owner?.GetType().GetField(name)?.GetValue(owner);
    }
}
#endif
