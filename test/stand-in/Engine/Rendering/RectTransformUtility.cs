namespace UnityEngine
{
    /// <summary>With no camera, a point of the screen is the same point of the world, as on an overlay canvas.</summary>
    public sealed class RectTransformUtility
    {
        public static Vector2 WorldToScreenPoint(Camera cam, Vector3 worldPoint) => cam ? cam.WorldToScreenPoint(worldPoint) : worldPoint;

        public static Ray ScreenPointToRay(Camera cam, Vector2 screenPos) =>
            cam ? cam.ScreenPointToRay(screenPos) : new(new(screenPos.x, screenPos.y, -100), Vector3.forward);

        public static bool ScreenPointToWorldPointInRectangle(RectTransform rect, Vector2 screenPoint, Camera cam, out Vector3 worldPoint)
        {
            var ray = ScreenPointToRay(cam, screenPoint);
            var meets = new Plane(rect.forward, rect.position).Raycast(ray, out var distance);
            worldPoint = meets ? ray.GetPoint(distance) : default;
            return meets;
        }

        public static bool ScreenPointToLocalPointInRectangle(RectTransform rect, Vector2 screenPoint, Camera cam, out Vector2 localPoint)
        {
            var meets = ScreenPointToWorldPointInRectangle(rect, screenPoint, cam, out var point);
            localPoint = meets ? rect.InverseTransformPoint(point) : default;
            return meets;
        }

        public static bool RectangleContainsScreenPoint(RectTransform rect, Vector2 screenPoint) => RectangleContainsScreenPoint(rect, screenPoint, null);

        public static bool RectangleContainsScreenPoint(RectTransform rect, Vector2 screenPoint, Camera cam) =>
            RectangleContainsScreenPoint(rect, screenPoint, cam, default);

        public static bool RectangleContainsScreenPoint(RectTransform rect, Vector2 screenPoint, Camera cam, Vector4 offset) =>
            rect.lossyScale.x * rect.lossyScale.y != 0 && ScreenPointToLocalPointInRectangle(rect, screenPoint, cam, out var point) &&
            Rect.MinMaxRect(rect.rect.xMin + offset.x, rect.rect.yMin + offset.y, rect.rect.xMax - offset.z, rect.rect.yMax - offset.w).Contains(point);
    }
}
