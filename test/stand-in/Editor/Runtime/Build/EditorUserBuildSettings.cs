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

        public static bool SwitchActiveBuildTarget(BuildTargetGroup targetGroup, BuildTarget target) =>
            BuildPipeline.IsBuildTargetSupported(targetGroup, target);
    }

    public sealed class PlayerSettings : Object
    {
        PlayerSettings() { }

        /// <summary>Unity keeps the passwords until it quits, and never saves them.</summary>
        public class Android
        {
            public static string keystorePass
            {
                get => SessionState.GetString("StandIn.KeystorePass", "");
                set => SessionState.SetString("StandIn.KeystorePass", value);
            }

            public static string keyaliasPass
            {
                get => SessionState.GetString("StandIn.KeyaliasPass", "");
                set => SessionState.SetString("StandIn.KeyaliasPass", value);
            }
        }

        public static string companyName => Application.companyName;
        public static string productName => Application.productName;
        public static string bundleVersion => Application.version;

        public static bool runInBackground
        {
            get => Application.runInBackground;
            set => Application.runInBackground = value;
        }
    }
}
