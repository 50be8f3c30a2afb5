using System;
using StandIn;

namespace UnityEngine
{
    [Inline]
    public struct Vector3Int : IEquatable<Vector3Int>, IFormattable
    {
        [Saved("x")] int _x;
        [Saved("y")] int _y;
        [Saved("z")] int _z;

        public Vector3Int(int x, int y, int z) => (_x, _y, _z) = (x, y, z);

        public static Vector3Int zero => default;
        public static Vector3Int one => new(1, 1, 1);
        public static Vector3Int right => new(1, 0, 0);
        public static Vector3Int left => new(-1, 0, 0);
        public static Vector3Int up => new(0, 1, 0);
        public static Vector3Int down => new(0, -1, 0);
        public static Vector3Int forward => new(0, 0, 1);
        public static Vector3Int back => new(0, 0, -1);

        public int x { get => _x; set => _x = value; }
        public int y { get => _y; set => _y = value; }
        public int z { get => _z; set => _z = value; }
        public int sqrMagnitude => x * x + y * y + z * z;
        public float magnitude => Mathf.Sqrt(sqrMagnitude);

        public int this[int index]
        {
            get => index switch { 0 => x, 1 => y, 2 => z, _ => throw Numbers.BadIndex("Vector3Int") };
            set
            {
                if (index == 0) x = value;
                else if (index == 1) y = value;
                else if (index == 2) z = value;
                else throw Numbers.BadIndex("Vector3Int");
            }
        }

        public void Set(int x, int y, int z) => this = new(x, y, z);
        public void Scale(Vector3Int scale) => this = Scale(this, scale);

        public static Vector3Int Scale(Vector3Int a, Vector3Int b) => new(a.x * b.x, a.y * b.y, a.z * b.z);
        public static float Distance(Vector3Int a, Vector3Int b) => (a - b).magnitude;
        public static Vector3Int Min(Vector3Int lhs, Vector3Int rhs) =>
            new(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y), Mathf.Min(lhs.z, rhs.z));
        public static Vector3Int Max(Vector3Int lhs, Vector3Int rhs) =>
            new(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z));
        public static Vector3Int FloorToInt(Vector3 v) =>
            new(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y), Mathf.FloorToInt(v.z));
        public static Vector3Int CeilToInt(Vector3 v) =>
            new(Mathf.CeilToInt(v.x), Mathf.CeilToInt(v.y), Mathf.CeilToInt(v.z));
        public static Vector3Int RoundToInt(Vector3 v) =>
            new(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y), Mathf.RoundToInt(v.z));

        public Vector3Int(int x, int y) : this(x, y, 0) { }
        public static implicit operator Vector3(Vector3Int v) => new(v.x, v.y, v.z);
        public static explicit operator Vector2Int(Vector3Int v) => new(v.x, v.y);

        public static Vector3Int operator +(Vector3Int a, Vector3Int b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3Int operator -(Vector3Int a, Vector3Int b) => new(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3Int operator -(Vector3Int a) => new(-a.x, -a.y, -a.z);
        public static Vector3Int operator *(Vector3Int a, int d) => new(a.x * d, a.y * d, a.z * d);
        public static Vector3Int operator /(Vector3Int a, int d) => new(a.x / d, a.y / d, a.z / d);
        public static Vector3Int operator *(int d, Vector3Int a) => a * d;
        public static bool operator ==(Vector3Int lhs, Vector3Int rhs) => lhs.Equals(rhs);
        public static bool operator !=(Vector3Int lhs, Vector3Int rhs) => !(lhs == rhs);

        public bool Equals(Vector3Int other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object other) => other is Vector3Int vector && Equals(vector);
        public override int GetHashCode() => (x, y, z).GetHashCode();
        public override string ToString() => ToString(null, null);
        public string ToString(string format) => ToString(format, null);
        public string ToString(string format, IFormatProvider formatProvider) =>
            $"({x.ToString(format, formatProvider)}, {y.ToString(format, formatProvider)}, " +
            $"{z.ToString(format, formatProvider)})";
    }
}
