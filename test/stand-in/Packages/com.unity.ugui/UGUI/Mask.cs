using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [ExecuteAlways, RequireComponent(typeof(RectTransform)), DisallowMultipleComponent]
    public class Mask : UIBehaviour, ICanvasRaycastFilter
    {
        [SerializeField] bool m_ShowMaskGraphic = true;

        public bool showMaskGraphic { get => m_ShowMaskGraphic; set => m_ShowMaskGraphic = value; }

        public virtual bool IsRaycastLocationValid(Vector2 sp, Camera eventCamera) =>
            RectTransformUtility.RectangleContainsScreenPoint((RectTransform)transform, sp, eventCamera);
    }
}
