using System;
using StandIn;

namespace UnityEngine
{
    [Inline]
    public struct Vector2Int : IEquatable<Vector2Int>, IFormattable
    {
        [Saved("x")] int _x;
        [Saved("y")] int _y;

        public Vector2Int(int x, int y) => (_x, _y) = (x, y);

        public static Vector2Int zero => default;
        public static Vector2Int one => new(1, 1);
        public static Vector2Int right => new(1, 0);
        public static Vector2Int left => new(-1, 0);
        public static Vector2Int up => new(0, 1);
        public static Vector2Int down => new(0, -1);

        public int x { get => _x; set => _x = value; }
        public int y { get => _y; set => _y = value; }
        public int sqrMagnitude => x * x + y * y;
        public float magnitude => Mathf.Sqrt(sqrMagnitude);

        public int this[int index]
        {
            get => index switch { 0 => x, 1 => y, _ => throw Numbers.BadIndex("Vector2Int") };
            set
            {
                if (index == 0) x = value;
                else if (index == 1) y = value;
                else throw Numbers.BadIndex("Vector2Int");
            }
        }

        public void Set(int x, int y) => this = new(x, y);
        public void Scale(Vector2Int scale) => this = Scale(this, scale);

        public static Vector2Int Scale(Vector2Int a, Vector2Int b) => new(a.x * b.x, a.y * b.y);
        public static float Distance(Vector2Int a, Vector2Int b) => (a - b).magnitude;
        public static Vector2Int Min(Vector2Int lhs, Vector2Int rhs) =>
            new(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y));
        public static Vector2Int Max(Vector2Int lhs, Vector2Int rhs) =>
            new(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y));
        public static Vector2Int FloorToInt(Vector2 v) => new(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y));
        public static Vector2Int CeilToInt(Vector2 v) => new(Mathf.CeilToInt(v.x), Mathf.CeilToInt(v.y));
        public static Vector2Int RoundToInt(Vector2 v) => new(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y));

        public static implicit operator Vector2(Vector2Int v) => new(v.x, v.y);
        public static explicit operator Vector3Int(Vector2Int v) => new(v.x, v.y, 0);

        public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new(a.x + b.x, a.y + b.y);
        public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new(a.x - b.x, a.y - b.y);
        public static Vector2Int operator -(Vector2Int a) => new(-a.x, -a.y);
        public static Vector2Int operator *(Vector2Int a, int d) => new(a.x * d, a.y * d);
        public static Vector2Int operator /(Vector2Int a, int d) => new(a.x / d, a.y / d);
        public static Vector2Int operator *(int d, Vector2Int a) => a * d;
        public static bool operator ==(Vector2Int lhs, Vector2Int rhs) => lhs.Equals(rhs);
        public static bool operator !=(Vector2Int lhs, Vector2Int rhs) => !(lhs == rhs);

        public bool Equals(Vector2Int other) => x == other.x && y == other.y;
        public override bool Equals(object other) => other is Vector2Int vector && Equals(vector);
        public override int GetHashCode() => (x, y).GetHashCode();
        public override string ToString() => ToString(null, null);
        public string ToString(string format) => ToString(format, null);
        public string ToString(string format, IFormatProvider formatProvider) =>
            $"({x.ToString(format, formatProvider)}, {y.ToString(format, formatProvider)})";
    }
}
