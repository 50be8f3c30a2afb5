using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.EventSystems
{
    [RequireComponent(typeof(Camera))]
    public class PhysicsRaycaster : BaseRaycaster
    {
        [SerializeField] protected LayerMask m_EventMask = -1;

        public LayerMask eventMask { get => m_EventMask; set => m_EventMask = value; }
        public override Camera eventCamera => GetComponent<Camera>();

        public override void Raycast(PointerEventData eventData, List<RaycastResult> resultAppendList)
        {
            var (eye, point) = (eventCamera, eventData.position);
            if (!eye.pixelRect.Contains(point)) return;
            var ray = eye.ScreenPointToRay(point);
            foreach (var (collider, distance) in Cast(ray, eye.farClipPlane, eye.cullingMask & m_EventMask))
                resultAppendList.Add(new()
                {
                    gameObject = collider.gameObject,
                    module = this,
                    distance = distance,
                    worldPosition = ray.GetPoint(distance),
                    screenPosition = point,
                    index = resultAppendList.Count,
                });
        }

        internal virtual IEnumerable<(Component, float)> Cast(Ray ray, float reach, int layers) =>
            Physics.RaycastAll(ray, reach, layers).Select(hit => ((Component)hit.collider, hit.distance));
    }
}
