using System;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    /// <summary>It stops at its ends, and does not glide on.</summary>
    [ExecuteAlways, DisallowMultipleComponent, RequireComponent(typeof(RectTransform))]
    public class ScrollRect : UIBehaviour, IBeginDragHandler, IDragHandler, IScrollHandler
    {
        public enum MovementType { Unrestricted, Elastic, Clamped }

        [Serializable]
        public class ScrollRectEvent : UnityEvent<Vector2> { }

        [SerializeField] RectTransform m_Content;
        [SerializeField] bool m_Horizontal = true;
        [SerializeField] bool m_Vertical = true;
        [SerializeField] MovementType m_MovementType = MovementType.Elastic;
        [SerializeField] bool m_Inertia = true;
        [SerializeField] float m_ScrollSensitivity = 1;
        [SerializeField] RectTransform m_Viewport;
        [SerializeField] ScrollRectEvent m_OnValueChanged = new();

        Vector2 grip;

        public RectTransform content { get => m_Content; set => m_Content = value; }
        public RectTransform viewport { get => m_Viewport; set => m_Viewport = value; }
        public bool horizontal { get => m_Horizontal; set => m_Horizontal = value; }
        public bool vertical { get => m_Vertical; set => m_Vertical = value; }
        public bool inertia { get => m_Inertia; set => m_Inertia = value; }
        public MovementType movementType { get => m_MovementType; set => m_MovementType = value; }
        public float scrollSensitivity { get => m_ScrollSensitivity; set => m_ScrollSensitivity = value; }
        public ScrollRectEvent onValueChanged { get => m_OnValueChanged; set => m_OnValueChanged = value; }
        public float horizontalNormalizedPosition { get => normalizedPosition.x; set => normalizedPosition = new(value, normalizedPosition.y); }
        public float verticalNormalizedPosition { get => normalizedPosition.y; set => normalizedPosition = new(normalizedPosition.x, value); }
        public Vector2 normalizedPosition { get => Scrolled / Vector2.Max(Spare, Vector2.one); set => ScrollTo(value * Spare); }

        RectTransform View => m_Viewport ? m_Viewport : (RectTransform)transform;
        Vector2 Spare => Vector2.Max(m_Content.rect.size - View.rect.size, default);
        Vector2 Scrolled => View.rect.min - (Vector2)View.InverseTransformPoint(m_Content.TransformPoint(m_Content.rect.min));

        public virtual void OnBeginDrag(PointerEventData eventData) => grip = Scrolled + Local(eventData);
        public virtual void OnDrag(PointerEventData eventData) => ScrollTo(grip - Local(eventData));
        public virtual void OnScroll(PointerEventData data) => ScrollTo(Scrolled + data.scrollDelta * m_ScrollSensitivity);

        Vector2 Local(PointerEventData data) =>
            RectTransformUtility.ScreenPointToLocalPointInRectangle(View, data.position, data.pressEventCamera, out var point) ? point : default;

        void ScrollTo(Vector2 wanted)
        {
            var free = new Vector2(m_Horizontal && Spare.x > 0 ? 1 : 0, m_Vertical && Spare.y > 0 ? 1 : 0);
            m_Content.anchoredPosition += (Scrolled - Vector2.Min(Vector2.Max(wanted, default), Spare)) * free;
            m_OnValueChanged.Invoke(normalizedPosition);
        }
    }
}
