using System;
using System.IO;
using System.Linq;
using StandIn;
using UnityEditor.Build.Reporting;
using UnityEngine;

namespace UnityEditor
{
    /// <summary>Like a Linux Editor with no further modules, it builds only for Linux.</summary>
    public class BuildPipeline
    {
        const BuildOptions DevelopmentOnly =
            BuildOptions.AllowDebugging | BuildOptions.EnableDeepProfilingSupport | BuildOptions.ConnectWithProfiler;

        static bool building;

        public static bool isBuildingPlayer => MainThread.Checked(building);

        public static bool IsBuildTargetSupported(BuildTargetGroup buildTargetGroup, BuildTarget target) =>
            MainThread.Checked(target) == BuildTarget.StandaloneLinux64;

        public static BuildTargetGroup GetBuildTargetGroup(BuildTarget platform) => platform switch
        {
            BuildTarget.StandaloneLinux64 or BuildTarget.StandaloneOSX => BuildTargetGroup.Standalone,
            BuildTarget.StandaloneWindows or BuildTarget.StandaloneWindows64 => BuildTargetGroup.Standalone,
            BuildTarget.iOS => BuildTargetGroup.iOS,
            BuildTarget.tvOS => BuildTargetGroup.tvOS,
            BuildTarget.Android => BuildTargetGroup.Android,
            BuildTarget.WebGL => BuildTargetGroup.WebGL,
            BuildTarget.WSAPlayer => BuildTargetGroup.WSA,
            _ => BuildTargetGroup.Unknown,
        };

        public static BuildReport BuildPlayer(
            EditorBuildSettingsScene[] levels, string locationPathName, BuildTarget target, BuildOptions options) =>
            BuildPlayer(EditorBuildSettingsScene.GetActiveSceneList(levels), locationPathName, target, options);

        public static BuildReport BuildPlayer(
            string[] levels, string locationPathName, BuildTarget target, BuildOptions options) =>
            BuildPlayer(new BuildPlayerOptions
            {
                scenes = levels, locationPathName = locationPathName, target = target, options = options,
                subtarget = EditorUserBuildSettings.GetActiveSubtargetFor(target),
            });

        public static BuildReport BuildPlayer(BuildPlayerOptions buildPlayerOptions)
        {
            if (isBuildingPlayer) throw new InvalidOperationException("There is already a build in progress.");
            buildPlayerOptions.scenes ??= Array.Empty<string>();
            Validate(buildPlayerOptions);
            if (buildPlayerOptions.scenes.FirstOrDefault(scene => !IsScene(scene)) is { } wrong)
            {
                Debug.LogException(new ArgumentException($"'{wrong}' is an incorrect path for a scene file. " +
                    "BuildPlayer expects paths relative to the project folder."));
                return null;
            }

            // The subtarget that was passed stays in the user's settings.
            EditorUserBuildSettings.standaloneBuildSubtarget = (StandaloneBuildSubtarget)buildPlayerOptions.subtarget;
            building = true;
            try
            {
                return new PlayerBuild(buildPlayerOptions).Run();
            }
            finally
            {
                building = false;
            }
        }

        static bool IsScene(string path) => AssetIndex.At(path) != null && Path.GetExtension(path) == ".unity";

        static void Validate(BuildPlayerOptions build)
        {
            if (string.IsNullOrEmpty(Path.GetFileName(build.locationPathName)))
            {
                throw new ArgumentException("The 'locationPathName' parameter for BuildPipeline.BuildPlayer should " +
                    "not be null or empty, or end with a directory separator.");
            }

            if (build.scenes.FirstOrDefault(scene => scene.Replace('\\', '/').Contains("///")) is { } path)
            {
                throw new ArgumentException($"Scene path \"{path}\" contains invalid directory separators.");
            }

            if (!build.options.HasFlag(BuildOptions.Development) && (build.options & DevelopmentOnly) != 0)
            {
                throw new ArgumentException($"Non-development build cannot allow {build.options & DevelopmentOnly}.");
            }
        }
    }
}
