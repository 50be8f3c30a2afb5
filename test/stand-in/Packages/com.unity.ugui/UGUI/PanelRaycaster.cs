using System.Collections.Generic;
using UnityEngine.EventSystems;

namespace UnityEngine.UIElements
{
    /// <summary>An EventSystem gives each panel a child object with this, through which pointers reach it.</summary>
    public class PanelRaycaster : BaseRaycaster
    {
        public IPanel panel { get; set; }
        public override Camera eventCamera => null;
        public override int sortOrderPriority => Mathf.FloorToInt(((RuntimePanel)panel).Settings.sortingOrder);
        public override int renderOrderPriority => int.MaxValue;

        public override void Raycast(PointerEventData eventData, List<RaycastResult> resultAppendList)
        {
            if (Screen.safeArea.Contains(eventData.position) && (((RuntimePanel)panel).Captor ?? panel.Pick(InPanel(eventData.position))) != null)
                resultAppendList.Add(new() { gameObject = gameObject, module = this, screenPosition = eventData.position });
        }

        internal Vector2 InPanel(Vector2 point) => RuntimePanelUtils.ScreenToPanel(panel, new(point.x, Screen.height - point.y));

        internal static void Provide(Transform system)
        {
            for (var index = 0; index < UIDocument.Panels.Count; index++)
                if (!IsServed(UIDocument.Panels[index]))
                {
                    var child = new GameObject(UIDocument.Panels[index].Settings.name, typeof(PanelEventHandler));
                    child.transform.SetParent(system);
                    child.AddComponent<PanelRaycaster>().panel = UIDocument.Panels[index];
                }
        }

        static bool IsServed(IPanel panel)
        {
            foreach (var raycaster in Enabled)
                if (raycaster is PanelRaycaster serving && serving.panel == panel) return true;
            return false;
        }
    }

    public class PanelEventHandler : UIBehaviour, IPointerMoveHandler, IPointerDownHandler, IPointerUpHandler
    {
        public void OnPointerMove(PointerEventData eventData) => Pass<PointerMoveEvent>(EventType.MouseMove, eventData);
        public void OnPointerDown(PointerEventData eventData) => Pass<PointerDownEvent>(EventType.MouseDown, eventData);
        public void OnPointerUp(PointerEventData eventData) => Pass<PointerUpEvent>(EventType.MouseUp, eventData);

        void Pass<T>(EventType type, PointerEventData data) where T : PointerEventBase<T>, new()
        {
            var raycaster = GetComponent<PanelRaycaster>();
            var source = new Event { type = type, mousePosition = raycaster.InPanel(data.position), button = (int)data.button, clickCount = data.clickCount };
            raycaster.panel.visualTree.SendEvent(PointerEventBase<T>.GetPooled(source));
        }
    }
}
