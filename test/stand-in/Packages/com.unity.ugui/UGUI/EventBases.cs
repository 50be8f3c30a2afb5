namespace UnityEngine.EventSystems
{
    public abstract class UIBehaviour : MonoBehaviour
    {
        public virtual bool IsActive() => isActiveAndEnabled;

        protected virtual void Awake() { }
        protected virtual void OnEnable() { }
        protected virtual void Start() { }
        protected virtual void OnDisable() { }
        protected virtual void OnDestroy() { }
        protected virtual void OnValidate() { }
        protected virtual void Reset() => OnValidate();
    }

    [RequireComponent(typeof(EventSystem))]
    public abstract class BaseInputModule : UIBehaviour
    {
        [SerializeField] protected bool m_SendPointerHoverToParent = true;
    }

    public abstract class BaseRaycaster : UIBehaviour { }

    public class BaseEventData
    {
        public BaseEventData(EventSystem eventSystem) { }
    }

    public class PointerEventData : BaseEventData
    {
        public enum InputButton { Left, Right, Middle }

        public PointerEventData(EventSystem eventSystem) : base(eventSystem) { }

        public InputButton button { get; set; }
        public Vector2 position { get; set; }
    }

    public interface IEventSystemHandler { }

    public interface IPointerClickHandler : IEventSystemHandler
    {
        void OnPointerClick(PointerEventData eventData);
    }
}
