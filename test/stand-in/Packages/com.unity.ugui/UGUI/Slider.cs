using System;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    /// <summary>As in Unity, it keeps its value in range, and moves the anchors of its fill and handle.</summary>
    [RequireComponent(typeof(RectTransform))]
    public class Slider : Selectable, IDragHandler, IInitializePotentialDragHandler
    {
        public enum Direction { LeftToRight, RightToLeft, BottomToTop, TopToBottom }

        [Serializable]
        public class SliderEvent : UnityEvent<float> { }

        [SerializeField] RectTransform m_FillRect;
        [SerializeField] RectTransform m_HandleRect;
        [SerializeField] Direction m_Direction;
        [SerializeField] float m_MinValue;
        [SerializeField] float m_MaxValue = 1;
        [SerializeField] bool m_WholeNumbers;
        [SerializeField] protected float m_Value;
        [SerializeField] SliderEvent m_OnValueChanged = new();

        public SliderEvent onValueChanged { get => m_OnValueChanged; set => m_OnValueChanged = value; }
        public RectTransform fillRect { get => m_FillRect; set => Change(ref m_FillRect, value); }
        public RectTransform handleRect { get => m_HandleRect; set => Change(ref m_HandleRect, value); }
        public Direction direction { get => m_Direction; set => Change(ref m_Direction, value); }
        public float minValue { get => m_MinValue; set => Change(ref m_MinValue, value); }
        public float maxValue { get => m_MaxValue; set => Change(ref m_MaxValue, value); }
        public bool wholeNumbers { get => m_WholeNumbers; set => Change(ref m_WholeNumbers, value); }
        public virtual float value { get => m_Value; set => Move(value, notifies: true); }

        public float normalizedValue
        {
            get => Mathf.InverseLerp(m_MinValue, m_MaxValue, m_Value);
            set => this.value = Mathf.Lerp(m_MinValue, m_MaxValue, value);
        }

        public virtual void SetValueWithoutNotify(float input) => Move(input, notifies: false);

        public virtual void OnInitializePotentialDrag(PointerEventData eventData) => eventData.useDragThreshold = false;

        public override void OnPointerDown(PointerEventData eventData)
        {
            base.OnPointerDown(eventData);
            OnDrag(eventData);
        }

        public virtual void OnDrag(PointerEventData eventData)
        {
            var part = m_HandleRect ? m_HandleRect : m_FillRect;
            if (!IsUsable || eventData.button != PointerEventData.InputButton.Left || !part || part.parent is not RectTransform track) return;
            if (!RectTransformUtility.ScreenPointToLocalPointInRectangle(track, eventData.position, eventData.pressEventCamera, out var point)) return;
            var share = ((point - track.rect.min) / track.rect.size)[m_Direction >= Direction.BottomToTop ? 1 : 0];
            normalizedValue = m_Direction is Direction.RightToLeft or Direction.TopToBottom ? 1 - share : share;
        }

        protected override void OnEnable()
        {
            base.OnEnable();
            Move(m_Value, notifies: false);
        }

        protected override void OnValidate()
        {
            if (IsActive()) Move(m_Value, notifies: false);
        }

        void Change<T>(ref T field, T next)
        {
            field = next;
            Move(m_Value, notifies: true);
        }

        void Move(float wanted, bool notifies)
        {
            var before = m_Value;
            m_Value = Mathf.Clamp(m_WholeNumbers ? Mathf.Round(wanted) : wanted, m_MinValue, m_MaxValue);
            var axis = m_Direction >= Direction.BottomToTop ? 1 : 0;
            var isReversed = m_Direction is Direction.RightToLeft or Direction.TopToBottom;
            var place = isReversed ? 1 - normalizedValue : normalizedValue;
            Anchor(m_FillRect, axis, isReversed ? place : 0, isReversed ? 1 : place);
            Anchor(m_HandleRect, axis, place, place);
            if (notifies && before != m_Value) m_OnValueChanged.Invoke(m_Value);
        }

        static void Anchor(RectTransform part, int axis, float from, float to)
        {
            if (!part) return;
            var (min, max) = (Vector2.zero, Vector2.one);
            (min[axis], max[axis]) = (from, to);
            if (part.anchorMin != min || part.anchorMax != max) (part.anchorMin, part.anchorMax) = (min, max);
        }
    }
}
