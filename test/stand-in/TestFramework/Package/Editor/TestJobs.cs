using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.SceneManagement;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine;
using UnityEngine.TestTools;

namespace UnityEditor.TestTools.TestRunner.TestRun
{
    /// <summary>The runs that are going on. The list survives reloads.</summary>
    [Serializable]
    class TestJobDataHolder
    {
        const string Key = "StandIn.TestRuns";

        public List<TestJobData> TestRuns = new List<TestJobData>();

        public static TestJobDataHolder instance { get; } = new TestJobDataHolder();

        public string Start(Filter filter)
        {
            TestRuns.Add(new TestJobData { filter = filter });
            return TestRuns.Last().guid;
        }

        [InitializeOnLoadMethod]
        static void Resume()
        {
            JsonUtility.FromJsonOverwrite(SessionState.GetString(Key, "{}"), instance);
            EditorApplication.update += () =>
            {
                foreach (var job in instance.TestRuns.ToArray()) job.Advance();
                instance.TestRuns.RemoveAll(job => !job.isRunning);
            };
            AssemblyReloadEvents.beforeAssemblyReload += () => SessionState.SetString(Key, JsonUtility.ToJson(instance));
        }
    }

    /// <summary>
    /// One run. A reload in the middle of its tests orphans it, and RunFinished never comes: an EditMode run then
    /// leaves the list, and a PlayMode run stays on it, playing, until it is stopped.
    /// </summary>
    [Serializable]
    class TestJobData
    {
        enum Phase { Preparing, EnteringPlay, Editing, Playing, CleaningUp }

        [Serializable]
        struct OpenScene
        {
            public string path;
            public bool isLoaded, isActive;
        }

        public string guid = Guid.NewGuid().ToString();
        public bool isRunning = true, isCancelled;
        public Filter filter;

        [SerializeField] Phase phase;
        [SerializeField] OpenScene[] scenes;
        [NonSerialized] IEnumerator steps;

        public void Advance()
        {
            if (phase == Phase.Preparing) Prepare();
            else if (phase == Phase.CleaningUp) CleanUp();
            else if (phase == Phase.Editing) StepInEditMode();
            else if (isCancelled) LeavePlayMode();
            else if (!EditorApplication.isPlayingOrWillChangePlaymode) Abort();
            else if (phase == Phase.EnteringPlay && EditorApplication.isPlaying) StartPlaying();
        }

        IEnumerable Tests() => new TestResult(TestNode.Discover(filter.testMode), filter).RunAll();

        void Prepare()
        {
            isRunning = !isCancelled && EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo();
            if (!isRunning) return;
            scenes = EditorSceneManager.GetSceneManagerSetup().Where(scene => !string.IsNullOrEmpty(scene.path))
                .Select(scene => new OpenScene { path = scene.path, isLoaded = scene.isLoaded, isActive = scene.isActive }).ToArray();
            phase = filter.testMode == TestMode.EditMode ? Phase.Editing : Phase.EnteringPlay;
            EditorSceneManager.NewScene(
                phase == Phase.Editing ? NewSceneSetup.DefaultGameObjects : NewSceneSetup.EmptyScene);
            if (phase == Phase.EnteringPlay) Application.runInBackground = EditorApplication.isPlaying = true;
            else
            {
                EditorApplication.LockReloadAssemblies();
                steps = Tests().GetEnumerator();
            }
        }

        void StepInEditMode()
        {
            if (!isCancelled && steps?.MoveNext() == true) return;
            (steps as IDisposable)?.Dispose();
            EditorApplication.UnlockReloadAssemblies();
            phase = Phase.CleaningUp;
        }

        void StartPlaying()
        {
            phase = Phase.Playing;
            var runner = new GameObject("Code-based tests runner");
            UnityEngine.Object.DontDestroyOnLoad(runner);
            runner.AddComponent<PlaymodeTestsController>().StartCoroutine(Play());
        }

        IEnumerator Play()
        {
            foreach (var wait in Tests()) yield return wait;
            LeavePlayMode();
        }

        void Abort()
        {
            Debug.LogException(new Exception("Playmode tests were aborted because the player was stopped."));
            TestRunnerApi.Tell(listener =>
                (listener as IErrorCallbacks)?.OnError("An unexpected error happened while running tests."));
            LeavePlayMode();
        }

        void LeavePlayMode()
        {
            (phase, EditorApplication.isPlaying) = (Phase.CleaningUp, false);
            Application.runInBackground = false;
        }

        void CleanUp()
        {
            if (EditorApplication.isPlaying) return;
            isRunning = false;
            if (!scenes.Any(scene => scene.isActive)) EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects);
            else
                EditorSceneManager.RestoreSceneManagerSetup(Array.ConvertAll(scenes, scene =>
                    new SceneSetup { path = scene.path, isLoaded = scene.isLoaded, isActive = scene.isActive }));
        }
    }
}
