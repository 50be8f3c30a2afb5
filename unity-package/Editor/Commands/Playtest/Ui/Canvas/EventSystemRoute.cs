#if DSH_UGUI
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.EventSystems;

namespace DSH.UnityBridge
{
    /// <summary>Sends what StandaloneInputModule would, since it reads a mouse that cannot be moved, and only with focus.</summary>
    sealed class EventSystemRoute : IPointerRoute
    {
        readonly EventSystem system = EventSystem.current;
        readonly PointerEventData data = new PointerEventData(EventSystem.current) { pointerId = PointerInputModule.kMouseLeftId };

        /// <summary>Why no person could click, or null.</summary>
        public static string WhyAbsent => EventSystem.current == null ? "there is no active EventSystem"
            : Module == null ? $"the EventSystem '{EventSystem.current.name}' has no enabled input module"
            : null;

        static BaseInputModule Module => EventSystem.current == null ? null
            : EventSystem.current.currentInputModule is var current && current != null && current.enabled ? current
            : CanvasItem.Part<BaseInputModule>(EventSystem.current.transform);

        public static RaycastResult Raycast(Vector2 point)
        {
            var hits = new List<RaycastResult>();
            if (EventSystem.current != null) EventSystem.current.RaycastAll(new PointerEventData(EventSystem.current) { position = point }, hits);
            return hits.Find(hit => hit.gameObject != null);
        }

        /// <summary>Where the Input System's module is in charge, the mouse does it all, and this sets that up.</summary>
        public static bool FollowsMouse(GamePointer pointer)
        {
#if DSH_INPUT_SYSTEM
            if (!InputFeed.IsAvailable || !(Module is UnityEngine.InputSystem.UI.InputSystemUIInputModule module)) return false;
            var click = new[] { module.leftClick, module.rightClick, module.middleClick }[(int)pointer.Button];
            pointer.UseMouse();
            pointer.WhyUnfollowed = () => EventSystem.current == null || !EventSystem.current.IsPointerOverGameObject()
                ? "The InputSystemUIInputModule did not follow the mouse. Its Point action may be missing or disabled."
                : click == null || click.action?.enabled != true ? $"The InputSystemUIInputModule's {pointer.Button} Click action is missing or disabled."
                : null;
            return true;
#else
            return false;
#endif
        }

        public static void AddTo(GamePointer pointer)
        {
            pointer.Add(new EventSystemRoute());
            // A module of another kind may read the Input System's mouse, and would then click a second time.
            if (Module is StandaloneInputModule) pointer.UseMouse();
        }

        public void Send(PointerPhase phase, Vector2 point, int button, int clicks)
        {
            if (system == null) return;
            data.Reset();
            (data.button, data.clickCount) = ((PointerEventData.InputButton)button, clicks);
            (data.delta, data.position) = (data.pointerEnter == null && data.pointerDrag == null ? Vector2.zero : point - data.position, point);
            data.pointerCurrentRaycast = Raycast(point);
            var under = data.pointerCurrentRaycast.gameObject;
            HoverOver(under);
            if (phase == PointerPhase.Press) Press(under);
            else if (phase == PointerPhase.Release) Release(under);
            else if (data.pointerDrag != null && data.delta != Vector2.zero) Drag();
        }

        void HoverOver(GameObject under)
        {
            var over = CanvasItem.Lineage(under == null ? null : under.transform).Select(level => level.gameObject).ToList();
#if UNITY_6000_0_OR_NEWER
            data.fullyExited = true;
#endif
            foreach (var left in data.hovered.Where(one => one != null && !over.Contains(one)))
                ExecuteEvents.Execute(left, data, ExecuteEvents.pointerExitHandler);
            data.pointerEnter = under;
            foreach (var entered in over.Except(data.hovered)) ExecuteEvents.Execute(entered, data, ExecuteEvents.pointerEnterHandler);
            data.hovered = over;
        }

        void Press(GameObject under)
        {
            (data.pressPosition, data.pointerPressRaycast, data.rawPointerPress) = (data.position, data.pointerCurrentRaycast, under);
            (data.eligibleForClick, data.useDragThreshold, data.clickTime, data.delta) = (true, true, Time.unscaledTime, Vector2.zero);
            if (system.currentSelectedGameObject != ExecuteEvents.GetEventHandler<ISelectHandler>(under)) system.SetSelectedGameObject(null, data);
            var pressed = ExecuteEvents.ExecuteHierarchy(under, data, ExecuteEvents.pointerDownHandler);
            data.pointerClick = ExecuteEvents.GetEventHandler<IPointerClickHandler>(under);
            data.pointerPress = pressed != null ? pressed : data.pointerClick;
            data.pointerDrag = ExecuteEvents.GetEventHandler<IDragHandler>(under);
            ExecuteEvents.Execute(data.pointerDrag, data, ExecuteEvents.initializePotentialDrag);
        }

        void Drag()
        {
            var isFarEnough = !data.useDragThreshold || (data.position - data.pressPosition).magnitude >= system.pixelDragThreshold;
            if (!data.dragging && isFarEnough) ExecuteEvents.Execute(data.pointerDrag, data, ExecuteEvents.beginDragHandler);
            if (!(data.dragging |= isFarEnough)) return;
            if (data.pointerPress != data.pointerDrag) LetGo();
            ExecuteEvents.Execute(data.pointerDrag, data, ExecuteEvents.dragHandler);
        }

        void Release(GameObject under)
        {
            ExecuteEvents.Execute(data.pointerPress, data, ExecuteEvents.pointerUpHandler);
            var clicked = data.eligibleForClick ? ExecuteEvents.GetEventHandler<IPointerClickHandler>(under) : null;
            if (clicked == data.pointerClick) ExecuteEvents.Execute(clicked, data, ExecuteEvents.pointerClickHandler);
            if (data.dragging && data.pointerDrag != null) ExecuteEvents.ExecuteHierarchy(under, data, ExecuteEvents.dropHandler);
            if (data.dragging) ExecuteEvents.Execute(data.pointerDrag, data, ExecuteEvents.endDragHandler);
            (data.pointerPress, data.pointerDrag, data.dragging, data.eligibleForClick) = (null, null, false, false);
        }

        void LetGo()
        {
            ExecuteEvents.Execute(data.pointerPress, data, ExecuteEvents.pointerUpHandler);
            (data.pointerPress, data.rawPointerPress, data.eligibleForClick) = (null, null, false);
        }
    }
}
#endif
