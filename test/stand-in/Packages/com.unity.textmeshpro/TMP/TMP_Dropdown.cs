using UnityEngine;

namespace TMPro
{
    public class TMP_Dropdown : StandIn.DropdownBase
    {
        [SerializeField] TMP_Text m_CaptionText;
        [SerializeField] TMP_Text m_ItemText;

        public TMP_Text captionText { get => m_CaptionText; set => m_CaptionText = value; }
        public TMP_Text itemText { get => m_ItemText; set => m_ItemText = value; }

        internal override void Write(GameObject item, string text)
        {
            if ((item ? item.GetComponentInChildren<TMP_Text>(true) : m_CaptionText) is var label && label) label.text = text;
        }
    }
}
