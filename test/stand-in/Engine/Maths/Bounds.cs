using System;
using StandIn;

namespace UnityEngine
{
    [BuiltInValue]
    public struct Bounds : IEquatable<Bounds>
    {
        [Saved("m_Center")] Vector3 _center;
        [Saved("m_Extent")] Vector3 _extents;

        public Bounds(Vector3 center, Vector3 size) => (_center, _extents) = (center, size / 2);

        public Vector3 center { get => _center; set => _center = value; }
        public Vector3 extents { get => _extents; set => _extents = value; }
        public Vector3 size { get => extents * 2; set => extents = value / 2; }
        public Vector3 min { get => center - extents; set => SetMinMax(value, max); }
        public Vector3 max { get => center + extents; set => SetMinMax(min, value); }

        public void SetMinMax(Vector3 min, Vector3 max) => this = new((min + max) / 2, max - min);
        public void Encapsulate(Vector3 point) => SetMinMax(Vector3.Min(min, point), Vector3.Max(max, point));
        public void Encapsulate(Bounds bounds) => SetMinMax(Vector3.Min(min, bounds.min), Vector3.Max(max, bounds.max));
        public void Expand(float amount) => size += Vector3.one * amount;
        public void Expand(Vector3 amount) => size += amount;
        public Vector3 ClosestPoint(Vector3 point) => Vector3.Min(max, Vector3.Max(min, point));
        public bool Contains(Vector3 point) => ClosestPoint(point).Equals(point);
        public bool Intersects(Bounds bounds) => new Bounds(center, size + bounds.size).Contains(bounds.center);

        internal Bounds Transformed(Matrix4x4 matrix)
        {
            var result = new Bounds(matrix.MultiplyPoint3x4(center), Vector3.zero);
            for (var axis = 0; axis < 3; axis++)
            {
                var edge = (Vector3)matrix.GetColumn(axis) * extents[axis];
                result.extents += Vector3.Max(edge, -edge);
            }
            return result;
        }

        public static bool operator ==(Bounds lhs, Bounds rhs) => lhs.center == rhs.center && lhs.size == rhs.size;
        public static bool operator !=(Bounds lhs, Bounds rhs) => !(lhs == rhs);

        public bool Equals(Bounds other) => center.Equals(other.center) && extents.Equals(other.extents);
        public override bool Equals(object other) => other is Bounds bounds && Equals(bounds);
        public override int GetHashCode() => (center, extents).GetHashCode();
        public override string ToString() => $"Center: {center}, Extents: {extents}";
    }

    [BuiltInValue]
    public struct BoundsInt : IEquatable<BoundsInt>
    {
        [Saved("m_Position")] Vector3Int _position;
        [Saved("m_Size")] Vector3Int _size;

        public BoundsInt(Vector3Int position, Vector3Int size) => (_position, _size) = (position, size);

        public BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ)
            : this(new(xMin, yMin, zMin), new(sizeX, sizeY, sizeZ)) { }

        public Vector3Int position { get => _position; set => _position = value; }
        public Vector3Int size { get => _size; set => _size = value; }
        public Vector3Int min => Vector3Int.Min(position, position + size);
        public Vector3Int max => Vector3Int.Max(position, position + size);
        public Vector3 center => position + (Vector3)size / 2;

        public bool Equals(BoundsInt other) => position == other.position && size == other.size;
        public override string ToString() => $"Position: {position}, Size: {size}";
    }

    public struct Ray
    {
        Vector3 _direction;

        public Ray(Vector3 origin, Vector3 direction) => (this.origin, _direction) = (origin, direction.normalized);

        public Vector3 origin { get; set; }
        public Vector3 direction { get => _direction; set => _direction = value.normalized; }

        public Vector3 GetPoint(float distance) => origin + direction * distance;
        public override string ToString() => $"Origin: {origin}, Dir: {direction}";
    }
}
