using StandIn;
using UnityEngine;

namespace UnityEditor
{
    /// <summary>Where the Scene view looks. There is none in batch mode, and a reload puts it back.</summary>
    public class SceneView
    {
        static SceneView only;

        public static SceneView lastActiveSceneView => MainThread.Checked(Launch.IsBatchMode) ? null : only ??= new();

        public Vector3 pivot { get; set; }
        public Quaternion rotation { get; set; } = Quaternion.LookRotation(new Vector3(-1, -0.7f, -1));
        public float size { get; set; } = 10;
        public bool orthographic { get; set; }

        public void LookAt(Vector3 point) => pivot = point;

        public void LookAt(Vector3 point, Quaternion direction, float newSize) =>
            (pivot, rotation, size) = (point, direction, newSize);
    }
}

namespace UnityEditorInternal
{
    public partial class InternalEditorUtility
    {
        public static void RepaintAllViews() => MainThread.Check();
    }
}
