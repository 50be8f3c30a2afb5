using System;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [DisallowMultipleComponent, RequireComponent(typeof(RectTransform)), ExecuteAlways]
    public abstract class Graphic : UIBehaviour, StandIn.IGraphic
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
        public Canvas canvas => Array.Find(GetComponentsInParent<Canvas>(), outer => outer.isActiveAndEnabled);
        public int depth => canvasRenderer.absoluteDepth;

        bool StandIn.IGraphic.IsClippedAway => this is MaskableGraphic { maskable: true } && IsOutsideOfMask();

        public virtual void CrossFadeAlpha(float alpha, float duration, bool ignoreTimeScale) => canvasRenderer.SetAlpha(alpha);

        /// <summary>Masks and groups above it have a say, up to a canvas that sorts for itself.</summary>
        public virtual bool Raycast(Vector2 sp, Camera eventCamera)
        {
            var heedsGroups = true;
            for (var level = transform; level; level = Outward(level))
                foreach (var filter in level.GetComponents<ICanvasRaycastFilter>())
                {
                    if (filter is Behaviour { enabled: false } || filter is CanvasGroup && !heedsGroups) continue;
                    if (!filter.IsRaycastLocationValid(sp, eventCamera)) return false;
                    if (filter is CanvasGroup { ignoreParentGroups: true }) heedsGroups = false;
                }
            return isActiveAndEnabled;
        }

        static Transform Outward(Transform level) => Part<Canvas>(level) is { overrideSorting: true } ? null : level.parent;

        static T Part<T>(Transform level) where T : Behaviour => (T)level.owner.components.Find(static part => part is T { enabled: true });

        bool IsOutsideOfMask()
        {
            for (var level = Outward(transform); level; level = Outward(level))
                if (Part<RectMask2D>(level) is not null && !Around((RectTransform)level).Overlaps(Around(rectTransform))) return true;
            return false;
        }

        Rect Around(RectTransform area)
        {
            Vector2 Of(Vector2 corner) => transform.InverseTransformPoint(area.TransformPoint(corner));
            var (min, max) = (Vector2.Min(Of(area.rect.min), Of(area.rect.max)), Vector2.Max(Of(area.rect.min), Of(area.rect.max)));
            return new(min, max - min);
        }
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
