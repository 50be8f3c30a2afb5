namespace UnityEngine.UI
{
    public class VerticalLayoutGroup : HorizontalOrVerticalLayoutGroup { }
}
