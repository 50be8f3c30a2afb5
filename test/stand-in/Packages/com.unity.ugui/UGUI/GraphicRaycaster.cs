using System.Collections.Generic;
using System.Linq;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [RequireComponent(typeof(Canvas))]
    public class GraphicRaycaster : BaseRaycaster
    {
        public enum BlockingObjects { None, TwoD, ThreeD, All }

        [SerializeField] protected bool m_IgnoreReversedGraphics = true;
        [SerializeField] BlockingObjects m_BlockingObjects;
        [SerializeField] protected LayerMask m_BlockingMask = -1;

        public BlockingObjects blockingObjects { get => m_BlockingObjects; set => m_BlockingObjects = value; }
        public LayerMask blockingMask { get => m_BlockingMask; set => m_BlockingMask = value; }
        public bool ignoreReversedGraphics { get => m_IgnoreReversedGraphics; set => m_IgnoreReversedGraphics = value; }
        public override int sortOrderPriority => IsOverlay ? Own.sortingOrder : base.sortOrderPriority;
        public override int renderOrderPriority => IsOverlay ? Own.rootCanvas.renderOrder : base.renderOrderPriority;
        public override Camera eventCamera => Own.Eye ? Own.Eye : Own.renderMode == RenderMode.WorldSpace ? Camera.main : null;

        Canvas Own => GetComponent<Canvas>();
        bool IsOverlay => Own.renderMode == RenderMode.ScreenSpaceOverlay;

        /// <summary>As in Unity, it sees only its own canvas, and trusts Screen, whoever asks.</summary>
        public override void Raycast(PointerEventData eventData, List<RaycastResult> resultAppendList)
        {
            var (point, eye, canvas) = (eventData.position, eventCamera, Own);
            if (!(eye ? eye.pixelRect : Screen.safeArea).Contains(point)) return;
            var ray = RectTransformUtility.ScreenPointToRay(eye, point);
            var isBlockable = eye && m_BlockingObjects >= BlockingObjects.ThreeD;
            var reach = isBlockable && Physics.Raycast(ray, out var wall, float.MaxValue, m_BlockingMask) ? wall.distance : float.MaxValue;
            foreach (var graphic in GetComponentsInChildren<Graphic>().OrderByDescending(one => one.depth))
            {
                var area = graphic.rectTransform;
                if (!graphic.raycastTarget || graphic.depth == -1 || graphic.canvasRenderer.cull || graphic.canvas != canvas ||
                    !RectTransformUtility.RectangleContainsScreenPoint(area, point, eye, graphic.raycastPadding) || !graphic.Raycast(point, eye) ||
                    m_IgnoreReversedGraphics && Vector3.Dot(area.forward, ray.direction) <= 0) continue;
                var distance = eye && new Plane(area.forward, area.position).Raycast(ray, out var along) ? along : 0;
                if (distance >= reach) continue;
                resultAppendList.Add(new()
                {
                    gameObject = graphic.gameObject,
                    module = this,
                    distance = distance,
                    screenPosition = point,
                    index = resultAppendList.Count,
                    depth = graphic.depth,
                    sortingLayer = canvas.sortingLayerID,
                    sortingOrder = canvas.sortingOrder,
                    worldPosition = ray.GetPoint(distance),
                });
            }
        }
    }
}
