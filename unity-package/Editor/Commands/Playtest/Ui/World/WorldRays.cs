using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The colliders under a point of the screen, for whichever physics modules the project has.</summary>
    static class WorldRays
    {
        const int IgnoreRaycastLayer = 1 << 2;

        /// <summary>The cameras that draw to the screen, the topmost first.</summary>
        public static IEnumerable<Camera> Eyes => Camera.allCameras.Where(eye => eye.targetTexture == null).OrderByDescending(eye => eye.depth);

        public static IEnumerable<Bounds> Solids(GameObject target) => Enumerable.Empty<Bounds>()
#if DSH_PHYSICS
            .Concat(target.GetComponentsInChildren<Collider>().Where(one => one.enabled).Select(one => one.bounds))
#endif
#if DSH_PHYSICS_2D
            .Concat(target.GetComponentsInChildren<Collider2D>().Where(one => one.enabled).Select(one => one.bounds))
#endif
        ;

        /// <summary>The nearest 3D collider and the nearest 2D one, which do not hide each other from the mouse.</summary>
        public static IEnumerable<GameObject> Cast(Vector2 point)
        {
            var found = new List<GameObject>();
            foreach (var eye in Eyes.Where(one => one.pixelRect.Contains(point)))
            {
                var (ray, layers) = (eye.ScreenPointToRay(point), eye.cullingMask & eye.eventMask & ~IgnoreRaycastLayer);
#if DSH_PHYSICS
                if (Physics.Raycast(ray, out var solid, eye.farClipPlane, layers)) found.Add(solid.collider.gameObject);
#endif
#if DSH_PHYSICS_2D
                if (Physics2D.GetRayIntersection(ray, eye.farClipPlane, layers).collider is var flat && flat != null) found.Add(flat.gameObject);
#endif
                if (found.Count > 0 || eye.clearFlags == CameraClearFlags.Skybox || eye.clearFlags == CameraClearFlags.SolidColor) break;
            }
            return found;
        }

        /// <summary>The mouse messages of a 3D collider go to its body, where it has one.</summary>
        public static GameObject ReceiverOf(GameObject hit)
        {
#if DSH_PHYSICS
            if (hit.TryGetComponent(out Collider solid) && solid.attachedRigidbody != null) return solid.attachedRigidbody.gameObject;
#endif
            return hit;
        }
    }
}
