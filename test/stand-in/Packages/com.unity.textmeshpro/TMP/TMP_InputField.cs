using System;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.UI;

namespace TMPro
{
    public class TMP_InputField : Selectable
    {
        public enum ContentType
        {
            Standard, Autocorrected, IntegerNumber, DecimalNumber, Alphanumeric, Name, EmailAddress, Password, Pin,
            Custom,
        }

        public enum LineType { SingleLine, MultiLineSubmit, MultiLineNewline }

        [Serializable]
        public class SubmitEvent : UnityEvent<string> { }

        [Serializable]
        public class OnChangeEvent : UnityEvent<string> { }

        [SerializeField] protected RectTransform m_TextViewport;
        [SerializeField] protected TMP_Text m_TextComponent;
        [SerializeField] protected Graphic m_Placeholder;
        [SerializeField] ContentType m_ContentType;
        [SerializeField] LineType m_LineType;
        [SerializeField] protected float m_GlobalPointSize = 14;
        [SerializeField] int m_CharacterLimit;
        [SerializeField] SubmitEvent m_OnEndEdit = new();
        [SerializeField] SubmitEvent m_OnSubmit = new();
        [SerializeField] OnChangeEvent m_OnValueChanged = new();
        [SerializeField, TextArea(5, 10)] protected string m_Text = "";
        [SerializeField] bool m_ReadOnly;
        [SerializeField] protected TMP_FontAsset m_GlobalFontAsset;

        public RectTransform textViewport { get => m_TextViewport; set => m_TextViewport = value; }
        public TMP_Text textComponent { get => m_TextComponent; set => m_TextComponent = value; }
        public Graphic placeholder { get => m_Placeholder; set => m_Placeholder = value; }
        public ContentType contentType { get => m_ContentType; set => m_ContentType = value; }
        public LineType lineType { get => m_LineType; set => m_LineType = value; }
        public float pointSize { get => m_GlobalPointSize; set => m_GlobalPointSize = value; }
        public int characterLimit { get => m_CharacterLimit; set => m_CharacterLimit = value; }
        public SubmitEvent onEndEdit { get => m_OnEndEdit; set => m_OnEndEdit = value; }
        public SubmitEvent onSubmit { get => m_OnSubmit; set => m_OnSubmit = value; }
        public OnChangeEvent onValueChanged { get => m_OnValueChanged; set => m_OnValueChanged = value; }
        public bool readOnly { get => m_ReadOnly; set => m_ReadOnly = value; }
        public TMP_FontAsset fontAsset { get => m_GlobalFontAsset; set => m_GlobalFontAsset = value; }

        /// <summary>The field owns its label: what is written to the label's own text is lost.</summary>
        public string text
        {
            get => m_Text;
            set
            {
                if (m_Text == value) return;
                SetTextWithoutNotify(value);
                m_OnValueChanged.Invoke(m_Text);
            }
        }

        public void SetTextWithoutNotify(string input)
        {
            m_Text = input ?? "";
            ForceLabelUpdate();
        }

        public void ForceLabelUpdate()
        {
            if (m_TextComponent) m_TextComponent.text = m_Text;
            if (m_Placeholder) m_Placeholder.enabled = m_Text == "";
        }

        protected override void OnEnable() => ForceLabelUpdate();

        protected override void OnValidate()
        {
            if (IsActive()) ForceLabelUpdate();
        }
    }
}
