using System;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [RequireComponent(typeof(RectTransform))]
    public class Toggle : Selectable, IPointerClickHandler
    {
        public enum ToggleTransition { None, Fade }

        [Serializable]
        public class ToggleEvent : UnityEvent<bool> { }

        public ToggleTransition toggleTransition = ToggleTransition.Fade;
        public Graphic graphic;
        [SerializeField] protected MonoBehaviour m_Group;
        public ToggleEvent onValueChanged = new();
        [SerializeField] bool m_IsOn;

        /// <summary>Setting it calls the listeners, which writing the field does not.</summary>
        public bool isOn
        {
            get => m_IsOn;
            set
            {
                if (m_IsOn != value) onValueChanged.Invoke(m_IsOn = value);
            }
        }

        public void SetIsOnWithoutNotify(bool value) => m_IsOn = value;

        public virtual void OnPointerClick(PointerEventData eventData)
        {
            if (eventData.button == PointerEventData.InputButton.Left && IsActive() && IsInteractable()) isOn = !isOn;
        }
    }
}
