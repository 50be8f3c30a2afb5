namespace UnityEngine
{
    public struct Plane
    {
        public Plane(Vector3 inNormal, float d) => (normal, distance) = (inNormal.normalized, d);
        public Plane(Vector3 inNormal, Vector3 inPoint) : this(inNormal, -Vector3.Dot(inNormal.normalized, inPoint)) { }
        public Plane(Vector3 a, Vector3 b, Vector3 c) : this(Vector3.Cross(b - a, c - a), a) { }

        public Vector3 normal { get; set; }
        public float distance { get; set; }
        public Plane flipped => new(-normal, -distance);

        public float GetDistanceToPoint(Vector3 point) => Vector3.Dot(normal, point) + distance;
        public bool GetSide(Vector3 point) => GetDistanceToPoint(point) > 0;
        public bool SameSide(Vector3 inPt0, Vector3 inPt1) => GetSide(inPt0) == GetSide(inPt1);
        public Vector3 ClosestPointOnPlane(Vector3 point) => point - normal * GetDistanceToPoint(point);

        /// <summary>For a plane behind the ray, `enter` is negative.</summary>
        public bool Raycast(Ray ray, out float enter)
        {
            var approach = Vector3.Dot(ray.direction, normal);
            enter = Mathf.Approximately(approach, 0) ? 0 : -GetDistanceToPoint(ray.origin) / approach;
            return enter > 0;
        }

        public override string ToString() => $"(normal:{normal}, distance:{distance:F2})";
    }
}
