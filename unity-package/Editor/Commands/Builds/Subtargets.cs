using System.Reflection;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// What Build Settings adds to a target: Player or Server on desktops, a texture format elsewhere.
    /// </summary>
    static class Subtargets
    {
        // Unity's other BuildPlayer overloads call this. With options, a 0 is passed on, and stays in the settings.
        static readonly MethodInfo ActiveFor = typeof(EditorUserBuildSettings)
            .GetMethod("GetActiveSubtargetFor", BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.Public);

        public static int Of(BuildTarget target) => IsDesktop(target)
            ? (int)EditorUserBuildSettings.standaloneBuildSubtarget
            : ActiveFor?.Invoke(null, new object[] { target }) as int? ?? 0;

        /// <summary>Null where the target has none.</summary>
        public static string NameOf(BuildTarget target, int subtarget)
        {
            var setting = IsDesktop(target) ? "standalone" : target == BuildTarget.Android ? "android"
                : target == BuildTarget.WebGL ? "webGL" : null;
            var type = typeof(EditorUserBuildSettings).GetProperty(setting + "BuildSubtarget")?.PropertyType;
            return type == null ? null : System.Enum.GetName(type, subtarget);
        }

        static bool IsDesktop(BuildTarget target) =>
            BuildPipeline.GetBuildTargetGroup(target) == BuildTargetGroup.Standalone;
    }
}
