using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [ExecuteAlways, RequireComponent(typeof(RectTransform))]
    public class ContentSizeFitter : UIBehaviour, StandIn.ILaysOut
    {
        public enum FitMode { Unconstrained, MinSize, PreferredSize }

        [SerializeField] protected FitMode m_HorizontalFit;
        [SerializeField] protected FitMode m_VerticalFit;

        public FitMode horizontalFit { get => m_HorizontalFit; set => m_HorizontalFit = value; }
        public FitMode verticalFit { get => m_VerticalFit; set => m_VerticalFit = value; }

        void StandIn.ILaysOut.LayOut()
        {
            var area = (RectTransform)transform;
            area.driver = this;
            if (m_HorizontalFit != default) area.DriveSize(0, LayoutUtility.GetPreferredWidth(area));
            if (m_VerticalFit != default) area.DriveSize(1, LayoutUtility.GetPreferredHeight(area));
        }
    }

    /// <summary>A graphic with no LayoutElement prefers the size that it has.</summary>
    public static class LayoutUtility
    {
        public static float GetPreferredWidth(RectTransform rect) => GetPreferredSize(rect, 0);
        public static float GetPreferredHeight(RectTransform rect) => GetPreferredSize(rect, 1);

        public static float GetPreferredSize(RectTransform rect, int axis)
        {
            var own = rect.GetComponent<LayoutGroup>() is { enabled: true } group ? group.Preferred[axis] : rect.rect.size[axis];
            if (rect.GetComponent<LayoutElement>() is not { enabled: true } element) return own;
            var (least, wanted) = axis == 0 ? (element.minWidth, element.preferredWidth) : (element.minHeight, element.preferredHeight);
            return least < 0 && wanted < 0 ? own : Mathf.Max(least, wanted);
        }
    }

    public class LayoutRebuilder
    {
        public static void ForceRebuildLayoutImmediate(RectTransform layoutRoot) => Canvas.ForceUpdateCanvases();
    }
}
