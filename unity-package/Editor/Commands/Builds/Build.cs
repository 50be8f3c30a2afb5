using System.Linq;
using UnityEditor;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    [Command("build", "Builds a player, and reports its size, duration, errors and warnings.",
        Changes.Files | Changes.Editor, UsesCode = CodeUse.Always,
        TimeLimitMs = 3600000, Example = "{\"scenes\":[\"Assets/Scenes/Main.unity\"]}")]
    sealed class Build : Command<Build.Params>
    {
        public sealed class Params : CodeParams
        {
            [Param("Scene paths; by default Build Settings' list, else the open scene.")] public string[] scenes = null;
            [Param("Such as StandaloneWindows64, Android or WebGL; by default the active one.")]
            public string target = null;
            [Param("The player's file or folder; by default in Builds/<target>/.")] public string outputPath = null;
            public bool development = false;
            [Param("Android: the keystore's password.", Secret = true)] public string keystorePass = null;
            [Param("Android: the key's password.", Secret = true)] public string keyaliasPass = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var target = TargetOf(p.target);
            var scenes = (p.scenes?.Length > 0 ? p.scenes : DefaultScenes()).Select(ScenePath).ToArray();
            var location = new PlayerLocation(p.outputPath, target);
            EditMode.Require("Building");
            CompileErrors.RequireNone();
            UnsavedChanges.RequireNone();
            var options = new BuildPlayerOptions
            {
                scenes = scenes,
                target = target,
                targetGroup = BuildPipeline.GetBuildTargetGroup(target),
                subtarget = Subtargets.Of(target),
                locationPathName = location.Output,
                options = p.development ? BuildOptions.Development : BuildOptions.None,
            };
            return new Change($"Build for {target} at {location.Output}", () =>
            {
                task.Report($"Building for {target}");
                try
                {
                    using var signing = new AndroidSigning(p.keystorePass, p.keyaliasPass);
                    return BuildOutcome.Of(BuildPipeline.BuildPlayer(options), location.Output)
                        .With("subtarget", Subtargets.NameOf(target, options.subtarget));
                }
                finally
                {
                    location.RecordAsOwn();
                }
            });
        }

        static BuildTarget TargetOf(string name)
        {
            // Not an enum parameter: the list is long, and differs between Unity versions.
            var target = name == null
                ? EditorUserBuildSettings.activeBuildTarget
                : Shape.Bind<BuildTarget>(name, "target");
            if (BuildPipeline.IsBuildTargetSupported(BuildPipeline.GetBuildTargetGroup(target), target)) return target;
            throw new CommandException("unsupported",
                $"This Editor cannot build for {target}. Add that platform's module in Unity Hub, and restart it.");
        }

        static string[] DefaultScenes()
        {
            var listed = EditorBuildSettingsScene.GetActiveSceneList(EditorBuildSettings.scenes);
            if (listed.Length > 0) return listed;
            var open = SceneManager.GetActiveScene().path;
            if (!string.IsNullOrEmpty(open)) return new[] { open };
            throw new CommandException("no_scenes", "Build Settings lists no scene, and the open one is unsaved. " +
                "Pass scenes, such as [\"Assets/Scenes/Main.unity\"], or save the scene first.");
        }

        static string ScenePath(string scene)
        {
            if (string.IsNullOrEmpty(scene))
                throw new CommandException("invalid_param", "The list of scenes has an empty entry. Remove it.");
            return AssetDatabase.GetAssetPath(Targets.Asset(scene, typeof(SceneAsset)));
        }
    }
}
