#if UNITY_INPUT_SYSTEM_ENABLE_UI
namespace UnityEngine.InputSystem.UI
{
    /// <summary>It reads no devices.</summary>
    public class InputSystemUIInputModule : EventSystems.BaseInputModule
    {
        [SerializeField] float m_MoveRepeatDelay = 0.5f;
        [SerializeField] float m_MoveRepeatRate = 0.1f;

        public float moveRepeatDelay { get => m_MoveRepeatDelay; set => m_MoveRepeatDelay = value; }
        public float moveRepeatRate { get => m_MoveRepeatRate; set => m_MoveRepeatRate = value; }
    }
}
#endif
