using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [ExecuteAlways, RequireComponent(typeof(RectTransform))]
    public class LayoutElement : UIBehaviour
    {
        [SerializeField] bool m_IgnoreLayout;
        [SerializeField] float m_MinWidth = -1;
        [SerializeField] float m_MinHeight = -1;
        [SerializeField] float m_PreferredWidth = -1;
        [SerializeField] float m_PreferredHeight = -1;
        [SerializeField] float m_FlexibleWidth = -1;
        [SerializeField] float m_FlexibleHeight = -1;
        [SerializeField] int m_LayoutPriority = 1;

        public bool ignoreLayout { get => m_IgnoreLayout; set => m_IgnoreLayout = value; }
        public float minWidth { get => m_MinWidth; set => m_MinWidth = value; }
        public float minHeight { get => m_MinHeight; set => m_MinHeight = value; }
        public float preferredWidth { get => m_PreferredWidth; set => m_PreferredWidth = value; }
        public float preferredHeight { get => m_PreferredHeight; set => m_PreferredHeight = value; }
        public float flexibleWidth { get => m_FlexibleWidth; set => m_FlexibleWidth = value; }
        public float flexibleHeight { get => m_FlexibleHeight; set => m_FlexibleHeight = value; }
        public int layoutPriority { get => m_LayoutPriority; set => m_LayoutPriority = value; }
    }
}
