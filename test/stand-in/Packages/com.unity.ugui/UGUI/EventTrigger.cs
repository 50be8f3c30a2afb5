using System;
using System.Collections.Generic;
using UnityEngine.Events;

namespace UnityEngine.EventSystems
{
    public enum EventTriggerType
    {
        PointerEnter, PointerExit, PointerDown, PointerUp, PointerClick, Drag, Drop, Scroll, UpdateSelected, Select,
        Deselect, Move, InitializePotentialDrag, BeginDrag, EndDrag, Submit, Cancel,
    }

    public class EventTrigger : MonoBehaviour, IPointerClickHandler
    {
        [Serializable]
        public class TriggerEvent : UnityEvent<BaseEventData> { }

        [Serializable]
        public class Entry
        {
            public EventTriggerType eventID = EventTriggerType.PointerClick;
            public TriggerEvent callback = new();
        }

        [SerializeField] List<Entry> m_Delegates = new();

        public List<Entry> triggers { get => m_Delegates; set => m_Delegates = value; }

        public virtual void OnPointerClick(PointerEventData eventData)
        {
            foreach (var entry in m_Delegates)
                if (entry.eventID == EventTriggerType.PointerClick) entry.callback.Invoke(eventData);
        }
    }
}
