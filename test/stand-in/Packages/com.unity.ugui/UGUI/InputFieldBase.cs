using System;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace StandIn
{
    /// <summary>
    /// Both input fields. As in Unity, they read keys only from Event.PopEvent, and take the focus in the LateUpdate
    /// after they are asked to. The caret is at the end, unless all is selected.
    /// </summary>
    public abstract class InputFieldBase : Selectable, IPointerClickHandler, IUpdateSelectedHandler, IDragHandler
    {
        public enum ContentType { Standard, Autocorrected, IntegerNumber, DecimalNumber, Alphanumeric, Name, EmailAddress, Password, Pin, Custom }

        public enum InputType { Standard, AutoCorrect, Password }

        public enum LineType { SingleLine, MultiLineSubmit, MultiLineNewline }

        [Serializable]
        public class SubmitEvent : UnityEvent<string> { }

        [Serializable]
        public class OnChangeEvent : UnityEvent<string> { }

        [SerializeField] protected Graphic m_Placeholder;
        [SerializeField] ContentType m_ContentType;
        [SerializeField] LineType m_LineType;
        [SerializeField] int m_CharacterLimit;
        [SerializeField] SubmitEvent m_OnSubmit = new();
        [SerializeField] OnChangeEvent m_OnValueChanged = new();
        [SerializeField, Multiline] protected string m_Text = "";
        [SerializeField] bool m_ReadOnly;

        bool wantsFocus, isAllSelected;

        public Graphic placeholder { get => m_Placeholder; set => m_Placeholder = value; }
        public ContentType contentType { get => m_ContentType; set => m_ContentType = value; }
        public InputType inputType => m_ContentType is ContentType.Password or ContentType.Pin ? InputType.Password : InputType.Standard;
        public LineType lineType { get => m_LineType; set => m_LineType = value; }
        public int characterLimit { get => m_CharacterLimit; set => m_CharacterLimit = value; }
        public SubmitEvent onSubmit { get => m_OnSubmit; set => m_OnSubmit = value; }
        public OnChangeEvent onValueChanged { get => m_OnValueChanged; set => m_OnValueChanged = value; }
        public bool readOnly { get => m_ReadOnly; set => m_ReadOnly = value; }
        public bool isFocused { get; private set; }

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

        internal abstract bool CanShow { get; }
        internal abstract UnityEvent<string> EditEnded { get; }

        public void ActivateInputField() => wantsFocus |= CanShow && IsUsable;
        public void MoveTextEnd(bool shift) => isAllSelected = false;
        public void MoveTextStart(bool shift) => isAllSelected = shift;
        public virtual void OnDrag(PointerEventData eventData) { }
        public override void OnSelect(BaseEventData eventData) => ActivateInputField();
        public override void OnDeselect(BaseEventData eventData) => DeactivateInputField();
        public virtual void OnPointerClick(PointerEventData eventData) => ActivateInputField();

        /// <summary>It neither submits on Enter nor updates the label.</summary>
        public void ProcessEvent(Event e) => Ends(e);

        public void SetTextWithoutNotify(string input)
        {
            m_Text = input ?? "";
            ForceLabelUpdate();
        }

        public void ForceLabelUpdate()
        {
            Show(inputType == InputType.Password ? new('*', m_Text.Length) : m_Text);
            if (m_Placeholder) m_Placeholder.enabled = m_Text == "";
        }

        public void DeactivateInputField()
        {
            if (!isFocused) return;
            isFocused = false;
            EditEnded.Invoke(m_Text);
        }

        public virtual void OnUpdateSelected(BaseEventData eventData)
        {
            for (var key = new Event(); isFocused && Event.PopEvent(key); ForceLabelUpdate())
            {
                if (key.type != EventType.KeyDown || !Ends(key)) continue;
                m_OnSubmit.Invoke(m_Text);
                DeactivateInputField();
            }
        }

        internal abstract void Show(string shown);

        protected virtual void LateUpdate()
        {
            if (wantsFocus && !isFocused && EventSystem.current)
            {
                Select();
                isFocused = isAllSelected = true;
            }
            wantsFocus = false;
        }

        protected override void OnEnable()
        {
            base.OnEnable();
            ForceLabelUpdate();
        }

        protected override void OnDisable()
        {
            DeactivateInputField();
            base.OnDisable();
        }

        protected override void OnValidate()
        {
            if (IsActive()) ForceLabelUpdate();
        }

        bool Ends(Event key)
        {
            if (key.keyCode == KeyCode.Return && m_LineType != LineType.MultiLineNewline) return true;
            var kept = isAllSelected ? "" : m_Text;
            if (m_ReadOnly || key.keyCode != KeyCode.Backspace && !Accepts(key.character, kept)) return false;
            (m_Text, isAllSelected) = (key.keyCode == KeyCode.Backspace ? kept[..Math.Max(0, kept.Length - 1)] : kept + key.character, false);
            m_OnValueChanged.Invoke(m_Text);
            return false;
        }

        bool Accepts(char letter, string before) => (m_CharacterLimit == 0 || before.Length < m_CharacterLimit) && m_ContentType switch
        {
            ContentType.IntegerNumber or ContentType.Pin => char.IsDigit(letter) || letter == '-' && before == "",
            ContentType.DecimalNumber => char.IsDigit(letter) || letter == '-' && before == "" || letter == '.' && !before.Contains('.'),
            ContentType.Alphanumeric => letter < 128 && char.IsLetterOrDigit(letter),
            _ => letter >= ' ' || letter == '\n' && m_LineType != LineType.SingleLine,
        };
    }
}
