using UnityEngine;
using UnityEngine.UI;

namespace TMPro
{
    /// <summary>
    /// As in Unity, it saves the m_Color and m_Material of Graphic and never reads them, and m_textAlignment is a
    /// leftover that is converted only when the text wakes.
    /// </summary>
    public abstract class TMP_Text : MaskableGraphic
    {
        const float Unset = -99;

        [SerializeField, TextArea(5, 10)] protected string m_text;
        [SerializeField] protected bool m_isRightToLeft;
        [SerializeField] protected TMP_FontAsset m_fontAsset;
        [SerializeField] protected Material m_sharedMaterial;
        [SerializeField] protected Color32 m_fontColor32 = Color.white;
        [SerializeField] protected Color m_fontColor = Color.white;
        [SerializeField] protected Color32 m_faceColor = Color.white;
        [SerializeField] protected float m_fontSize = Unset;
        [SerializeField] protected float m_fontSizeBase = 36;
        [SerializeField] protected bool m_enableAutoSizing;
        [SerializeField] protected float m_fontSizeMin;
        [SerializeField] protected float m_fontSizeMax;
        [SerializeField] protected FontStyles m_fontStyle;
        [SerializeField] protected HorizontalAlignmentOptions m_HorizontalAlignment = (HorizontalAlignmentOptions)1;
        [SerializeField] protected VerticalAlignmentOptions m_VerticalAlignment = VerticalAlignmentOptions.Top;
        [SerializeField] protected TextAlignmentOptions m_textAlignment = TextAlignmentOptions.Converted;
        [SerializeField] protected float m_characterSpacing;
        [SerializeField] protected float m_lineSpacing;
        [SerializeField] protected bool m_enableWordWrapping = true;
        [SerializeField] protected TextOverflowModes m_overflowMode;
        [SerializeField] protected bool m_enableExtraPadding;
        [SerializeField] protected bool m_isRichText = true;
        [SerializeField] protected Vector4 m_margin;

        public virtual string text { get => m_text; set => m_text = value; }
        public bool isRightToLeftText { get => m_isRightToLeft; set => m_isRightToLeft = value; }
        public TMP_FontAsset font { get => m_fontAsset; set => m_fontAsset = value; }
        public virtual Material fontSharedMaterial { get => m_sharedMaterial; set => m_sharedMaterial = value; }
        public bool enableAutoSizing { get => m_enableAutoSizing; set => m_enableAutoSizing = value; }
        public float fontSizeMin { get => m_fontSizeMin; set => m_fontSizeMin = value; }
        public float fontSizeMax { get => m_fontSizeMax; set => m_fontSizeMax = value; }
        public FontStyles fontStyle { get => m_fontStyle; set => m_fontStyle = value; }
        public float characterSpacing { get => m_characterSpacing; set => m_characterSpacing = value; }
        public float lineSpacing { get => m_lineSpacing; set => m_lineSpacing = value; }
        public bool enableWordWrapping { get => m_enableWordWrapping; set => m_enableWordWrapping = value; }
        public TextOverflowModes overflowMode { get => m_overflowMode; set => m_overflowMode = value; }
        public bool extraPadding { get => m_enableExtraPadding; set => m_enableExtraPadding = value; }
        public bool richText { get => m_isRichText; set => m_isRichText = value; }
        public virtual Vector4 margin { get => m_margin; set => m_margin = value; }
        public override Color color { get => m_fontColor; set => m_fontColor = value; }
        public float alpha { get => m_fontColor.a; set => m_fontColor.a = value; }

        public float fontSize
        {
            get => m_fontSize;
            set => (m_fontSize, m_fontSizeBase) = (value, m_enableAutoSizing ? m_fontSizeBase : value);
        }

        public HorizontalAlignmentOptions horizontalAlignment
        {
            get => m_HorizontalAlignment;
            set => m_HorizontalAlignment = value;
        }

        public VerticalAlignmentOptions verticalAlignment
        {
            get => m_VerticalAlignment;
            set => m_VerticalAlignment = value;
        }

        public TextAlignmentOptions alignment
        {
            get => (TextAlignmentOptions)((int)m_HorizontalAlignment | (int)m_VerticalAlignment);
            set => (m_HorizontalAlignment, m_VerticalAlignment) =
                ((HorizontalAlignmentOptions)((int)value & 0xFF), (VerticalAlignmentOptions)((int)value & 0xFF00));
        }

        public void SetText(string sourceText, bool syncTextInputBox = true) => text = sourceText;

        // Under an inactive parent this does not run, and the text has no font and no size until it does.
        protected override void Awake()
        {
            if (!TMP_Settings.instance) return;
            if (!m_fontAsset) m_fontAsset = TMP_Settings.defaultFontAsset;
            if (m_textAlignment != TextAlignmentOptions.Converted) alignment = m_textAlignment;
            m_textAlignment = TextAlignmentOptions.Converted;
            if (m_fontSize != Unset) return;
            if (rectTransform.sizeDelta == new Vector2(100, 100))
                rectTransform.sizeDelta = TMP_Settings.defaultTextMeshProUITextContainerSize;
            fontSize = TMP_Settings.defaultFontSize;
            (m_fontSizeMin, m_fontSizeMax) = (m_fontSize / 2, m_fontSize * 2);
        }
    }
}
