namespace UnityEngine.UI
{
    public class HorizontalLayoutGroup : HorizontalOrVerticalLayoutGroup { }
}
