using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [ExecuteAlways, DisallowMultipleComponent]
    public class Selectable : UIBehaviour
    {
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

        public virtual bool IsInteractable()
        {
            foreach (var group in GetComponentsInParent<CanvasGroup>())
            {
                if (group.enabled && !group.interactable) return false;
                if (group.ignoreParentGroups) break;
            }
            return m_Interactable;
        }

        protected override void Awake()
        {
            if (!m_TargetGraphic) m_TargetGraphic = GetComponent<Graphic>();
        }
    }
}
