using System;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    public class Button : Selectable, IPointerClickHandler, ISubmitHandler
    {
        [Serializable]
        public class ButtonClickedEvent : UnityEvent { }

        [SerializeField] ButtonClickedEvent m_OnClick = new();

        public ButtonClickedEvent onClick { get => m_OnClick; set => m_OnClick = value; }

        public virtual void OnPointerClick(PointerEventData eventData)
        {
            if (eventData.button == PointerEventData.InputButton.Left) OnSubmit(eventData);
        }

        public virtual void OnSubmit(BaseEventData eventData)
        {
            if (IsUsable) m_OnClick.Invoke();
        }
    }
}
