using System;
using System.Collections.Generic;
using UnityEngine;

namespace StandIn
{
    /// <summary>Meshes and sprites in flat colours, lit from the camera. No textures, lights or shadows.</summary>
    sealed class Rasteriser
    {
        static readonly Color Sky = new(0.5f, 0.65f, 0.85f, 1);
        static readonly int[] QuadTriangles = { 0, 1, 2, 0, 2, 3, 0, 2, 1, 0, 3, 2 };

        readonly Color32[] pixels;
        readonly float[] nearness;
        readonly int width, left, right, bottom, top;
        readonly float near, far, zoom;
        readonly bool isOrthographic;
        readonly Matrix4x4 toView;

        Rasteriser(Camera camera, Color32[] pixels, int width)
        {
            (this.pixels, this.width, nearness) = (pixels, width, new float[pixels.Length]);
            int Edge(float share, int size) => (int)Math.Round(Mathf.Clamp01(share) * size);
            var (area, height) = (camera.rect, pixels.Length / width);
            (left, right) = (Edge(area.xMin, width), Edge(area.xMax, width));
            (bottom, top) = (Edge(area.yMin, height), Edge(area.yMax, height));
            (near, far, isOrthographic) = (camera.nearClipPlane, camera.farClipPlane, camera.orthographic);
            var halfHeight = isOrthographic ? camera.orthographicSize : Mathf.Tan(camera.fieldOfView * Mathf.PI / 360);
            zoom = (top - bottom) / 2f / halfHeight;
            toView = Matrix4x4.TRS(camera.transform.position, camera.transform.rotation, Vector3.one).inverse;
        }

        public static void Draw(Camera camera, Color32[] pixels, int width, bool hasDepthBuffer = true)
        {
            var frame = new Rasteriser(camera, pixels, width) { TestsDepth = hasDepthBuffer };
            if (camera.clearFlags <= CameraClearFlags.SolidColor)
                frame.Clear(camera.clearFlags == CameraClearFlags.Skybox ? Sky : camera.backgroundColor);
            foreach (var renderer in Resources.FindObjectsOfTypeAll<Renderer>())
                if (camera.Sees(renderer)) frame.Draw(renderer);
        }

        bool TestsDepth { get; set; }

        void Clear(Color32 color)
        {
            for (var y = bottom; y < top; y++) Array.Fill(pixels, color, y * width + left, right - left);
        }

        void Draw(Renderer renderer)
        {
            if (renderer is SpriteRenderer flat && flat.sprite)
            {
                var (min, max) = ((Vector2)flat.sprite.bounds.min, (Vector2)flat.sprite.bounds.max);
                Vector3[] corners = { min, new(min.x, max.y), max, new(max.x, min.y) };
                Draw(renderer, corners, QuadTriangles, flat.color);
            }
            // A mesh from a file has no geometry here.
            else if (renderer is MeshRenderer && renderer.TryGetComponent(out MeshFilter filter) &&
                filter.sharedMesh && filter.sharedMesh.retained == null)
            {
                var material = renderer.sharedMaterial;
                var color = !material ? Color.magenta
                    : material.HasProperty("_Color") || material.HasProperty("_BaseColor") ? material.color
                    : Color.white;
                Draw(renderer, filter.sharedMesh.vertices, filter.sharedMesh.triangles, color);
            }
        }

        void Draw(Renderer renderer, Vector3[] vertices, int[] triangles, Color color)
        {
            var points = Array.ConvertAll(vertices, (toView * renderer.ToWorld).MultiplyPoint3x4);
            for (var at = 0; at < triangles.Length; at += 3)
            {
                Vector3[] corners = { points[triangles[at]], points[triangles[at + 1]], points[triangles[at + 2]] };
                var normal = Vector3.Cross((corners[1] - corners[0]).normalized, (corners[2] - corners[0]).normalized);
                var shaded = color * (0.4f + 0.6f * Math.Abs(normal.normalized.z));
                shaded.a = 1;
                var outline = BeyondNearPlane(corners).ConvertAll(Project);
                for (var next = 2; next < outline.Count; next++)
                    Fill(outline[0], outline[next - 1], outline[next], shaded);
            }
        }

        List<Vector3> BeyondNearPlane(Vector3[] corners)
        {
            var kept = new List<Vector3>();
            for (var index = 0; index < 3; index++)
            {
                var (from, to) = (corners[index], corners[(index + 1) % 3]);
                if (from.z >= near) kept.Add(from);
                if (from.z >= near != to.z >= near) kept.Add(from + (to - from) * ((near - from.z) / (to.z - from.z)));
            }
            return kept;
        }

        /// <summary>Its z is linear on the screen, and falls to 0 at the far plane.</summary>
        Vector3 Project(Vector3 point)
        {
            var scale = isOrthographic ? zoom : zoom / point.z;
            return new((left + right) / 2f + point.x * scale, (bottom + top) / 2f + point.y * scale,
                isOrthographic ? far - point.z : 1 / point.z - 1 / far);
        }

        void Fill(Vector3 a, Vector3 b, Vector3 c, Color32 color)
        {
            // Front faces are clockwise.
            var area = Side(a, b, c.x, c.y);
            if (!(area < 0)) return;
            var (min, max) = (Vector3.Min(a, Vector3.Min(b, c)), Vector3.Max(a, Vector3.Max(b, c)));
            var (firstX, endX) = ((int)Mathf.Clamp(min.x, left, right), Math.Min(right, max.x));
            for (var y = (int)Mathf.Clamp(min.y, bottom, top); y < Math.Min(top, max.y); y++)
                for (var x = firstX; x < endX; x++)
                {
                    var (ofA, ofB) = (Side(b, c, x + 0.5, y + 0.5) / area, Side(c, a, x + 0.5, y + 0.5) / area);
                    var ofC = Side(a, b, x + 0.5, y + 0.5) / area;
                    var z = (float)(ofA * a.z + ofB * b.z + ofC * c.z);
                    if (ofA < 0 || ofB < 0 || ofC < 0 || z <= nearness[y * width + x]) continue;
                    pixels[y * width + x] = color;
                    if (TestsDepth) nearness[y * width + x] = z;
                }
        }

        static double Side(Vector3 from, Vector3 to, double x, double y) =>
            ((double)to.x - from.x) * (y - from.y) - ((double)to.y - from.y) * (x - from.x);
    }
}
