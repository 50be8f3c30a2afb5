using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine.Events;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public enum PlayerNotifications { SendMessages, BroadcastMessages, InvokeUnityEvents, InvokeCSharpEvents }

    public class InputValue
    {
        internal InputAction.CallbackContext Context;

        public bool isPressed => Get<float>() >= InputSystem.settings.defaultButtonPressPoint;

        public object Get() => Context.ReadValueAsObject();
        public TValue Get<TValue>() where TValue : struct => Context.ReadValue<TValue>();
    }

    /// <summary>Its actions hear only its own devices. A lone player takes another device when an event comes from it.</summary>
    [DisallowMultipleComponent]
    public class PlayerInput : MonoBehaviour
    {
        [Serializable]
        public class ActionEvent : UnityEvent<InputAction.CallbackContext>
        {
            [SerializeField] string m_ActionId, m_ActionName;

            public ActionEvent() { }
            public ActionEvent(InputAction action) => (m_ActionId, m_ActionName) = (action.id.ToString(), action.ToString());

            public string actionId => m_ActionId;
            public string actionName => m_ActionName;
        }

        static readonly List<PlayerInput> Players = new();

        [SerializeField] InputActionAsset m_Actions;
        [SerializeField] PlayerNotifications m_NotificationBehavior;
        [SerializeField] ActionEvent[] m_ActionEvents;
        [SerializeField] bool m_NeverAutoSwitchControlSchemes;
        [SerializeField] string m_DefaultControlScheme, m_DefaultActionMap;

        InputActionMap map;

        public event Action<InputAction.CallbackContext> onActionTriggered;
        public event Action<PlayerInput> onControlsChanged;

        public static ReadOnlyArray<PlayerInput> all => Players.ToArray();
        public static bool isSinglePlayer => Players.Count <= 1;
        public int playerIndex => Players.IndexOf(this);
        public Users.InputUser user => new() { Player = this };
        public bool inputIsActive { get; private set; }
        public string currentControlScheme { get; private set; }
        public ReadOnlyArray<InputDevice> devices { get; private set; }
        public PlayerNotifications notificationBehavior { get => m_NotificationBehavior; set => m_NotificationBehavior = value; }
        public ReadOnlyArray<ActionEvent> actionEvents { get => m_ActionEvents; set => m_ActionEvents = value.ToArray(); }
        public bool neverAutoSwitchControlSchemes { get => m_NeverAutoSwitchControlSchemes; set => m_NeverAutoSwitchControlSchemes = value; }
        public string defaultControlScheme { get => m_DefaultControlScheme; set => m_DefaultControlScheme = value; }
        public string defaultActionMap { get => m_DefaultActionMap; set => m_DefaultActionMap = value; }

        public InputActionAsset actions
        {
            get => m_Actions;
            set
            {
                var isLive = Players.Contains(this);
                if (isLive) OnDisable();
                (m_Actions, map) = (value, null);
                if (isLive) OnEnable();
            }
        }

        public InputActionMap currentActionMap
        {
            get => map;
            set
            {
                var old = map;
                map = null;
                old?.Disable();
                (map = value)?.Enable();
            }
        }

        InputControlScheme? CurrentScheme => currentControlScheme == null ? null : Scheme(currentControlScheme);
        InputDevice[] Free => InputSystem.devices.Except(Players.Where(other => other != this).SelectMany(other => other.devices)).ToArray();

        public static PlayerInput GetPlayerByIndex(int playerIndex) => Players.ElementAtOrDefault(playerIndex);

        public void SwitchCurrentActionMap(string mapNameOrId) => currentActionMap = m_Actions.FindActionMap(mapNameOrId, throwIfNotFound: true);
        public void SwitchCurrentControlScheme(string controlScheme, params InputDevice[] devices) => Use(Scheme(controlScheme), devices);
        public bool SwitchCurrentControlScheme(params InputDevice[] devices) => TryScheme(m_Actions.controlSchemes, devices, devices[0]);

        public void ActivateInput()
        {
            inputIsActive = true;
            if (map == null && m_Actions && !string.IsNullOrEmpty(m_DefaultActionMap)) SwitchCurrentActionMap(m_DefaultActionMap);
            else map?.Enable();
        }

        public void DeactivateInput()
        {
            map?.Disable();
            inputIsActive = false;
        }

        internal void Pair(InputDevice device) => Use(CurrentScheme, devices.Union(new[] { device }).ToArray());

        void OnEnable()
        {
            if (m_Actions && Players.Exists(other => other.m_Actions == m_Actions)) m_Actions = Instantiate(m_Actions);
            Players.Add(this);
            if (!m_Actions) return;
            foreach (var each in m_Actions.actionMaps) each.actionTriggered += Notify;
            InputSystem.onEvent += SwitchByActivity;
            InputSystem.onDeviceChange += FollowDevice;
            var schemes = m_Actions.controlSchemes.OrderByDescending(scheme => Names.Same(scheme.name, m_DefaultControlScheme));
            if (!TryScheme(schemes, Free, null)) Use(null, m_Actions.controlSchemes.Count > 0 ? new InputDevice[0] : Array.FindAll(Free, HasBindingFor));
            ActivateInput();
        }

        void OnDisable()
        {
            DeactivateInput();
            Players.Remove(this);
            if (!m_Actions) return;
            foreach (var each in m_Actions.actionMaps) each.actionTriggered -= Notify;
            InputSystem.onEvent -= SwitchByActivity;
            InputSystem.onDeviceChange -= FollowDevice;
            (devices, m_Actions.devices, m_Actions.bindingMask) = (default, null, null);
        }

        InputControlScheme Scheme(string name) => m_Actions.controlSchemes[m_Actions.FindControlSchemeIndex(name)];
        bool HasBindingFor(InputDevice device) => m_Actions.bindings.Any(binding => InputControlPath.TryFindControl(device, binding.effectivePath) != null);

        bool TryScheme(IEnumerable<InputControlScheme> schemes, InputDevice[] offered, InputDevice needed)
        {
            foreach (var scheme in schemes)
            {
                if (scheme.Pick(offered) is not { } picked || needed != null && !picked.Contains(needed)) continue;
                Use(scheme, picked);
                return true;
            }
            return false;
        }

        void Use(InputControlScheme? scheme, InputDevice[] paired)
        {
            (currentControlScheme, devices) = (scheme?.name, paired);
            m_Actions.devices = devices;
            m_Actions.bindingMask = scheme is { } used ? InputBinding.MaskByGroup(used.bindingGroup) : null;
            if (m_NotificationBehavior == PlayerNotifications.InvokeCSharpEvents) onControlsChanged?.Invoke(this);
            else Send("OnControlsChanged", this);
        }

        void SwitchByActivity(InputEventPtr received, InputDevice device)
        {
            if (InputLoop.IsEditors || !isSinglePlayer || m_NeverAutoSwitchControlSchemes || devices.Contains(device)) return;
            if (received.Event.Actuated().Length > 0 && HasBindingFor(device)) TryScheme(m_Actions.controlSchemes, Free.Prepend(device).ToArray(), device);
        }

        void FollowDevice(InputDevice device, InputDeviceChange change)
        {
            if (change == InputDeviceChange.Added && isSinglePlayer && m_Actions.controlSchemes.Count == 0 && HasBindingFor(device)) Pair(device);
            if (change != InputDeviceChange.Removed || !devices.Contains(device)) return;
            Use(CurrentScheme, devices.Where(other => other != device).ToArray());
            Send("OnDeviceLost", this);
        }

        // Messages tell of a button's press alone, and not of its release.
        void Notify(InputAction.CallbackContext context)
        {
            if (!inputIsActive) return;
            if (m_NotificationBehavior == PlayerNotifications.InvokeCSharpEvents) onActionTriggered?.Invoke(context);
            else if (m_NotificationBehavior == PlayerNotifications.InvokeUnityEvents)
                foreach (var listener in actionEvents.Where(one => one.actionId == context.action.id.ToString())) listener.Invoke(context);
            else if (context.performed || context.canceled && context.action.type == InputActionType.Value)
            {
                var word = Regex.Replace(context.action.name, @"\W", "");
                Send("On" + char.ToUpperInvariant(word[0]) + word.Substring(1), new InputValue { Context = context });
            }
        }

        void Send(string message, object value)
        {
            if (m_NotificationBehavior > PlayerNotifications.BroadcastMessages) return;
            foreach (var part in m_NotificationBehavior == PlayerNotifications.SendMessages ? new[] { transform } : GetComponentsInChildren<Transform>())
                part.gameObject.SendMessage(message, value, SendMessageOptions.DontRequireReceiver);
        }
    }
}
