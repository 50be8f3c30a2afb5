using UnityEngine;

namespace TMPro
{
    [DisallowMultipleComponent, RequireComponent(typeof(RectTransform), typeof(CanvasRenderer)), ExecuteAlways]
    public class TextMeshProUGUI : TMP_Text { }
}
