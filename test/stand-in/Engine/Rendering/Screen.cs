using StandIn;

namespace UnityEngine
{
    /// <summary>The Game view, except in the Editor's callbacks in Play mode, where it is some window.</summary>
    public sealed class Screen
    {
        internal static readonly Vector2 GameSize = new(ScreenCapture.Width, ScreenCapture.Height);

        static readonly Vector2 WindowSize = new(320, 200);

        /// <summary>Set while the Editor's update callbacks run.</summary>
        internal static bool IsEditorsTurn;

        static Vector2 Size => MainThread.Checked(IsEditorsTurn && Application.Playing && !PlayLoop.IsInFrame ? WindowSize : GameSize);

        public static int width => (int)Size.x;
        public static int height => (int)Size.y;
        public static float dpi => 96;
        public static Rect safeArea => new(0, 0, width, height);
    }

    public sealed partial class Camera
    {
        public int pixelWidth => Mathf.RoundToInt(pixelRect.width);
        public int pixelHeight => Mathf.RoundToInt(pixelRect.height);
        public float aspect => pixelRect.width / pixelRect.height;

        public Rect pixelRect
        {
            get
            {
                var whole =
                    targetTexture ? new Vector2(targetTexture.width, targetTexture.height) : Screen.GameSize;
                return new(rect.position * whole, rect.size * whole);
            }
        }

        /// <summary>z is the distance from the camera, so with 0 a perspective camera gives its own place.</summary>
        public Vector3 ScreenToWorldPoint(Vector3 position) => ViewportToWorldPoint(ScreenToViewportPoint(position));

        public Vector3 WorldToScreenPoint(Vector3 position) => ViewportToScreenPoint(WorldToViewportPoint(position));
        public Ray ScreenPointToRay(Vector3 pos) => ViewportPointToRay(ScreenToViewportPoint(pos));

        public Vector3 ScreenToViewportPoint(Vector3 position) =>
            At(((Vector2)position - pixelRect.position) / pixelRect.size, position.z);

        public Vector3 ViewportToScreenPoint(Vector3 position) =>
            At(pixelRect.position + (Vector2)position * pixelRect.size, position.z);

        public Vector3 ViewportToWorldPoint(Vector3 position) => transform.position +
            transform.rotation * At(((Vector2)position - Vector2.one / 2) * ViewAt(position.z), position.z);

        public Vector3 WorldToViewportPoint(Vector3 position)
        {
            var local = Quaternion.Inverse(transform.rotation) * (position - transform.position);
            return At((Vector2)local / ViewAt(local.z) + Vector2.one / 2, local.z);
        }

        public Ray ViewportPointToRay(Vector3 pos)
        {
            var origin = ViewportToWorldPoint(At(pos, nearClipPlane));
            return new(origin, ViewportToWorldPoint(At(pos, farClipPlane)) - origin);
        }

        static Vector3 At(Vector2 point, float depth) => new(point.x, point.y, depth);

        Vector2 ViewAt(float depth) => 2 * new Vector2(aspect, 1) *
            (orthographic ? orthographicSize : depth * Mathf.Tan(fieldOfView * Mathf.PI / 360));
    }
}
