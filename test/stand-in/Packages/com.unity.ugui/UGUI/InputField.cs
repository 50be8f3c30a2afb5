using System;
using UnityEngine.Events;

namespace UnityEngine.UI
{
    public class InputField : StandIn.InputFieldBase
    {
        [Serializable]
        public class EndEditEvent : UnityEvent<string> { }

        [SerializeField] protected Text m_TextComponent;
        [SerializeField] EndEditEvent m_OnDidEndEdit = new();

        public Text textComponent { get => m_TextComponent; set => m_TextComponent = value; }
        public EndEditEvent onEndEdit { get => m_OnDidEndEdit; set => m_OnDidEndEdit = value; }

        internal override bool CanShow => m_TextComponent && m_TextComponent.font;
        internal override UnityEvent<string> EditEnded => m_OnDidEndEdit;

        internal override void Show(string shown)
        {
            if (m_TextComponent) m_TextComponent.text = shown;
        }
    }
}
