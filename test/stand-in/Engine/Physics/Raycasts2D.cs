using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public struct RaycastHit2D
    {
        public Collider2D collider { get; internal set; }
        public Vector2 point { get; set; }
        public Vector2 normal { get; set; }
        public float distance { get; set; }
        public Rigidbody2D rigidbody => collider ? collider.attachedRigidbody : null;
        public Transform transform => rigidbody ? rigidbody.transform : collider ? collider.transform : null;

        public static implicit operator bool(RaycastHit2D hit) => hit.collider;
    }

    public partial class Physics2D
    {
        public const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = ~IgnoreRaycastLayer, AllLayers = ~0;

        const int Usual = DefaultRaycastLayers;

        public static void SyncTransforms() => MainThread.Check();

        public static RaycastHit2D Raycast(Vector2 origin, Vector2 direction, float distance = float.PositiveInfinity,
            int layerMask = Usual) => RaycastAll(origin, direction, distance, layerMask).FirstOrDefault();

        public static RaycastHit2D Linecast(Vector2 start, Vector2 end, int layerMask = Usual) =>
            Raycast(start, end - start, Vector2.Distance(start, end), layerMask);

        /// <summary>Nearest first. Unlike in 3D, a ray hits the collider that it starts in.</summary>
        public static RaycastHit2D[] RaycastAll(Vector2 origin, Vector2 direction,
            float distance = float.PositiveInfinity, int layerMask = Usual) => Colliders(layerMask)
            .Select(one => one.Entry(origin, direction.normalized)).Where(hit => hit && hit.distance <= distance)
            .OrderBy(hit => hit.distance).ToArray();

        public static RaycastHit2D GetRayIntersection(Ray ray, float distance = float.PositiveInfinity, int layerMask = Usual) =>
            GetRayIntersectionAll(ray, distance, layerMask).FirstOrDefault();

        /// <summary>Each collider lies flat at the z of its transform.</summary>
        public static RaycastHit2D[] GetRayIntersectionAll(Ray ray, float distance = float.PositiveInfinity, int layerMask = Usual) => (
            from collider in Colliders(layerMask)
            let along = (collider.transform.position.z - ray.origin.z) / ray.direction.z
            where along >= 0 && along <= distance && collider.OverlapPoint(ray.GetPoint(along))
            orderby along
            select new RaycastHit2D { collider = collider, distance = along, point = ray.GetPoint(along) }).ToArray();

        public static Collider2D OverlapPoint(Vector2 point, int layerMask = Usual) =>
            OverlapCircle(point, 0, layerMask);

        public static Collider2D OverlapCircle(Vector2 point, float radius, int layerMask = Usual) =>
            OverlapCircleAll(point, radius, layerMask).FirstOrDefault();

        public static Collider2D[] OverlapCircleAll(Vector2 point, float radius, int layerMask = Usual) =>
            Colliders(layerMask).Where(one => one.GapTo(point) <= radius).ToArray();

        internal static IEnumerable<Collider2D> Colliders(int layerMask) =>
            Resources.FindObjectsOfTypeAll<Collider2D>().Where(one => one.enabled && Physics.IsPresent(one, layerMask));
    }

    public partial class Collider2D
    {
        public Bounds bounds
        {
            get
            {
                var (edges, radius) = Outline();
                var box = new Bounds(edges.FirstOrDefault().From, Vector3.zero);
                foreach (var (from, to) in edges)
                    box.Encapsulate(new Bounds((from + to) / 2, Vector2.Max(to - from, from - to)));
                return new(box.center, box.size + (Vector3)Vector2.one * 2 * radius);
            }
        }

        public bool OverlapPoint(Vector2 point) => GapTo(point) <= 0;

        internal float GapTo(Vector2 point)
        {
            var (edges, radius) = Outline();
            var crossings = edges.Count(edge => edge.From.y > point.y != edge.To.y > point.y &&
                point.x < Mathf.Lerp(edge.From.x, edge.To.x, Mathf.InverseLerp(edge.From.y, edge.To.y, point.y)));
            if (this is BoxCollider2D or PolygonCollider2D && crossings % 2 == 1) return 0;
            return edges.Select(edge => Vector2.Distance(Solids.OnSegment(edge.From, edge.To, point), point) - radius)
                .DefaultIfEmpty(float.PositiveInfinity).Min();
        }

        internal RaycastHit2D Entry(Vector2 origin, Vector2 direction)
        {
            RaycastHit2D Hit(float distance, Vector2 normal) =>
                new() { collider = this, distance = distance, point = origin + direction * distance, normal = normal };
            if (OverlapPoint(origin)) return Hit(0, -direction);
            var (edges, radius) = Outline();
            var hits = new List<RaycastHit2D>();
            foreach (var (from, to) in edges)
            {
                var normal = new Vector2(from.y - to.y, to.x - from.x).normalized;
                if (Vector2.Dot(normal, direction) > 0) normal = -normal;
                if (new Plane(normal, from + normal * radius).Raycast(new(origin, direction), out var distance) &&
                    Mathf.Abs(Vector2.Dot(origin + direction * distance - (from + to) / 2, to - from)) <=
                    (to - from).sqrMagnitude / 2)
                    hits.Add(Hit(distance, normal));
                foreach (var end in radius > 0 ? new[] { from, to } : new Vector2[0])
                    if (Solids.BallEntry(origin - end, direction, radius) is var near and >= 0)
                        hits.Add(Hit(near, (origin + direction * near - end).normalized));
            }
            return hits.OrderBy(hit => hit.distance).FirstOrDefault();
        }

        /// <summary>Edges in the world, and how far the shape reaches beyond them.</summary>
        (List<(Vector2 From, Vector2 To)> Edges, float Radius) Outline()
        {
            var scale = Vector2.Max(transform.lossyScale, -transform.lossyScale);
            IEnumerable<(Vector2, Vector2)> Chain(IEnumerable<Vector2> points)
            {
                var placed = points.Select(point => (Vector2)transform.TransformPoint(point + offset)).ToList();
                return placed.Zip(placed.Skip(1), (from, to) => (from, to));
            }
            IEnumerable<(Vector2, Vector2)> Loop(params Vector2[] points) => Chain(points.Concat(points.Take(1)));
            switch (this)
            {
                case BoxCollider2D { size: var size } box:
                    var mirrored = new Vector2(size.x, -size.y);
                    return (Loop(size / 2, mirrored / 2, -size / 2, -mirrored / 2).ToList(), box.edgeRadius);
                case CircleCollider2D circle:
                    return (Loop(Vector2.zero).ToList(), circle.radius * Mathf.Max(scale.x, scale.y));
                case CapsuleCollider2D capsule:
                    var (along, whole) = ((int)capsule.direction ^ 1, capsule.size * scale);
                    var (half, radius) = (Vector2.zero, whole[1 - along] / 2);
                    half[along] = Mathf.Max(0, whole[along] / 2 - radius) / scale[along];
                    return (Chain(new[] { -half, half }).ToList(), radius);
                case EdgeCollider2D edge: return (Chain(edge.points).ToList(), edge.edgeRadius);
                case PolygonCollider2D polygon:
                    var paths = Enumerable.Range(0, polygon.pathCount).Select(polygon.GetPath);
                    return (paths.SelectMany(path => Loop(path)).ToList(), 0);
                default: throw new NotSupportedException($"The stand-in has no shape for a {GetType().Name}.");
            }
        }
    }

    /// <summary>It starts as a pentagon, also beside a sprite.</summary>
    [Native(60)]
    public sealed class PolygonCollider2D : Collider2D
    {
        [BuiltInValue]
        sealed class Polygon2D
        {
            [Saved("m_Paths")]
            public List<Vector2[]> Paths = new()
            {
                new Vector2[]
                {
                    new(0, 1), new(-0.9510565f, 0.309017f), new(-0.5877852f, -0.809017f), new(0.5877852f, -0.809017f),
                    new(0.9510565f, 0.309017f),
                },
            };
        }

        [Saved("m_AutoTiling")] bool _autoTiling;
        [Saved("m_Points")] Polygon2D _polygon = new();

        public bool autoTiling { get => Get(_autoTiling); set => Set(ref _autoTiling, value); }
        public Vector2[] points { get => pathCount > 0 ? GetPath(0) : new Vector2[0]; set => SetPath(0, value); }

        public int pathCount
        {
            get => Get(_polygon).Paths.Count;
            set => Set(ref _polygon.Paths,
                _polygon.Paths.Concat(Enumerable.Repeat(new Vector2[0], value)).Take(value).ToList());
        }

        public int GetTotalPointCount() => Get(_polygon).Paths.Sum(path => path.Length);
        public Vector2[] GetPath(int index) => Get(_polygon).Paths[index].ToArray();

        public void SetPath(int index, Vector2[] points)
        {
            pathCount = Math.Max(pathCount, index + 1);
            _polygon.Paths[index] = points.ToArray();
        }
    }
}
