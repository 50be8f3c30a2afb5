using System.Collections.Generic;
using System.Linq;
using UnityEngine.UIElements;

namespace UnityEngine.EventSystems
{
    [DisallowMultipleComponent]
    public class EventSystem : UIBehaviour
    {
        static readonly List<EventSystem> Running = new();

        [SerializeField] GameObject m_FirstSelected;
        [SerializeField] bool m_sendNavigationEvents = true;
        [SerializeField] int m_DragThreshold = 10;

        public GameObject firstSelectedGameObject { get => m_FirstSelected; set => m_FirstSelected = value; }
        public bool sendNavigationEvents { get => m_sendNavigationEvents; set => m_sendNavigationEvents = value; }
        public int pixelDragThreshold { get => m_DragThreshold; set => m_DragThreshold = value; }

        /// <summary>As in Unity, null outside Play mode, whatever the scene holds.</summary>
        public static EventSystem current => Running.FirstOrDefault();

        public BaseInputModule currentInputModule { get; private set; }
        public GameObject currentSelectedGameObject { get; private set; }
        public bool alreadySelecting { get; private set; }
        public bool isFocused => Application.isFocused;

        public bool IsPointerOverGameObject() => IsPointerOverGameObject(PointerInputModule.kMouseLeftId);
        public bool IsPointerOverGameObject(int pointerId) => currentInputModule && currentInputModule.IsPointerOverGameObject(pointerId);
        public void SetSelectedGameObject(GameObject selected) => SetSelectedGameObject(selected, new(this));

        public void SetSelectedGameObject(GameObject selected, BaseEventData pointer)
        {
            if (alreadySelecting) Debug.LogError($"Attempting to select {selected}while already selecting an object.");
            if (alreadySelecting || selected == currentSelectedGameObject) return;
            alreadySelecting = true;
            ExecuteEvents.Execute(currentSelectedGameObject, pointer, ExecuteEvents.deselectHandler);
            ExecuteEvents.Execute(currentSelectedGameObject = selected, pointer, ExecuteEvents.selectHandler);
            alreadySelecting = false;
        }

        public void RaycastAll(PointerEventData eventData, List<RaycastResult> raycastResults)
        {
            raycastResults.Clear();
            foreach (var raycaster in BaseRaycaster.Enabled) raycaster.Raycast(eventData, raycastResults);
            raycastResults.Sort((one, other) => Rank(other, one).CompareTo(Rank(one, other)));
        }

        protected override void OnEnable() => Running.Add(this);
        protected override void OnDisable() => Running.Remove(this);

        /// <summary>As in Unity, the frame in which a module takes over handles no input.</summary>
        protected virtual void Update()
        {
            if (current != this) return;
            PanelRaycaster.Provide(transform);
            if (Running.Count > 1)
                Debug.LogWarning($"There are {Running.Count} event systems in the scene. Please ensure there is always exactly one event system in the scene");
            if (currentInputModule && currentInputModule.enabled)
            {
                currentInputModule.UpdateModule();
                currentInputModule.Process();
                return;
            }
            currentInputModule = GetComponents<BaseInputModule>().FirstOrDefault(module => module.enabled);
            if (currentInputModule && !currentSelectedGameObject) SetSelectedGameObject(m_FirstSelected);
        }

        // Camera depth counts only between two cameras, and a graphic's depth only within one root canvas.
        static (float, int, int, int, int, int, float, float) Rank(RaycastResult hit, RaycastResult rival) => (
            hit.module.eventCamera && rival.module.eventCamera ? hit.module.eventCamera.depth : 0,
            hit.module.sortOrderPriority, hit.module.renderOrderPriority, SortingLayer.GetLayerValueFromID(hit.sortingLayer), hit.sortingOrder,
            hit.module.rootRaycaster == rival.module.rootRaycaster ? hit.depth : 0, -hit.distance, -hit.index);
    }
}
