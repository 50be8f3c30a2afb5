using System.Collections.Generic;
using System.Linq;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [ExecuteAlways, DisallowMultipleComponent]
    public class Selectable : UIBehaviour, IMoveHandler, IPointerDownHandler, IPointerUpHandler, IPointerEnterHandler, IPointerExitHandler,
        ISelectHandler, IDeselectHandler
    {
        static readonly List<Selectable> Enabled = new();

        public enum Transition { None, ColorTint, SpriteSwap, Animation }

        [SerializeField] Navigation m_Navigation = new() { mode = Navigation.Mode.Automatic };
        [SerializeField] Transition m_Transition = Transition.ColorTint;
        [SerializeField] ColorBlock m_Colors = ColorBlock.defaultColorBlock;
        [SerializeField] SpriteState m_SpriteState;
        [SerializeField] AnimationTriggers m_AnimationTriggers = new();
        [SerializeField] bool m_Interactable = true;
        [SerializeField] Graphic m_TargetGraphic;

        public Navigation navigation { get => m_Navigation; set => m_Navigation = value; }
        public Transition transition { get => m_Transition; set => m_Transition = value; }
        public ColorBlock colors { get => m_Colors; set => m_Colors = value; }
        public SpriteState spriteState { get => m_SpriteState; set => m_SpriteState = value; }
        public AnimationTriggers animationTriggers { get => m_AnimationTriggers; set => m_AnimationTriggers = value; }
        public bool interactable { get => m_Interactable; set => m_Interactable = value; }
        public Graphic targetGraphic { get => m_TargetGraphic; set => m_TargetGraphic = value; }
        public Image image { get => m_TargetGraphic as Image; set => m_TargetGraphic = value; }

        public static Selectable[] allSelectablesArray => Enabled.ToArray();

        internal bool IsUsable => IsActive() && IsInteractable();

        public virtual void OnPointerUp(PointerEventData eventData) { }
        public virtual void OnPointerEnter(PointerEventData eventData) { }
        public virtual void OnPointerExit(PointerEventData eventData) { }
        public virtual void OnSelect(BaseEventData eventData) { }
        public virtual void OnDeselect(BaseEventData eventData) { }

        public virtual void Select()
        {
            if (EventSystem.current && !EventSystem.current.alreadySelecting) EventSystem.current.SetSelectedGameObject(gameObject);
        }

        public virtual void OnPointerDown(PointerEventData eventData)
        {
            if (eventData.button == PointerEventData.InputButton.Left && IsInteractable() && navigation.mode != Navigation.Mode.None) Select();
        }

        public virtual void OnMove(AxisEventData eventData)
        {
            var (way, links) = (eventData.moveVector, m_Navigation);
            var next = links.mode != Navigation.Mode.Explicit ? FindSelectable(way)
                : way.x < 0 ? links.selectOnLeft : way.x > 0 ? links.selectOnRight : way.y > 0 ? links.selectOnUp : links.selectOnDown;
            if (next && links.mode != Navigation.Mode.None) next.Select();
        }

        public Selectable FindSelectable(Vector3 dir) => (
            from other in Enabled
            let gap = other.transform.position - transform.position
            where other.IsInteractable() && other.navigation.mode != Navigation.Mode.None && Vector3.Dot(dir, gap) > 0
            orderby gap.sqrMagnitude / Vector3.Dot(dir, gap)
            select other).FirstOrDefault();

        public virtual bool IsInteractable()
        {
            foreach (var group in GetComponentsInParent<CanvasGroup>())
            {
                if (group.enabled && !group.interactable) return false;
                if (group.ignoreParentGroups) break;
            }
            return m_Interactable;
        }

        protected override void OnEnable() => Enabled.Add(this);
        protected override void OnDisable() => Enabled.Remove(this);

        protected override void Awake()
        {
            if (!m_TargetGraphic) m_TargetGraphic = GetComponent<Graphic>();
        }
    }
}
