using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [ExecuteAlways, RequireComponent(typeof(RectTransform)), DisallowMultipleComponent]
    public class RectMask2D : UIBehaviour, ICanvasRaycastFilter
    {
        [SerializeField] Vector4 m_Padding;
        [SerializeField] Vector2Int m_Softness;

        public Vector4 padding { get => m_Padding; set => m_Padding = value; }
        public Vector2Int softness { get => m_Softness; set => m_Softness = value; }

        public virtual bool IsRaycastLocationValid(Vector2 sp, Camera eventCamera) =>
            RectTransformUtility.RectangleContainsScreenPoint((RectTransform)transform, sp, eventCamera, m_Padding);
    }
}
