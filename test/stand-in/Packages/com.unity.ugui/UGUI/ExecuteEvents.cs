using System;

namespace UnityEngine.EventSystems
{
    /// <summary>Only enabled scripts of active objects get events, and what they throw is logged.</summary>
    public static class ExecuteEvents
    {
        public delegate void EventFunction<T1>(T1 handler, BaseEventData eventData);

        public static EventFunction<IPointerEnterHandler> pointerEnterHandler => (to, e) => to.OnPointerEnter((PointerEventData)e);
        public static EventFunction<IPointerExitHandler> pointerExitHandler => (to, e) => to.OnPointerExit((PointerEventData)e);
        public static EventFunction<IPointerMoveHandler> pointerMoveHandler => (to, e) => to.OnPointerMove((PointerEventData)e);
        public static EventFunction<IPointerDownHandler> pointerDownHandler => (to, e) => to.OnPointerDown((PointerEventData)e);
        public static EventFunction<IPointerUpHandler> pointerUpHandler => (to, e) => to.OnPointerUp((PointerEventData)e);
        public static EventFunction<IPointerClickHandler> pointerClickHandler => (to, e) => to.OnPointerClick((PointerEventData)e);
        public static EventFunction<IInitializePotentialDragHandler> initializePotentialDrag =>
            (to, e) => to.OnInitializePotentialDrag((PointerEventData)e);
        public static EventFunction<IBeginDragHandler> beginDragHandler => (to, e) => to.OnBeginDrag((PointerEventData)e);
        public static EventFunction<IDragHandler> dragHandler => (to, e) => to.OnDrag((PointerEventData)e);
        public static EventFunction<IEndDragHandler> endDragHandler => (to, e) => to.OnEndDrag((PointerEventData)e);
        public static EventFunction<IDropHandler> dropHandler => (to, e) => to.OnDrop((PointerEventData)e);
        public static EventFunction<IScrollHandler> scrollHandler => (to, e) => to.OnScroll((PointerEventData)e);
        public static EventFunction<IUpdateSelectedHandler> updateSelectedHandler => (to, e) => to.OnUpdateSelected(e);
        public static EventFunction<ISelectHandler> selectHandler => (to, e) => to.OnSelect(e);
        public static EventFunction<IDeselectHandler> deselectHandler => (to, e) => to.OnDeselect(e);
        public static EventFunction<IMoveHandler> moveHandler => (to, e) => to.OnMove((AxisEventData)e);
        public static EventFunction<ISubmitHandler> submitHandler => (to, e) => to.OnSubmit(e);
        public static EventFunction<ICancelHandler> cancelHandler => (to, e) => to.OnCancel(e);

        public static bool CanHandleEvent<T>(GameObject go) where T : IEventSystemHandler => HandlersOn<T>(go).Length > 0;

        public static bool Execute<T>(GameObject target, BaseEventData eventData, EventFunction<T> functor) where T : IEventSystemHandler
        {
            var handlers = HandlersOn<T>(target);
            foreach (var handler in handlers)
            {
                try
                {
                    functor(handler, eventData);
                }
                catch (Exception error)
                {
                    Debug.LogException(error);
                }
            }
            return handlers.Length > 0;
        }

        public static GameObject ExecuteHierarchy<T>(GameObject root, BaseEventData eventData, EventFunction<T> callbackFunction)
            where T : IEventSystemHandler
        {
            var target = GetEventHandler<T>(root);
            Execute(target, eventData, callbackFunction);
            return target;
        }

        public static GameObject GetEventHandler<T>(GameObject root) where T : IEventSystemHandler
        {
            for (var level = root ? root.transform : null; level; level = level.parent)
                if (CanHandleEvent<T>(level.gameObject)) return level.gameObject;
            return null;
        }

        static T[] HandlersOn<T>(GameObject target) => target && target.activeInHierarchy
            ? Array.FindAll(target.GetComponents<T>(), handler => handler is not Behaviour { enabled: false })
            : Array.Empty<T>();
    }
}
