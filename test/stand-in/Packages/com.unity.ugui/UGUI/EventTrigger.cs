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

    public class EventTrigger : MonoBehaviour, IPointerEnterHandler, IPointerExitHandler, IPointerDownHandler, IPointerUpHandler, IPointerClickHandler,
        IInitializePotentialDragHandler, IBeginDragHandler, IDragHandler, IEndDragHandler, IDropHandler, IScrollHandler,
        IUpdateSelectedHandler, ISelectHandler, IDeselectHandler, IMoveHandler, ISubmitHandler, ICancelHandler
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

        public virtual void OnPointerEnter(PointerEventData eventData) => Fire(EventTriggerType.PointerEnter, eventData);
        public virtual void OnPointerExit(PointerEventData eventData) => Fire(EventTriggerType.PointerExit, eventData);
        public virtual void OnPointerDown(PointerEventData eventData) => Fire(EventTriggerType.PointerDown, eventData);
        public virtual void OnPointerUp(PointerEventData eventData) => Fire(EventTriggerType.PointerUp, eventData);
        public virtual void OnPointerClick(PointerEventData eventData) => Fire(EventTriggerType.PointerClick, eventData);
        public virtual void OnInitializePotentialDrag(PointerEventData eventData) => Fire(EventTriggerType.InitializePotentialDrag, eventData);
        public virtual void OnBeginDrag(PointerEventData eventData) => Fire(EventTriggerType.BeginDrag, eventData);
        public virtual void OnDrag(PointerEventData eventData) => Fire(EventTriggerType.Drag, eventData);
        public virtual void OnEndDrag(PointerEventData eventData) => Fire(EventTriggerType.EndDrag, eventData);
        public virtual void OnDrop(PointerEventData eventData) => Fire(EventTriggerType.Drop, eventData);
        public virtual void OnScroll(PointerEventData eventData) => Fire(EventTriggerType.Scroll, eventData);
        public virtual void OnUpdateSelected(BaseEventData eventData) => Fire(EventTriggerType.UpdateSelected, eventData);
        public virtual void OnSelect(BaseEventData eventData) => Fire(EventTriggerType.Select, eventData);
        public virtual void OnDeselect(BaseEventData eventData) => Fire(EventTriggerType.Deselect, eventData);
        public virtual void OnMove(AxisEventData eventData) => Fire(EventTriggerType.Move, eventData);
        public virtual void OnSubmit(BaseEventData eventData) => Fire(EventTriggerType.Submit, eventData);
        public virtual void OnCancel(BaseEventData eventData) => Fire(EventTriggerType.Cancel, eventData);

        void Fire(EventTriggerType kind, BaseEventData eventData)
        {
            foreach (var entry in m_Delegates.FindAll(entry => entry.eventID == kind)) entry.callback.Invoke(eventData);
        }
    }
}
