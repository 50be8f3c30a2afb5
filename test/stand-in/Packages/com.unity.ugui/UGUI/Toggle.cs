using System;
using System.Linq;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [RequireComponent(typeof(RectTransform))]
    public class Toggle : Selectable, IPointerClickHandler, ISubmitHandler
    {
        public enum ToggleTransition { None, Fade }

        [Serializable]
        public class ToggleEvent : UnityEvent<bool> { }

        public ToggleTransition toggleTransition = ToggleTransition.Fade;
        public Graphic graphic;
        [SerializeField] ToggleGroup m_Group;
        public ToggleEvent onValueChanged = new();
        [SerializeField] bool m_IsOn;

        public ToggleGroup group { get => m_Group; set => m_Group = value; }

        /// <summary>Setting it calls the listeners, which writing the field does not.</summary>
        public bool isOn { get => m_IsOn; set => Switch(value, notifies: true); }

        public void SetIsOnWithoutNotify(bool value) => Switch(value, notifies: false);

        public virtual void OnPointerClick(PointerEventData eventData)
        {
            if (eventData.button == PointerEventData.InputButton.Left) OnSubmit(eventData);
        }

        public virtual void OnSubmit(BaseEventData eventData)
        {
            if (IsUsable) isOn = !isOn;
        }

        void Switch(bool value, bool notifies)
        {
            if (m_IsOn == value) return;
            m_IsOn = value;
            if (m_Group && m_Group.IsActive() && IsActive())
            {
                m_IsOn |= !m_Group.allowSwitchOff && !m_Group.AnyTogglesOn();
                foreach (var other in m_Group.ActiveToggles().Where(other => m_IsOn && other != this).ToList()) other.Switch(false, notifies);
            }
            if (notifies) onValueChanged.Invoke(m_IsOn);
        }
    }
}
