using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    /// <summary>It keeps its settings, and moves no child.</summary>
    [ExecuteAlways, RequireComponent(typeof(RectTransform)), DisallowMultipleComponent]
    public abstract class LayoutGroup : UIBehaviour
    {
        [SerializeField] protected RectOffset m_Padding = new();
        [SerializeField] protected TextAnchor m_ChildAlignment;

        public RectOffset padding { get => m_Padding; set => m_Padding = value; }
        public TextAnchor childAlignment { get => m_ChildAlignment; set => m_ChildAlignment = value; }
    }

    public abstract class HorizontalOrVerticalLayoutGroup : LayoutGroup
    {
        [SerializeField] protected float m_Spacing;
        [SerializeField] protected bool m_ChildForceExpandWidth = true;
        [SerializeField] protected bool m_ChildForceExpandHeight = true;
        [SerializeField] protected bool m_ChildControlWidth;
        [SerializeField] protected bool m_ChildControlHeight;
        [SerializeField] protected bool m_ChildScaleWidth;
        [SerializeField] protected bool m_ChildScaleHeight;
        [SerializeField] protected bool m_ReverseArrangement;

        public float spacing { get => m_Spacing; set => m_Spacing = value; }
        public bool childControlWidth { get => m_ChildControlWidth; set => m_ChildControlWidth = value; }
        public bool childControlHeight { get => m_ChildControlHeight; set => m_ChildControlHeight = value; }
        public bool childScaleWidth { get => m_ChildScaleWidth; set => m_ChildScaleWidth = value; }
        public bool childScaleHeight { get => m_ChildScaleHeight; set => m_ChildScaleHeight = value; }
        public bool reverseArrangement { get => m_ReverseArrangement; set => m_ReverseArrangement = value; }
    }
}
