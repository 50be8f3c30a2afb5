using System;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [DisallowMultipleComponent, RequireComponent(typeof(RectTransform)), ExecuteAlways]
    public abstract class Graphic : UIBehaviour
    {
        [SerializeField] protected Material m_Material;
        [SerializeField] Color m_Color = Color.white;
        [SerializeField] bool m_RaycastTarget = true;
        [SerializeField] Vector4 m_RaycastPadding;

        public virtual Material material { get => m_Material; set => m_Material = value; }
        public virtual Color color { get => m_Color; set => m_Color = value; }
        public virtual bool raycastTarget { get => m_RaycastTarget; set => m_RaycastTarget = value; }
        public Vector4 raycastPadding { get => m_RaycastPadding; set => m_RaycastPadding = value; }
        public RectTransform rectTransform => (RectTransform)transform;
        public CanvasRenderer canvasRenderer => GetComponent<CanvasRenderer>();
        public Canvas canvas => GetComponentInParent<Canvas>();
    }

    public abstract class MaskableGraphic : Graphic
    {
        [Serializable]
        public class CullStateChangedEvent : UnityEvent<bool> { }

        [SerializeField] bool m_Maskable = true;
        [SerializeField] CullStateChangedEvent m_OnCullStateChanged = new();

        public bool maskable { get => m_Maskable; set => m_Maskable = value; }

        public CullStateChangedEvent onCullStateChanged => m_OnCullStateChanged;
    }
}
