#if UNITY_INPUT_SYSTEM_ENABLE_UI
using UnityEngine.EventSystems;

namespace UnityEngine.InputSystem.UI
{
    /// <summary>It follows the mouse or the first finger while its actions are enabled. A held direction does not repeat.</summary>
    public class InputSystemUIInputModule : BaseInputModule
    {
        [SerializeField] float m_MoveRepeatDelay = 0.5f;
        [SerializeField] float m_MoveRepeatRate = 0.1f;

        Vector2 lastWay;
        bool wasTouched;

        public float moveRepeatDelay { get => m_MoveRepeatDelay; set => m_MoveRepeatDelay = value; }
        public float moveRepeatRate { get => m_MoveRepeatRate; set => m_MoveRepeatRate = value; }
        public InputActionAsset actionsAsset { get; private set; }
        public InputActionReference point { get; set; }
        public InputActionReference leftClick { get; set; }
        public InputActionReference rightClick { get; set; }
        public InputActionReference middleClick { get; set; }
        public InputActionReference move { get; set; }
        public InputActionReference submit { get; set; }
        public InputActionReference cancel { get; set; }

        public void AssignDefaultActions()
        {
            actionsAsset = ScriptableObject.CreateInstance<InputActionAsset>();
            actionsAsset.name = "DefaultInputActions";
            var map = actionsAsset.AddActionMap("UI");
            InputActionReference Add(string name, InputActionType type, params string[] paths)
            {
                var action = map.AddAction(name, type);
                foreach (var path in paths) action.AddBinding(path);
                return InputActionReference.Create(action);
            }
            point = Add("Point", InputActionType.PassThrough, "<Mouse>/position");
            leftClick = Add("Click", InputActionType.PassThrough, "<Mouse>/leftButton");
            rightClick = Add("RightClick", InputActionType.PassThrough, "<Mouse>/rightButton");
            middleClick = Add("MiddleClick", InputActionType.PassThrough, "<Mouse>/middleButton");
            submit = Add("Submit", InputActionType.Button, "<Keyboard>/enter", "<Gamepad>/buttonSouth");
            cancel = Add("Cancel", InputActionType.Button, "<Keyboard>/escape", "<Gamepad>/buttonEast");
            move = Add("Navigate", InputActionType.Value, "<Gamepad>/leftStick", "<Gamepad>/dpad");
            move.action.AddCompositeBinding("2DVector").With("Up", "<Keyboard>/upArrow").With("Down", "<Keyboard>/downArrow")
                .With("Left", "<Keyboard>/leftArrow").With("Right", "<Keyboard>/rightArrow")
                .With("Up", "<Keyboard>/w").With("Down", "<Keyboard>/s").With("Left", "<Keyboard>/a").With("Right", "<Keyboard>/d");
        }

        public override void Process()
        {
            if (!eventSystem.isFocused && !Application.runInBackground) return;
            SendToSelected(ExecuteEvents.updateSelectedHandler);
            if (eventSystem.sendNavigationEvents) Navigate();
            if (!IsOn(point)) return;
            var isTouched = Touchscreen.current?.primaryTouch.press.isPressed == true;
            if (isTouched || wasTouched) Point(Touchscreen.current.primaryTouch.position.ReadValue(), default, isTouched && IsOn(leftClick), false, false);
            else if (Mouse.current is { } mouse)
                Point(mouse.position.ReadValue(), mouse.scroll.ReadValue() / 120, IsOn(leftClick) && mouse.leftButton.isPressed,
                    IsOn(rightClick) && mouse.rightButton.isPressed, IsOn(middleClick) && mouse.middleButton.isPressed);
            wasTouched = isTouched;
        }

        protected override void OnEnable()
        {
            if (!actionsAsset) AssignDefaultActions();
            actionsAsset.Enable();
        }

        protected override void OnDisable() => actionsAsset.Disable();

        static bool IsOn(InputActionReference reference) => reference && reference.action is { enabled: true };

        void Navigate()
        {
            var tilt = IsOn(move) ? move.action.ReadValue<Vector2>() : default;
            var way = tilt == default ? tilt : Mathf.Abs(tilt.x) > Mathf.Abs(tilt.y) ? new Vector2(Mathf.Sign(tilt.x), 0) : new(0, Mathf.Sign(tilt.y));
            if (way != default && way != lastWay) SendToSelected(ExecuteEvents.moveHandler, way);
            lastWay = way;
            if (IsOn(cancel) && cancel.action.WasPressedThisFrame()) SendToSelected(ExecuteEvents.cancelHandler);
            if (IsOn(submit) && submit.action.WasPressedThisFrame()) SendToSelected(ExecuteEvents.submitHandler);
        }
    }
}
#endif
