#if DSH_ANIMATION
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Unity has one curve for each number: m_Color.a is the member 'a' of the stem m_Color.</summary>
    static class CurveNames
    {
        public const string Position = "m_LocalPosition", Scale = "m_LocalScale", Euler = "localEulerAnglesRaw";
        public const string Active = "m_IsActive", Sprite = "m_Sprite";

        const string Axes = "xyzw", Channels = "rgba";

        /// <summary>From 0; -1 for a name with no member.</summary>
        public static int MemberOf(string name) => name.Length > 2 && name[^2] == '.'
            ? Mathf.Max(Axes.IndexOf(name[^1]), Channels.IndexOf(name[^1]))
            : -1;

        public static string StemOf(string name) => MemberOf(name) < 0 ? name : name[..^2];

        public static bool IsColor(EditorCurveBinding binding) =>
            binding.propertyName.EndsWith(".r", System.StringComparison.Ordinal);

        public static bool IsTransform(EditorCurveBinding binding) => typeof(Transform).IsAssignableFrom(binding.type);

        /// <summary>The stem as a declaration has it.</summary>
        public static string Short(EditorCurveBinding binding) => StemOf(binding.propertyName) switch
        {
            Position when binding.type == typeof(Transform) => "position",
            Scale when IsTransform(binding) => "scale",
            Euler when IsTransform(binding) => "rotation",
            Active when binding.type == typeof(GameObject) => "active",
            var stem => stem,
        };

        public static EditorCurveBinding Axis(EditorCurveBinding beside, string stem, int axis) =>
            EditorCurveBinding.FloatCurve(beside.path, beside.type, $"{stem}.{Axes[axis]}");

        /// <summary>What makes two bindings the same curve. Unity's own equality also compares hidden fields.</summary>
        public static (string path, System.Type type, string name) IdOf(EditorCurveBinding binding) =>
            (binding.path, binding.type, binding.propertyName);

        public static string Whole(EditorCurveBinding binding) =>
            $"{(binding.path == "" ? "" : binding.path + ": ")}{binding.type?.Name}.{binding.propertyName}";
    }
}
#endif
