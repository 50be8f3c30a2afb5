using System;
using StandIn;

namespace UnityEngine
{
    [Inline]
    public struct Quaternion : IEquatable<Quaternion>, IFormattable
    {
        public const float kEpsilon = 1e-6f;

        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        Quaternion(Vector4 parts) : this(parts.x, parts.y, parts.z, parts.w) { }

        public static Quaternion identity => new(0, 0, 0, 1);
        public Quaternion normalized => Parts.sqrMagnitude < 1e-12f ? identity : new(Parts / Parts.magnitude);
        public float this[int index] => Parts[index];

        Vector4 Parts => new(x, y, z, w);

        public Vector3 eulerAngles
        {
            get
            {
                var q = normalized;
                double qx = q.x, qy = q.y, qz = q.z, qw = q.w;
                var sinPitch = 2 * (qw * qx - qy * qz) / (qx * qx + qy * qy + qz * qz + qw * qw);
                // Looking straight up or down, yaw and roll turn about one axis: all of it is reported as yaw.
                if (Math.Abs(sinPitch) > 0.9999999)
                    return new(Degrees(Math.Sign(sinPitch) * Math.PI / 2), Degrees(2 * Math.Atan2(qy, qw)), 0);
                return new(
                    Degrees(Math.Asin(sinPitch)),
                    Degrees(Math.Atan2(2 * (qx * qz + qw * qy), qw * qw + qz * qz - qx * qx - qy * qy)),
                    Degrees(Math.Atan2(2 * (qx * qy + qw * qz), qw * qw + qy * qy - qx * qx - qz * qz)));
            }
            set => this = Euler(value);
        }

        static float Degrees(double radians)
        {
            var degrees = radians * 180 / Math.PI % 360;
            return (float)(degrees < -0.005 ? degrees + 360 : degrees);
        }

        public void Set(float newX, float newY, float newZ, float newW) => this = new(newX, newY, newZ, newW);
        public void Normalize() => this = normalized;

        public void ToAngleAxis(out float angle, out Vector3 axis)
        {
            angle = 2 * Mathf.Acos(Mathf.Clamp(normalized.w, -1, 1)) * Mathf.Rad2Deg;
            axis = angle == 0 ? Vector3.right : new Vector3(x, y, z).normalized;
        }

        public static Quaternion Normalize(Quaternion q) => q.normalized;
        public static Quaternion Inverse(Quaternion rotation) => new(-rotation.x, -rotation.y, -rotation.z, rotation.w);
        public static float Dot(Quaternion a, Quaternion b) => Vector4.Dot(a.Parts, b.Parts);
        public static Quaternion Euler(Vector3 euler) => Euler(euler.x, euler.y, euler.z);

        public static Quaternion Euler(float x, float y, float z) =>
            AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

        public static Quaternion AngleAxis(float angle, Vector3 axis)
        {
            if (axis == Vector3.zero) return identity;
            var half = angle * Math.PI / 360;
            var part = axis.normalized * (float)Math.Sin(half);
            return new(part.x, part.y, part.z, (float)Math.Cos(half));
        }

        public static float Angle(Quaternion a, Quaternion b)
        {
            var dot = Mathf.Abs(Dot(a, b));
            return dot > 1 - kEpsilon ? 0 : 2 * Mathf.Acos(dot) * Mathf.Rad2Deg;
        }

        public static Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection)
        {
            var axis = Vector3.Cross(fromDirection.normalized, toDirection.normalized);
            if (axis == Vector3.zero) axis = Vector3.Cross(fromDirection, Vector3.forward);
            if (axis == Vector3.zero) axis = Vector3.up;
            return AngleAxis(Vector3.Angle(fromDirection, toDirection), axis);
        }

        public static Quaternion LookRotation(Vector3 forward) => LookRotation(forward, Vector3.up);

        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            if (forward == Vector3.zero)
            {
                Debug.Log("Look rotation viewing vector is zero");
                return identity;
            }
            forward = forward.normalized;
            var right = Vector3.Cross(upwards, forward).normalized;
            if (right == Vector3.zero) return FromToRotation(Vector3.forward, forward);
            return FromAxes(right, Vector3.Cross(forward, right), forward);
        }

        // Each row is the quaternion times one of its own parts; the largest part loses the least precision.
        static Quaternion FromAxes(Vector3 r, Vector3 u, Vector3 f)
        {
            var best = new Vector4(u.z - f.y, f.x - r.z, r.y - u.x, 1 + r.x + u.y + f.z);
            if (best.w < 1)
            {
                if (r.x >= u.y && r.x >= f.z) best = new(1 + r.x - u.y - f.z, r.y + u.x, r.z + f.x, best.x);
                else if (u.y >= f.z) best = new(r.y + u.x, 1 - r.x + u.y - f.z, u.z + f.y, best.y);
                else best = new(r.z + f.x, u.z + f.y, 1 - r.x - u.y + f.z, best.z);
            }
            return new Quaternion(best).normalized;
        }

        public static Quaternion Lerp(Quaternion a, Quaternion b, float t) =>
            new Quaternion(Vector4.Lerp(a.Parts, b.Parts * Mathf.Sign(Dot(a, b)), t)).normalized;

        public static Quaternion Slerp(Quaternion a, Quaternion b, float t) => SlerpUnclamped(a, b, Mathf.Clamp01(t));

        public static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t)
        {
            (Inverse(a) * new Quaternion(b.Parts * Mathf.Sign(Dot(a, b)))).ToAngleAxis(out var angle, out var axis);
            return a * AngleAxis(angle * t, axis);
        }

        public static Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta) =>
            Angle(from, to) <= maxDegreesDelta ? to : SlerpUnclamped(from, to, maxDegreesDelta / Angle(from, to));

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs)
        {
            Vector3 a = lhs.Parts, b = rhs.Parts;
            var axis = lhs.w * b + rhs.w * a + Vector3.Cross(a, b);
            return new(axis.x, axis.y, axis.z, lhs.w * rhs.w - Vector3.Dot(a, b));
        }

        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            Vector3 axis = rotation.Parts;
            var twice = 2 * Vector3.Cross(axis, point);
            return point + rotation.w * twice + Vector3.Cross(axis, twice);
        }

        public static bool operator ==(Quaternion lhs, Quaternion rhs) => Dot(lhs, rhs) > 1 - kEpsilon;
        public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);

        public bool Equals(Quaternion other) => Parts.Equals(other.Parts);
        public override bool Equals(object other) => other is Quaternion rotation && Equals(rotation);
        public override int GetHashCode() => Parts.GetHashCode();
        public override string ToString() => ToString(null, null);
        public string ToString(string format) => ToString(format, null);

        public string ToString(string format, IFormatProvider formatProvider) =>
            Numbers.Tuple(format, "F5", formatProvider, x, y, z, w);
    }
}
