using System.Collections.Generic;
using System.Linq;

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

        protected override void OnEnable() => Running.Add(this);
        protected override void OnDisable() => Running.Remove(this);
    }
}
