namespace UnityEngine.UI
{
    public class Dropdown : StandIn.DropdownBase
    {
        [SerializeField] Text m_CaptionText;
        [SerializeField] Text m_ItemText;

        public Text captionText { get => m_CaptionText; set => m_CaptionText = value; }
        public Text itemText { get => m_ItemText; set => m_ItemText = value; }

        internal override void Write(GameObject item, string text)
        {
            if ((item ? item.GetComponentInChildren<Text>(true) : m_CaptionText) is var label && label) label.text = text;
        }
    }
}
