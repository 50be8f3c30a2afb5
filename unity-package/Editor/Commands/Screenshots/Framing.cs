using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Pictures from a temporary camera. The Scene view's own follows its pivot only when it repaints, and the game's
    /// is not ours to move.
    /// </summary>
    static class Framing
    {
        const float Margin = 1.15f, SmallestRadius = 0.001f;

        /// <param name="target">Null for what the Scene view looks at.</param>
        /// <param name="like">The game camera whose direction and lens to use, or null for the Scene view's.</param>
        public static Picture Take(GameObject target, Camera like, Vector2Int size)
        {
            var holder =
                EditorUtility.CreateGameObjectWithHideFlags("Screenshot", HideFlags.HideAndDontSave, typeof(Camera));
            try
            {
                var camera = holder.GetComponent<Camera>();
                camera.enabled = false;
                var view = SceneView.lastActiveSceneView;
                if (like != null) Imitate(camera, like);
                else Imitate(camera, view);
                var stage = PrefabMode.Stage;
                if (stage != null) camera.scene = stage.scene;

                var aspect = (float)size.x / size.y;
                if (target == null && view != null) Aim(camera, view.pivot, view.size, aspect);
                else
                {
                    var bounds = BoundsOf(target == null ? SceneObjects.Roots() : new[] { target.transform });
                    Aim(camera, bounds.center, bounds.extents.magnitude * Margin, aspect);
                }
                return CameraShot.Take(camera, size);
            }
            finally
            {
                Object.DestroyImmediate(holder);
            }
        }

        static void Imitate(Camera camera, Camera like)
        {
            camera.transform.rotation = like.transform.rotation;
            (camera.orthographic, camera.fieldOfView) = (like.orthographic, like.fieldOfView);
            (camera.clearFlags, camera.backgroundColor) = (like.clearFlags, like.backgroundColor);
            camera.cullingMask = like.cullingMask;
        }

        static void Imitate(Camera camera, SceneView view)
        {
            camera.transform.rotation = view != null ? view.rotation : Quaternion.Euler(30, -45, 0);
            camera.orthographic = view != null && view.orthographic;
        }

        /// <summary>Backs away until the sphere fits both the width and the height.</summary>
        static void Aim(Camera camera, Vector3 center, float radius, float aspect)
        {
            radius = Mathf.Max(radius, SmallestRadius);
            var narrowing = Mathf.Min(1, aspect);
            var halfAngle = Mathf.Atan(Mathf.Tan(camera.fieldOfView * Mathf.Deg2Rad / 2) * narrowing);
            var distance = radius / Mathf.Sin(halfAngle);
            camera.transform.position = center - camera.transform.forward * distance;
            camera.orthographicSize = radius / narrowing;
            camera.nearClipPlane = distance / 100;
            camera.farClipPlane = distance * 1000;
        }

        static Bounds BoundsOf(IEnumerable<Transform> roots)
        {
            var boxes = SceneObjects.Walk(roots).Where(part => part.gameObject.activeInHierarchy)
                .SelectMany(BoxesOf).ToList();
            if (boxes.Count == 0) return new Bounds(roots.Select(root => root.position).FirstOrDefault(), Vector3.one);
            var all = boxes[0];
            foreach (var box in boxes) all.Encapsulate(box);
            return all;
        }

        static IEnumerable<Bounds> BoxesOf(Transform part)
        {
            if (part.TryGetComponent(out Renderer renderer) && renderer.enabled && renderer.bounds.size != Vector3.zero)
                yield return renderer.bounds;
            else if (part is RectTransform rectangle)
            {
                var corners = new Vector3[4];
                rectangle.GetWorldCorners(corners);
                foreach (var corner in corners) yield return new Bounds(corner, Vector3.zero);
            }
        }
    }
}
