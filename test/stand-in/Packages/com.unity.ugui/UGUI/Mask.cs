using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [ExecuteAlways, RequireComponent(typeof(RectTransform)), DisallowMultipleComponent]
    public class Mask : UIBehaviour
    {
        [SerializeField] bool m_ShowMaskGraphic = true;

        public bool showMaskGraphic { get => m_ShowMaskGraphic; set => m_ShowMaskGraphic = value; }
    }
}
