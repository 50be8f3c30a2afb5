using System.Collections.Generic;
using System.Linq;
using static UnityEngine.EventSystems.ExecuteEvents;

namespace UnityEngine.EventSystems
{
    /// <summary>What both input modules make of a pointer.</summary>
    [RequireComponent(typeof(EventSystem))]
    public abstract class BaseInputModule : UIBehaviour
    {
        [SerializeField] protected bool m_SendPointerHoverToParent = true;

        readonly List<RaycastResult> hits = new();
        readonly bool[] held = new bool[3];
        PointerEventData[] buttons;

        protected EventSystem eventSystem => GetComponent<EventSystem>();

        public abstract void Process();
        public virtual void UpdateModule() { }
        public virtual bool IsPointerOverGameObject(int pointerId) => buttons?[0].pointerEnter;

        internal void SendToSelected<T>(EventFunction<T> handler, Vector2 way = default) where T : IEventSystemHandler
        {
            if (eventSystem.currentSelectedGameObject is var selected && selected)
                Execute(selected, new AxisEventData(eventSystem) { moveVector = way }, handler);
        }

        /// <summary>A pointer that has never left the corner is taken to be outside the window.</summary>
        internal void Point(Vector2 position, Vector2 scroll, bool left, bool right, bool middle)
        {
            if (buttons == null && position == default) return;
            buttons ??= held.Select((_, index) => new PointerEventData(eventSystem) { button = (PointerEventData.InputButton)index }).ToArray();
            if (Cursor.lockState == CursorLockMode.Locked) position = -Vector2.one;
            foreach (var data in buttons) (data.delta, data.position, data.scrollDelta) = (position - data.position, position, scroll);
            eventSystem.RaycastAll(buttons[0], hits);
            foreach (var data in buttons) data.pointerCurrentRaycast = hits.FirstOrDefault();
            var under = hits.FirstOrDefault().gameObject;
            Hover(buttons[0], under);
            for (var index = 0; index < held.Length; index++)
            {
                var isDown = index == 0 ? left : index == 1 ? right : middle;
                if (isDown && !held[index]) Press(buttons[index], under);
                else if (isDown) Drag(buttons[index]);
                else if (held[index]) Release(buttons[index], under);
                held[index] = isDown;
            }
            if (scroll != default) ExecuteHierarchy(under, buttons[0], scrollHandler);
        }

        static void Hover(PointerEventData data, GameObject under)
        {
            var (before, now) = (data.hovered, under ? under.GetComponentsInParent<Transform>().Select(level => level.gameObject).ToList() : new());
            foreach (var left in before.Except(now)) Execute(left, data, pointerExitHandler);
            (data.pointerEnter, data.hovered) = (under, now);
            foreach (var entered in now.Except(before)) Execute(entered, data, pointerEnterHandler);
            if (data.delta != default) now.ForEach(level => Execute(level, data, pointerMoveHandler));
        }

        void Press(PointerEventData data, GameObject under)
        {
            (data.eligibleForClick, data.useDragThreshold, data.dragging) = (true, true, false);
            (data.pressPosition, data.pointerPressRaycast) = (data.position, data.pointerCurrentRaycast);
            data.clickCount = under == data.rawPointerPress && Time.unscaledTime - data.clickTime < 0.3f ? data.clickCount + 1 : 1;
            (data.rawPointerPress, data.clickTime) = (under, Time.unscaledTime);
            if (GetEventHandler<ISelectHandler>(under) != eventSystem.currentSelectedGameObject) eventSystem.SetSelectedGameObject(null, data);
            data.pointerClick = GetEventHandler<IPointerClickHandler>(under);
            data.pointerPress = ExecuteHierarchy(under, data, pointerDownHandler) ?? data.pointerClick;
            Execute(data.pointerDrag = GetEventHandler<IDragHandler>(under), data, initializePotentialDrag);
        }

        void Drag(PointerEventData data)
        {
            if (!data.pointerDrag || data.delta == default) return;
            if (!data.dragging)
            {
                if (data.useDragThreshold && Vector2.Distance(data.position, data.pressPosition) < eventSystem.pixelDragThreshold) return;
                Execute(data.pointerDrag, data, beginDragHandler);
                data.dragging = true;
            }
            if (data.pointerPress != data.pointerDrag)
            {
                Execute(data.pointerPress, data, pointerUpHandler);
                (data.pointerPress, data.eligibleForClick) = (null, false);
            }
            Execute(data.pointerDrag, data, dragHandler);
        }

        static void Release(PointerEventData data, GameObject under)
        {
            Execute(data.pointerPress, data, pointerUpHandler);
            if (data.eligibleForClick && GetEventHandler<IPointerClickHandler>(under) == data.pointerClick)
                Execute(data.pointerClick, data, pointerClickHandler);
            if (data.dragging)
            {
                ExecuteHierarchy(under, data, dropHandler);
                Execute(data.pointerDrag, data, endDragHandler);
            }
            (data.pointerPress, data.pointerClick, data.pointerDrag, data.dragging) = (null, null, null, false);
        }
    }
}
