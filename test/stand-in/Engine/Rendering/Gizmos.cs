using System;

namespace UnityEngine
{
    /// <summary>No view draws gizmos here, so every call is outside OnDrawGizmos, and fails as in Unity.</summary>
    public sealed class Gizmos
    {
        public static Color color { get; set; } = Color.white;
        public static Matrix4x4 matrix { get; set; } = Matrix4x4.identity;

        public static void DrawLine(Vector3 from, Vector3 to) => Refuse();
        public static void DrawRay(Vector3 from, Vector3 direction) => Refuse();
        public static void DrawRay(Ray r) => Refuse();
        public static void DrawSphere(Vector3 center, float radius) => Refuse();
        public static void DrawWireSphere(Vector3 center, float radius) => Refuse();
        public static void DrawCube(Vector3 center, Vector3 size) => Refuse();
        public static void DrawWireCube(Vector3 center, Vector3 size) => Refuse();
        public static void DrawIcon(Vector3 center, string name, bool allowScaling = true) => Refuse();

        static void Refuse() => throw new ArgumentException(
            "Gizmo drawing functions can only be used in OnDrawGizmos and OnDrawGizmosSelected.");
    }

    public sealed class ColorUsageAttribute : PropertyAttribute
    {
        public readonly bool showAlpha, hdr;

        public ColorUsageAttribute(bool showAlpha) => this.showAlpha = showAlpha;
        public ColorUsageAttribute(bool showAlpha, bool hdr) => (this.showAlpha, this.hdr) = (showAlpha, hdr);
    }
}
