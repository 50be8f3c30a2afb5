namespace UnityEngine.EventSystems
{
    public abstract class PointerInputModule : BaseInputModule
    {
        public const int kMouseLeftId = -1;
    }

    /// <summary>It reads the Input Manager, which nobody touches here, and which throws where the Input System alone is active.</summary>
    public class StandaloneInputModule : PointerInputModule
    {
        [SerializeField] string m_HorizontalAxis = "Horizontal";
        [SerializeField] string m_VerticalAxis = "Vertical";
        [SerializeField] string m_SubmitButton = "Submit";
        [SerializeField] string m_CancelButton = "Cancel";
        [SerializeField] float m_InputActionsPerSecond = 10;
        [SerializeField] float m_RepeatDelay = 0.5f;
        [SerializeField, HideInInspector] protected bool m_ForceModuleActive;

        public string horizontalAxis { get => m_HorizontalAxis; set => m_HorizontalAxis = value; }
        public string verticalAxis { get => m_VerticalAxis; set => m_VerticalAxis = value; }
        public string submitButton { get => m_SubmitButton; set => m_SubmitButton = value; }
        public string cancelButton { get => m_CancelButton; set => m_CancelButton = value; }
        public float inputActionsPerSecond { get => m_InputActionsPerSecond; set => m_InputActionsPerSecond = value; }
        public float repeatDelay { get => m_RepeatDelay; set => m_RepeatDelay = value; }

        public override void UpdateModule() => Input.GetButtonDown(m_SubmitButton);

        public override void Process()
        {
            if (!eventSystem.isFocused) return;
            SendToSelected(ExecuteEvents.updateSelectedHandler);
            Point(Input.mousePosition, Input.mouseScrollDelta, Input.GetMouseButton(0), Input.GetMouseButton(1), Input.GetMouseButton(2));
        }
    }
}
