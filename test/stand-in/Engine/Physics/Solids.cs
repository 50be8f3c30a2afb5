using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    /// <summary>The geometry of 3D colliders. A sphere is a capsule whose ends coincide.</summary>
    static class Solids
    {
        public static (float Distance, Vector3 Normal)? Entry(Collider collider, Ray ray)
        {
            var entries = collider switch
            {
                BoxCollider box => Faces(box, ray),
                MeshCollider mesh => Triangles(mesh, ray),
                _ => Rounds(collider, ray),
            };
            return entries.Where(entry => entry.Distance >= 0).OrderBy(entry => entry.Distance)
                .Select(entry => ((float, Vector3)?)entry).FirstOrDefault();
        }

        public static Vector3 Closest(Collider collider, Vector3 point)
        {
            var place = collider.transform;
            if (collider is BoxCollider)
                return place.TransformPoint(collider.LocalBounds.ClosestPoint(place.InverseTransformPoint(point)));
            var (start, end, radius) = CapsuleOf(collider);
            var core = OnSegment(start, end, point);
            return core + Vector3.ClampMagnitude(point - core, radius);
        }

        public static Vector3 OnSegment(Vector3 start, Vector3 end, Vector3 point) => start == end
            ? start
            : Vector3.Lerp(start, end, Vector3.Dot(point - start, end - start) / (end - start).sqrMagnitude);

        /// <summary>Where a line first meets a ball about the origin; NaN if it does not.</summary>
        public static float BallEntry(Vector3 origin, Vector3 direction, float radius)
        {
            var (square, along) = (direction.sqrMagnitude, Vector3.Dot(origin, direction));
            return (-along - Mathf.Sqrt(along * along - square * (origin.sqrMagnitude - radius * radius))) / square;
        }

        // Scale never makes it oval: the larger axis counts.
        static (Vector3 Start, Vector3 End, float Radius) CapsuleOf(Collider collider)
        {
            var (radius, height, axis) = collider switch
            {
                SphereCollider sphere => (sphere.radius, 0, -1),
                CapsuleCollider capsule => (capsule.radius, capsule.height, capsule.direction),
                CharacterController character => (character.radius, character.height, 1),
                _ => throw new NotSupportedException($"The stand-in cannot do this with a {collider.GetType().Name}."),
            };
            var (place, half) = (collider.transform, Vector3.zero);
            radius *= Enumerable.Range(0, 3).Where(other => other != axis)
                .Max(other => Mathf.Abs(place.lossyScale[other]));
            if (axis >= 0) half[axis] = Mathf.Max(0, height * Mathf.Abs(place.lossyScale[axis]) / 2 - radius);
            var center = place.TransformPoint(collider.LocalBounds.center);
            return (center - place.rotation * half, center + place.rotation * half, radius);
        }

        static IEnumerable<(float Distance, Vector3 Normal)> Rounds(Collider collider, Ray ray)
        {
            var (start, end, radius) = CapsuleOf(collider);
            Vector3 Outward(Vector3 point) => point - OnSegment(start, end, point);
            Vector3 Across(Vector3 vector) => Vector3.ProjectOnPlane(vector, end - start);
            var distances = new[]
            {
                BallEntry(ray.origin - start, ray.direction, radius),
                BallEntry(ray.origin - end, ray.direction, radius),
                BallEntry(Across(ray.origin - start), Across(ray.direction), radius),
            };
            return distances.Where(distance => Outward(ray.origin).magnitude > radius &&
                    Outward(ray.GetPoint(distance)).magnitude < radius * 1.001f)
                .Select(distance => (distance, Outward(ray.GetPoint(distance)).normalized));
        }

        static IEnumerable<(float Distance, Vector3 Normal)> Faces(BoxCollider box, Ray ray)
        {
            var toLocal = box.transform.worldToLocalMatrix;
            var (origin, direction) = (toLocal.MultiplyPoint3x4(ray.origin), toLocal.MultiplyVector(ray.direction));
            var roomy = new Bounds(box.center, box.size + Vector3.one * 1e-4f);
            for (var axis = 0; axis < 3; axis++)
            {
                var normal = Vector3.zero;
                normal[axis] = -Math.Sign(direction[axis]);
                var distance = (box.center[axis] + normal[axis] * box.size[axis] / 2 - origin[axis]) / direction[axis];
                if (direction[axis] != 0 && roomy.Contains(origin + direction * distance))
                    yield return (distance, toLocal.transpose.MultiplyVector(normal).normalized);
            }
        }

        // Only the front of a triangle is hit.
        static IEnumerable<(float Distance, Vector3 Normal)> Triangles(MeshCollider collider, Ray ray)
        {
            if (!collider.sharedMesh) yield break;
            if (collider.convex) throw new NotSupportedException("The stand-in makes no convex hulls.");
            var points = Array.ConvertAll(collider.sharedMesh.vertices, one => collider.transform.TransformPoint(one));
            var corners = collider.sharedMesh.triangles;
            for (var first = 0; first < corners.Length; first += 3)
            {
                var (a, b, c) = (points[corners[first]], points[corners[first + 1]], points[corners[first + 2]]);
                var plane = new Plane(a, b, c);
                if (!plane.GetSide(ray.origin) || !plane.Raycast(ray, out var distance)) continue;
                bool IsInside(Vector3 from, Vector3 to) =>
                    Vector3.Dot(Vector3.Cross(to - from, ray.GetPoint(distance) - from), plane.normal) >= -1e-6f;
                if (IsInside(a, b) && IsInside(b, c) && IsInside(c, a)) yield return (distance, plane.normal);
            }
        }
    }
}
