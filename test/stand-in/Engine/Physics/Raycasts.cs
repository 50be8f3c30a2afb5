using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal = 0, Ignore = 1, Collide = 2 }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
        public Vector3 point { get; set; }
        public Vector3 normal { get; set; }
        public float distance { get; set; }
        public Rigidbody rigidbody => collider ? collider.attachedRigidbody : null;

        /// <summary>That of the body, where the collider has one.</summary>
        public Transform transform => rigidbody ? rigidbody.transform : collider ? collider.transform : null;
    }

    public partial class Physics
    {
        public const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = ~IgnoreRaycastLayer, AllLayers = ~0;

        const float Far = float.PositiveInfinity;
        const int Usual = DefaultRaycastLayers;
        const QueryTriggerInteraction Global = QueryTriggerInteraction.UseGlobal;

        /// <summary>Queries here always see the present transforms.</summary>
        public static void SyncTransforms() => MainThread.Check();

        public static bool Raycast(Vector3 origin, Vector3 direction, float maxDistance = Far, int layerMask = Usual,
            QueryTriggerInteraction queryTriggerInteraction = Global) =>
            Raycast(new Ray(origin, direction), out _, maxDistance, layerMask, queryTriggerInteraction);

        public static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Far,
            int layerMask = Usual, QueryTriggerInteraction queryTriggerInteraction = Global) =>
            Raycast(new Ray(origin, direction), out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

        public static bool Raycast(Ray ray, float maxDistance = Far, int layerMask = Usual,
            QueryTriggerInteraction queryTriggerInteraction = Global) =>
            Raycast(ray, out _, maxDistance, layerMask, queryTriggerInteraction);

        public static bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance = Far, int layerMask = Usual,
            QueryTriggerInteraction queryTriggerInteraction = Global)
        {
            hitInfo = RaycastAll(ray, maxDistance, layerMask, queryTriggerInteraction).OrderBy(hit => hit.distance)
                .FirstOrDefault();
            return hitInfo.collider;
        }

        public static bool Linecast(Vector3 start, Vector3 end, int layerMask = Usual) =>
            Linecast(start, end, out _, layerMask);

        public static bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo, int layerMask = Usual) =>
            Raycast(start, end - start, out hitInfo, Vector3.Distance(start, end), layerMask);

        public static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance = Far,
            int layerMask = Usual) => RaycastAll(new Ray(origin, direction), maxDistance, layerMask);

        /// <summary>In no order. A ray does not hit the collider that it starts in.</summary>
        public static RaycastHit[] RaycastAll(Ray ray, float maxDistance = Far, int layerMask = Usual,
            QueryTriggerInteraction queryTriggerInteraction = Global) => (
            from collider in Colliders(layerMask, queryTriggerInteraction)
            let entry = Solids.Entry(collider, ray)
            where entry?.Distance <= maxDistance
            select new RaycastHit
            {
                collider = collider,
                distance = entry.Value.Distance,
                normal = entry.Value.Normal,
                point = ray.GetPoint(entry.Value.Distance),
            }).ToArray();

        public static Collider[] OverlapSphere(Vector3 position, float radius, int layerMask = AllLayers,
            QueryTriggerInteraction queryTriggerInteraction = Global) => Colliders(layerMask, queryTriggerInteraction)
            .Where(one => Vector3.Distance(one.bounds.ClosestPoint(position), position) <= radius &&
                Vector3.Distance(one.ClosestPoint(position), position) <= radius).ToArray();

        public static bool CheckSphere(Vector3 position, float radius, int layerMask = Usual,
            QueryTriggerInteraction queryTriggerInteraction = Global) =>
            OverlapSphere(position, radius, layerMask, queryTriggerInteraction).Length > 0;

        public static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo,
            float maxDistance = Far, int layerMask = Usual) =>
            throw new NotSupportedException("The stand-in casts only rays.");

        internal static IEnumerable<Collider> Colliders(int layerMask, QueryTriggerInteraction triggers = Global) =>
            Resources.FindObjectsOfTypeAll<Collider>().Where(one => one.enabled && IsPresent(one, layerMask) &&
                !(one.isTrigger && triggers == QueryTriggerInteraction.Ignore));

        internal static bool IsPresent(Component part, int layerMask) => part.owner.activeInHierarchy &&
            part.owner.home is { IsPreview: false } && (layerMask & 1 << part.owner.layer) != 0;
    }

    public partial class Collider
    {
        public Vector3 ClosestPoint(Vector3 position) => Solids.Closest(Self(this), position);
    }
}
