using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [RequireComponent(typeof(Canvas))]
    public class GraphicRaycaster : BaseRaycaster
    {
        public enum BlockingObjects { None, TwoD, ThreeD, All }

        [SerializeField] protected bool m_IgnoreReversedGraphics = true;
        [SerializeField] BlockingObjects m_BlockingObjects;
        [SerializeField] protected LayerMask m_BlockingMask = -1;

        public BlockingObjects blockingObjects { get => m_BlockingObjects; set => m_BlockingObjects = value; }
        public LayerMask blockingMask { get => m_BlockingMask; set => m_BlockingMask = value; }
    }
}
