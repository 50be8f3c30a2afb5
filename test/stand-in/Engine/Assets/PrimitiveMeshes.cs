using System;
using System.Collections.Generic;
using UnityEngine;

namespace StandIn
{
    /// <summary>Unity's primitives, in size and winding, though not vertex for vertex.</summary>
    sealed class PrimitiveMeshes
    {
        const int Segments = 24, Rings = 16;

        readonly List<Vector3> vertices = new(), normals = new();
        readonly List<Vector2> uv = new();
        readonly List<int> triangles = new();

        public static void Fill(Mesh mesh, PrimitiveType type)
        {
            var built = new PrimitiveMeshes();
            built.Build(type);
            (mesh.vertices, mesh.normals) = (built.vertices.ToArray(), built.normals.ToArray());
            (mesh.uv, mesh.triangles) = (built.uv.ToArray(), built.triangles.ToArray());
        }

        void Build(PrimitiveType type)
        {
            switch (type)
            {
                case PrimitiveType.Quad: Face(Vector3.back, 0, 1, 1); break;
                case PrimitiveType.Plane: Face(Vector3.up, 0, 10, 10); break;
                case PrimitiveType.Cube:
                    foreach (var axis in new[] { Vector3.right, Vector3.up, Vector3.forward })
                        foreach (var normal in new[] { axis, -axis }) Face(normal, 0.5f, 1, 1);
                    break;
                case PrimitiveType.Cylinder:
                    Lathe(1, v => (new(v / 2, -1), Vector2.down));
                    Lathe(1, v => (new(0.5f, 2 * v - 1), Vector2.right));
                    Lathe(1, v => (new((1 - v) / 2, 1), Vector2.up));
                    break;
                case PrimitiveType.Capsule:
                    Lathe(Rings / 2, v => Arc(v / 2, -0.5f));
                    Lathe(1, v => (new(0.5f, v - 0.5f), Vector2.right));
                    Lathe(Rings / 2, v => Arc(0.5f + v / 2, 0.5f));
                    break;
                default: Lathe(Rings, v => Arc(v, 0)); break;
            }
        }

        static (Vector2, Vector2) Arc(float fromSouthPole, float height)
        {
            var normal = new Vector2(Mathf.Sin(fromSouthPole * Mathf.PI), -Mathf.Cos(fromSouthPole * Mathf.PI));
            return (normal / 2 + Vector2.up * height, normal);
        }

        void Face(Vector3 normal, float distance, float size, int cells)
        {
            var up = normal.y == 0 ? Vector3.up : Vector3.forward;
            var right = Vector3.Cross(normal, up);
            Grid(cells, cells, (u, v) => (normal * distance + (right * (u - 0.5f) + up * (v - 0.5f)) * size, normal));
        }

        /// <summary>Turns a profile, given from the bottom up as radius and height, around the y axis.</summary>
        void Lathe(int rows, Func<float, (Vector2 Point, Vector2 Normal)> profile) => Grid(Segments, rows, (u, v) =>
        {
            var (cos, sin) = (Mathf.Cos(2 * Mathf.PI * u), Mathf.Sin(2 * Mathf.PI * u));
            Vector3 Turned(Vector2 flat) => new(flat.x * cos, flat.y, flat.x * sin);
            return (Turned(profile(v).Point), Turned(profile(v).Normal));
        });

        void Grid(int columns, int rows, Func<float, float, (Vector3 Point, Vector3 Normal)> surface)
        {
            for (var row = 0; row <= rows; row++)
                for (var column = 0; column <= columns; column++)
                {
                    var (here, above) = (vertices.Count, vertices.Count + columns + 1);
                    uv.Add(new((float)column / columns, (float)row / rows));
                    var (point, normal) = surface(uv[^1].x, uv[^1].y);
                    vertices.Add(point);
                    normals.Add(normal);
                    if (row < rows && column < columns)
                        triangles.AddRange(new[] { here, above, above + 1, here, above + 1, here + 1 });
                }
        }
    }
}
