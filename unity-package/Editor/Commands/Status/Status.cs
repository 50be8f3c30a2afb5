using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    [Command("status", "The Editor's version, Play mode, compilation, active scene, selection and queue.",
        ServedMeanwhile = true, ShowsScenes = true)]
    sealed class Status : Query<NoParams>
    {
        const int MostSelected = 10;

        // Only reported: every version from 2022.3 on is served.
        const string ReferenceVersion = "2022.3.62f3";

        protected override object Read(NoParams parameters, TaskContext task)
        {
            var running = task.Runner.Current;
            var selection = Selection.objects;
            var settings = task.Runner.Gate.Settings;
            LoadedCode.Scan();
            var status = new JsonObject
                {
                    ["unityVersion"] = Session.UnityVersion,
                    ["isRequiredUnityVersion"] = Session.UnityVersion == ReferenceVersion,
                    ["expectedUnityVersion"] = ReferenceVersion,
                    ["bridgeVersion"] = Session.BridgeVersion,
                    ["projectPath"] = Folders.Project,
                    ["isPlaying"] = EditorApplication.isPlaying,
                    ["isPaused"] = EditorApplication.isPaused,
                    ["isCompiling"] = EditorApplication.isCompiling,
                    ["hasCompileErrors"] = EditorUtility.scriptCompilationFailed,
                    ["isFocused"] = EditorApplication.isFocused,
                    ["activeScene"] = SceneManager.GetActiveScene(),
                    ["selection"] = selection.Take(MostSelected),
                    ["waitingTasks"] = task.Runner.WaitingTasks,
                    ["mode"] = settings.Mode,
                    ["profile"] = settings.Profile,
                }
                .With("allow", settings.Allow.Length > 0 ? settings.Allow : null)
                .With("settingsFault", settings.Fault)
                .With("selectionCount", selection.Length > MostSelected ? selection.Length : (int?)null)
                .With("frameCount", EditorApplication.isPlaying ? Time.frameCount : (int?)null)
                .With("openPrefab", SceneObjects.OpenPrefab)
                .With("runningTask", running?.Context == task ? null : running?.Describe());
            return Effects.WithStale(status, LoadedCode.Stale);
        }
    }
}
