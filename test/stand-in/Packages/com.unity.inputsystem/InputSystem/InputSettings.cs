namespace UnityEngine.InputSystem
{
    /// <summary>The setters do not dirty the asset.</summary>
    public class InputSettings : ScriptableObject
    {
        public enum UpdateMode { ProcessEventsInDynamicUpdate = 1, ProcessEventsInFixedUpdate, ProcessEventsManually }

        public enum BackgroundBehavior { ResetAndDisableNonBackgroundDevices, ResetAndDisableAllDevices, IgnoreFocus }

        public enum EditorInputBehaviorInPlayMode
        {
            PointersAndKeyboardsRespectGameViewFocus, AllDevicesRespectGameViewFocus, AllDeviceInputAlwaysGoesToGameView,
        }

        [SerializeField] UpdateMode m_UpdateMode = UpdateMode.ProcessEventsInDynamicUpdate;
        [SerializeField] BackgroundBehavior m_BackgroundBehavior;
        [SerializeField] EditorInputBehaviorInPlayMode m_EditorInputBehaviorInPlayMode;
        [SerializeField] float m_DefaultDeadzoneMin = 0.125f, m_DefaultDeadzoneMax = 0.925f;
        [SerializeField] float m_DefaultButtonPressPoint = 0.5f, m_ButtonReleaseThreshold = 0.75f;
        [SerializeField] float m_DefaultTapTime = 0.2f, m_DefaultSlowTapTime = 0.5f, m_DefaultHoldTime = 0.4f, m_MultiTapDelayTime = 0.75f;

        public UpdateMode updateMode { get => m_UpdateMode; set => m_UpdateMode = value; }
        public BackgroundBehavior backgroundBehavior { get => m_BackgroundBehavior; set => m_BackgroundBehavior = value; }
        public float defaultDeadzoneMin { get => m_DefaultDeadzoneMin; set => m_DefaultDeadzoneMin = value; }
        public float defaultDeadzoneMax { get => m_DefaultDeadzoneMax; set => m_DefaultDeadzoneMax = value; }
        public float defaultButtonPressPoint { get => m_DefaultButtonPressPoint; set => m_DefaultButtonPressPoint = value; }
        public float buttonReleaseThreshold { get => m_ButtonReleaseThreshold; set => m_ButtonReleaseThreshold = value; }
        public float defaultTapTime { get => m_DefaultTapTime; set => m_DefaultTapTime = value; }
        public float defaultSlowTapTime { get => m_DefaultSlowTapTime; set => m_DefaultSlowTapTime = value; }
        public float defaultHoldTime { get => m_DefaultHoldTime; set => m_DefaultHoldTime = value; }
        public float multiTapDelayTime { get => m_MultiTapDelayTime; set => m_MultiTapDelayTime = value; }

        public EditorInputBehaviorInPlayMode editorInputBehaviorInPlayMode
        {
            get => m_EditorInputBehaviorInPlayMode;
            set => m_EditorInputBehaviorInPlayMode = value;
        }
    }
}
