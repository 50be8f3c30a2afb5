using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public interface IInputActionCollection : IEnumerable<InputAction>
    {
        InputBinding? bindingMask { get; set; }
        ReadOnlyArray<InputDevice>? devices { get; set; }
        ReadOnlyArray<InputControlScheme> controlSchemes { get; }

        bool Contains(InputAction action);
        void Enable();
        void Disable();
    }

    public interface IInputActionCollection2 : IInputActionCollection
    {
        IEnumerable<InputBinding> bindings { get; }

        InputAction FindAction(string actionNameOrId, bool throwIfNotFound = false);
        int FindBinding(InputBinding mask, out InputAction action);
    }

    [Serializable]
    public sealed class InputActionMap : IEnumerable<InputAction>, IDisposable, ISerializationCallbackReceiver
    {
        [SerializeField] string m_Name;
        [SerializeField] internal string m_Id;
        [SerializeField] internal List<InputAction> m_Actions = new();
        [SerializeField] internal List<InputBinding> m_Bindings = new();

        ReadOnlyArray<InputDevice>? ownDevices;
        InputBinding? mask;

        internal Action<InputAction.CallbackContext> Triggered;

        public InputActionMap() { }
        public InputActionMap(string name) => m_Name = name;

        public event Action<InputAction.CallbackContext> actionTriggered { add => Triggered += value; remove => Triggered -= value; }

        public string name => m_Name;
        public InputActionAsset asset { get; internal set; }
        public bool enabled => m_Actions.Exists(action => action.enabled);
        public ReadOnlyArray<InputAction> actions => m_Actions.ToArray();
        public ReadOnlyArray<InputBinding> bindings => m_Bindings.ToArray();
        public InputBinding? bindingMask { get => mask; set => Rebinding.Set(out mask, value); }
        public ReadOnlyArray<InputDevice>? devices { get => ownDevices ?? asset?.devices; set => Rebinding.Set(out ownDevices, value); }
        public InputAction this[string actionNameOrId] =>
            FindAction(actionNameOrId) ?? throw new KeyNotFoundException($"Cannot find action '{actionNameOrId}'");

        public InputAction FindAction(string actionNameOrId, bool throwIfNotFound = false) =>
            m_Actions.Find(action => Names.Same(action.name, actionNameOrId) || action.m_Id == actionNameOrId.Trim('{', '}')) ??
            (throwIfNotFound ? throw new ArgumentException($"No action '{actionNameOrId}' in '{name}'") : null);

        public bool Contains(InputAction action) => action?.actionMap == this;
        public void Enable() => m_Actions.ForEach(action => action.Enable());
        public void Disable() => m_Actions.ForEach(action => action.Disable());
        public void Dispose() => Disable();
        public void OnBeforeSerialize() { }
        public void OnAfterDeserialize() => m_Actions.ForEach(action => action.actionMap = this);
        public IEnumerator<InputAction> GetEnumerator() => m_Actions.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    static class Rebinding
    {
        public static void Set<T>(out T field, T value)
        {
            field = value;
            InputAction.ResolveAll();
        }
    }
}
