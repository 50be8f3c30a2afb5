using System;
using UnityEngine.Events;

namespace UnityEngine.UI
{
    public class InputField : Selectable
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

        [Serializable]
        public class EndEditEvent : UnityEvent<string> { }

        [SerializeField] protected Text m_TextComponent;
        [SerializeField] protected Graphic m_Placeholder;
        [SerializeField] ContentType m_ContentType;
        [SerializeField] LineType m_LineType;
        [SerializeField] int m_CharacterLimit;
        [SerializeField] SubmitEvent m_OnSubmit = new();
        [SerializeField] EndEditEvent m_OnDidEndEdit = new();
        [SerializeField] OnChangeEvent m_OnValueChanged = new();
        [SerializeField, Multiline] protected string m_Text = "";
        [SerializeField] bool m_ReadOnly;

        public Text textComponent { get => m_TextComponent; set => m_TextComponent = value; }
        public Graphic placeholder { get => m_Placeholder; set => m_Placeholder = value; }
        public ContentType contentType { get => m_ContentType; set => m_ContentType = value; }
        public LineType lineType { get => m_LineType; set => m_LineType = value; }
        public int characterLimit { get => m_CharacterLimit; set => m_CharacterLimit = value; }
        public SubmitEvent onSubmit { get => m_OnSubmit; set => m_OnSubmit = value; }
        public EndEditEvent onEndEdit { get => m_OnDidEndEdit; set => m_OnDidEndEdit = value; }
        public OnChangeEvent onValueChanged { get => m_OnValueChanged; set => m_OnValueChanged = value; }
        public bool readOnly { get => m_ReadOnly; set => m_ReadOnly = value; }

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
