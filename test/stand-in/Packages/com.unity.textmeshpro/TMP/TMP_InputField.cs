using UnityEngine;
using UnityEngine.Events;

namespace TMPro
{
    public class TMP_InputField : StandIn.InputFieldBase
    {
        [SerializeField] protected RectTransform m_TextViewport;
        [SerializeField] protected TMP_Text m_TextComponent;
        [SerializeField] protected float m_GlobalPointSize = 14;
        [SerializeField] SubmitEvent m_OnEndEdit = new();
        [SerializeField] protected TMP_FontAsset m_GlobalFontAsset;

        public RectTransform textViewport { get => m_TextViewport; set => m_TextViewport = value; }
        public TMP_Text textComponent { get => m_TextComponent; set => m_TextComponent = value; }
        public float pointSize { get => m_GlobalPointSize; set => m_GlobalPointSize = value; }
        public SubmitEvent onEndEdit { get => m_OnEndEdit; set => m_OnEndEdit = value; }
        public TMP_FontAsset fontAsset { get => m_GlobalFontAsset; set => m_GlobalFontAsset = value; }

        internal override bool CanShow => m_TextComponent && m_TextComponent.font;
        internal override UnityEvent<string> EditEnded => m_OnEndEdit;

        // As in Unity, a running field ends its label with a space of no width.
        internal override void Show(string shown)
        {
            if (m_TextComponent) m_TextComponent.text = Application.isPlaying ? shown + "\u200B" : shown;
        }
    }
}
