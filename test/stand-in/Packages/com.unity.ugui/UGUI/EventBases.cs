using System.Collections.Generic;
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Unity.TextMeshPro")]
[assembly: InternalsVisibleTo("Unity.InputSystem")]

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

    public abstract class BaseRaycaster : UIBehaviour
    {
        internal static readonly List<BaseRaycaster> Enabled = new();

        public abstract Camera eventCamera { get; }
        public virtual int sortOrderPriority => int.MinValue;
        public virtual int renderOrderPriority => int.MinValue;
        public BaseRaycaster rootRaycaster => GetComponentsInParent<BaseRaycaster>()[^1];

        public abstract void Raycast(PointerEventData eventData, List<RaycastResult> resultAppendList);

        protected override void OnEnable() => Enabled.Add(this);
        protected override void OnDisable() => Enabled.Remove(this);
    }

    public struct RaycastResult
    {
        public BaseRaycaster module;
        public float distance, index;
        public int depth, sortingLayer, sortingOrder;
        public Vector3 worldPosition, worldNormal;
        public Vector2 screenPosition;

        public GameObject gameObject { get; set; }
        public bool isValid => module && gameObject;
    }

    public class BaseEventData
    {
        readonly EventSystem system;

        public BaseEventData(EventSystem eventSystem) => system = eventSystem;

        public bool used { get; private set; }
        public GameObject selectedObject { get => system.currentSelectedGameObject; set => system.SetSelectedGameObject(value, this); }

        public virtual void Use() => used = true;
        public virtual void Reset() => used = false;
    }

    public class AxisEventData : BaseEventData
    {
        public AxisEventData(EventSystem eventSystem) : base(eventSystem) { }

        public Vector2 moveVector { get; set; }
    }

    public class PointerEventData : BaseEventData
    {
        public enum InputButton { Left, Right, Middle }

        public List<GameObject> hovered = new();

        public PointerEventData(EventSystem eventSystem) : base(eventSystem) { }

        public InputButton button { get; set; }
        public int pointerId { get; set; } = -1;
        public int clickCount { get; set; }
        public float clickTime { get; set; }
        public Vector2 position { get; set; }
        public Vector2 pressPosition { get; set; }
        public Vector2 delta { get; set; }
        public Vector2 scrollDelta { get; set; }
        public bool eligibleForClick { get; set; }
        public bool dragging { get; set; }
        public bool useDragThreshold { get; set; } = true;
        public GameObject pointerEnter { get; set; }
        public GameObject pointerPress { get; set; }
        public GameObject rawPointerPress { get; set; }
        public GameObject pointerClick { get; set; }
        public GameObject pointerDrag { get; set; }
        public RaycastResult pointerCurrentRaycast { get; set; }
        public RaycastResult pointerPressRaycast { get; set; }
        public Camera pressEventCamera => pointerPressRaycast.module ? pointerPressRaycast.module.eventCamera : null;
        public Camera enterEventCamera => pointerCurrentRaycast.module ? pointerCurrentRaycast.module.eventCamera : null;
    }
}
