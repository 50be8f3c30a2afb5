using System;

namespace UnityEngine.UI
{
    [Serializable]
    public class FontData
    {
        [SerializeField] internal Font m_Font;
        [SerializeField] internal int m_FontSize = 14;
        [SerializeField] internal FontStyle m_FontStyle;
        [SerializeField] internal bool m_BestFit;
        [SerializeField] internal int m_MinSize = 10;
        [SerializeField] internal int m_MaxSize = 40;
        [SerializeField] internal TextAnchor m_Alignment;
        [SerializeField] internal bool m_AlignByGeometry;
        [SerializeField] internal bool m_RichText = true;
        [SerializeField] internal HorizontalWrapMode m_HorizontalOverflow;
        [SerializeField] internal VerticalWrapMode m_VerticalOverflow;
        [SerializeField] internal float m_LineSpacing = 1;
    }

    [RequireComponent(typeof(CanvasRenderer))]
    public class Text : MaskableGraphic
    {
        [SerializeField] FontData m_FontData = new();
        [SerializeField, TextArea(3, 10)] protected string m_Text = "";

        public virtual string text { get => m_Text; set => m_Text = value; }
        public Font font { get => m_FontData.m_Font; set => m_FontData.m_Font = value; }
        public int fontSize { get => m_FontData.m_FontSize; set => m_FontData.m_FontSize = value; }
        public FontStyle fontStyle { get => m_FontData.m_FontStyle; set => m_FontData.m_FontStyle = value; }
        public bool resizeTextForBestFit { get => m_FontData.m_BestFit; set => m_FontData.m_BestFit = value; }
        public int resizeTextMinSize { get => m_FontData.m_MinSize; set => m_FontData.m_MinSize = value; }
        public int resizeTextMaxSize { get => m_FontData.m_MaxSize; set => m_FontData.m_MaxSize = value; }
        public TextAnchor alignment { get => m_FontData.m_Alignment; set => m_FontData.m_Alignment = value; }
        public bool supportRichText { get => m_FontData.m_RichText; set => m_FontData.m_RichText = value; }
        public float lineSpacing { get => m_FontData.m_LineSpacing; set => m_FontData.m_LineSpacing = value; }

        public bool alignByGeometry
        {
            get => m_FontData.m_AlignByGeometry;
            set => m_FontData.m_AlignByGeometry = value;
        }

        public HorizontalWrapMode horizontalOverflow
        {
            get => m_FontData.m_HorizontalOverflow;
            set => m_FontData.m_HorizontalOverflow = value;
        }

        public VerticalWrapMode verticalOverflow
        {
            get => m_FontData.m_VerticalOverflow;
            set => m_FontData.m_VerticalOverflow = value;
        }

        // Only outside Play mode is this sent, so a Text that a running game adds has no font.
        protected override void Reset() => font = Resources.GetBuiltinResource<Font>("LegacyRuntime.ttf");
    }
}
