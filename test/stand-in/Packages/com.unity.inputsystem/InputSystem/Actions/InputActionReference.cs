using System;

namespace UnityEngine.InputSystem
{
    public class InputActionReference : ScriptableObject
    {
        [SerializeField] InputActionAsset m_Asset;
        [SerializeField] string m_ActionId;

        public InputActionAsset asset => m_Asset;
        public InputAction action => m_Asset ? m_Asset.FindAction(m_ActionId) : null;

        public static implicit operator InputAction(InputActionReference reference) => reference?.action;

        public static InputActionReference Create(InputAction action)
        {
            var reference = CreateInstance<InputActionReference>();
            (reference.m_Asset, reference.m_ActionId, reference.name) = (action.actionMap.asset, action.id.ToString(), action.ToString());
            return reference;
        }
    }

    [Serializable]
    public struct InputActionProperty
    {
        [SerializeField] bool m_UseReference;
        [SerializeField] InputAction m_Action;
        [SerializeField] InputActionReference m_Reference;

        public InputActionProperty(InputAction action) => (m_UseReference, m_Action, m_Reference) = (false, action, null);
        public InputActionProperty(InputActionReference reference) => (m_UseReference, m_Action, m_Reference) = (true, null, reference);

        public InputAction action => m_UseReference ? m_Reference : m_Action;
        public InputActionReference reference => m_UseReference ? m_Reference : null;
    }
}
