using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    /// <summary>
    /// One sub-mesh. Geometry lives in memory only: it is neither read from files nor written to them.
    /// </summary>
    [Native(43)]
    public sealed class Mesh : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_LocalAABB")] Bounds _bounds;

        Geometry geometry;

        struct Geometry
        {
            public Vector3[] Vertices, Normals;
            public Vector2[] Uv;
            public int[] Triangles;
        }

        internal Mesh(Blank _) { }
        public Mesh() => Registry.Create(this);

        internal override string StoredName { get => _name; set => _name = value; }
        internal override object Payload { get => geometry; set => geometry = value as Geometry? ?? default; }

        public Bounds bounds { get => Get(_bounds); set => Set(ref _bounds, value); }
        public int vertexCount => vertices.Length;
        public int subMeshCount => Get(1);
        public Vector3[] normals { get => Copy(geometry.Normals); set => Set(ref geometry.Normals, Copy(value)); }
        public Vector2[] uv { get => Copy(geometry.Uv); set => Set(ref geometry.Uv, Copy(value)); }

        public Vector3[] vertices
        {
            get => Copy(geometry.Vertices);
            set => (geometry.Vertices, bounds) = (Copy(value), BoundsOf(value));
        }

        public int[] triangles
        {
            get => Copy(geometry.Triangles);
            set
            {
                var count = vertexCount;
                if (value.Length % 3 == 0 && value.All(index => index >= 0 && index < count))
                    Set(ref geometry.Triangles, Copy(value));
                else Debug.LogError("Failed setting triangles. The number of indices must be a multiple of 3, and " +
                    "each must refer to a vertex.");
            }
        }

        public void Clear() => Set(ref geometry, default);
        public void RecalculateBounds() => bounds = BoundsOf(vertices);

        public void RecalculateNormals()
        {
            var (points, indices, sums) = (vertices, triangles, new Vector3[vertexCount]);
            for (var first = 0; first < indices.Length; first += 3)
            {
                var origin = points[indices[first]];
                var normal = Vector3.Cross(points[indices[first + 1]] - origin, points[indices[first + 2]] - origin);
                for (var corner = 0; corner < 3; corner++) sums[indices[first + corner]] += normal;
            }
            normals = Array.ConvertAll(sums, sum => sum == Vector3.zero ? sum : sum / sum.magnitude);
        }

        internal static Bounds BoundsOf(Vector3[] points)
        {
            var box = new Bounds();
            if (points.Length > 0) box.SetMinMax(points.Aggregate(Vector3.Min), points.Aggregate(Vector3.Max));
            return box;
        }

        T[] Copy<T>(T[] items) => retained == null
            ? Get(items, "vertices")?.ToArray() ?? new T[0]
            : throw new NotSupportedException("The stand-in does not read the geometry of a mesh from its file.");
    }
}
