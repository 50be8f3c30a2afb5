using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public class EditorUserBuildSettings : Object
    {
        const string DevelopmentKey = "StandIn.DevelopmentBuild";

        EditorUserBuildSettings() { }

        public static BuildTarget activeBuildTarget => MainThread.Checked(BuildTarget.StandaloneLinux64);

        public static bool buildAppBundle { get; set; }
        public static bool exportAsGoogleAndroidProject { get; set; }

        public static string[] activeScriptCompilationDefines =>
            MainThread.Checked(Defines.ForEditor()).Concat(Defines.OfProfile(isEditorOnly: false)).ToArray();

        public static bool development
        {
            get => SessionState.GetBool(DevelopmentKey, false);
            set => SessionState.SetBool(DevelopmentKey, value);
        }

        public static StandaloneBuildSubtarget standaloneBuildSubtarget
        {
            get => (StandaloneBuildSubtarget)SessionState.GetInt("StandIn.Subtarget", 0);
            set => SessionState.SetInt("StandIn.Subtarget", (int)value);
        }

        internal static int GetActiveSubtargetFor(BuildTarget target) =>
            BuildPipeline.GetBuildTargetGroup(target) == BuildTargetGroup.Standalone
                ? (int)standaloneBuildSubtarget : 0;

        public static bool SwitchActiveBuildTarget(BuildTargetGroup targetGroup, BuildTarget target) =>
            BuildPipeline.IsBuildTargetSupported(targetGroup, target);
    }
}
