using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public enum InputActionType { Value, Button, PassThrough }

    public enum InputActionPhase { Disabled, Waiting, Started, Performed, Canceled }

    public enum InputActionChange
    {
        ActionEnabled, ActionDisabled, ActionMapEnabled, ActionMapDisabled, ActionStarted, ActionPerformed, ActionCanceled,
        BoundControlsAboutToChange, BoundControlsChanged,
    }

    [Serializable]
    public sealed partial class InputAction : IDisposable
    {
        public struct CallbackContext
        {
            public InputAction action { get; internal set; }
            public InputActionPhase phase => action?.phase ?? default;
            public bool started => phase == InputActionPhase.Started;
            public bool performed => phase == InputActionPhase.Performed;
            public bool canceled => phase == InputActionPhase.Canceled;
            public InputControl control => action.activeControl;
            public IInputInteraction interaction => action.interaction;
            public double time => action.changeTime;
            public double startTime => action.startTime;
            public double duration => time - startTime;
            public Type valueType => action.active?.ValueType;

            public TValue ReadValue<TValue>() where TValue : struct => action.ReadValue<TValue>();
            public object ReadValueAsObject() => action.ReadValueAsObject();
            public bool ReadValueAsButton() => action.IsInProgress() && action.active.Magnitude >= InputSystem.settings.defaultButtonPressPoint;
        }

        internal static InputAction[] Enabled = { };

        [SerializeField] string m_Name;
        [SerializeField] InputActionType m_Type;
        [SerializeField] string m_ExpectedControlType;
        [SerializeField] internal string m_Id;
        [SerializeField] string m_Processors, m_Interactions;
        [SerializeField] List<InputBinding> m_SingletonActionBindings = new();

        Source[] sources;

        public InputAction() { }

        public InputAction(string name = null, InputActionType type = default, string binding = null, string interactions = null,
            string processors = null, string expectedControlType = null)
        {
            (m_Name, m_Type, m_ExpectedControlType) = (name, type, expectedControlType);
            if (string.IsNullOrEmpty(binding)) (m_Interactions, m_Processors) = (interactions, processors);
            else m_SingletonActionBindings.Add(new(binding, name, null, processors, interactions));
        }

        public event Action<CallbackContext> started, performed, canceled;

        public string name => m_Name;
        public InputActionType type => m_Type;
        public Guid id => new(string.IsNullOrEmpty(m_Id) ? m_Id = Guid.NewGuid().ToString() : m_Id);
        public string interactions => m_Interactions;
        public string processors => m_Processors;
        public string expectedControlType => m_ExpectedControlType;
        public InputActionMap actionMap { get; internal set; }
        public InputBinding? bindingMask { get; set; }
        public InputActionPhase phase { get; private set; }
        public bool enabled => phase != InputActionPhase.Disabled;
        public bool inProgress => IsInProgress();
        public bool triggered => WasPerformedThisFrame();
        public InputControl activeControl { get; private set; }
        public ReadOnlyArray<InputBinding> bindings => OwnIndices.Select(index => AllBindings[index]).ToArray();
        public ReadOnlyArray<InputControl> controls => (sources ?? Sources()).SelectMany(one => one.Parts).Select(part => part.control).Distinct().ToArray();

        internal List<InputBinding> AllBindings => actionMap?.m_Bindings ?? m_SingletonActionBindings;

        internal IEnumerable<int> OwnIndices => Enumerable.Range(0, AllBindings.Count)
            .Where(index => actionMap == null || Names.Same(AllBindings[index].action, name) || AllBindings[index].action == m_Id);

        public bool IsPressed() => isPressed;
        public bool IsInProgress() => phase is InputActionPhase.Started or InputActionPhase.Performed;
        public bool WasPressedThisFrame() => IsNow(pressedAt);
        public bool WasReleasedThisFrame() => IsNow(releasedAt);
        public bool WasPerformedThisFrame() => IsNow(performedAt);
        public void Dispose() => Disable();
        public void Reset() => Cancel(InputState.currentTime);
        public override string ToString() => actionMap == null ? name ?? "<Unnamed>" : $"{actionMap.name}/{name}";

        public object ReadValueAsObject() => !IsInProgress() ? null
            : active.ValueType == typeof(Vector2) ? (Vector2)active.Value
            : active.ValueType == typeof(Vector3) ? active.Value
            : active.ValueType == typeof(TouchState) ? ((InputControl<TouchState>)activeControl).ReadValue() : (object)active.Value.x;

        public TValue ReadValue<TValue>() where TValue : struct => ReadValueAsObject() switch
        {
            null => default,
            TValue value => value,
            _ => throw new InvalidOperationException($"Cannot read value of type '{typeof(TValue).Name}' from control '{activeControl.path}' " +
                $"bound to action '{this}' (control is a '{activeControl.GetType().Name}' with value type '{active.ValueType.Name}')"),
        };

        public void Enable()
        {
            if (enabled) return;
            _ = InputSystem.devices;
            (phase, sources, checksInitialState) = (InputActionPhase.Waiting, Sources(), type == InputActionType.Value);
            Enabled = Enabled.Append(this).ToArray();
            InputSystem.Tell(this, InputActionChange.ActionEnabled);
        }

        public void Disable()
        {
            if (!enabled) return;
            Reset();
            (phase, sources) = (InputActionPhase.Disabled, null);
            Enabled = Array.FindAll(Enabled, other => other != this);
            InputSystem.Tell(this, InputActionChange.ActionDisabled);
        }

        internal static void ResolveAll()
        {
            foreach (var action in Enabled) action.Resolve();
        }

        /// <summary>The end of Play mode disables every action, and calls nobody.</summary>
        internal static void ForgetAll()
        {
            foreach (var action in Enabled) (action.phase, action.sources, action.active, action.isPressed) = (default, null, null, false);
            Enabled = Array.Empty<InputAction>();
        }

        void Resolve()
        {
            if (!enabled) return;
            sources = Sources();
            checksInitialState |= type == InputActionType.Value && !IsInProgress();
            if (active == null) return;
            if (Array.Find(sources, source => source.Parts.Any(part => part.control == activeControl)) is { } same) active = same;
            else Reset();
        }

        Source[] Sources()
        {
            var (all, found) = (bindings, new List<Source>());
            var devices = actionMap?.devices ?? InputSystem.devices;
            var masks = new[] { bindingMask, actionMap?.bindingMask, actionMap?.asset?.bindingMask };
            IEnumerable<(string, InputControl)> PartsOf(InputBinding binding) =>
                devices.Where(device => device.added && masks.All(mask => mask?.Admits(binding) != false))
                .SelectMany(device => InputControlPath.All(device, binding.effectivePath))
                    .Select(control => ((binding.name ?? "").ToLowerInvariant(), control));
            for (var index = 0; index < all.Count; index++)
            {
                var binding = all[index];
                Source Made(IEnumerable<(string, InputControl)> parts) => new()
                {
                    Parts = parts.ToArray(),
                    Composite = binding.isComposite ? Spec.Parse(binding.path)[0] : null,
                    Interactions = Spec.Parse(binding.interactions, interactions),
                    Steps = Spec.Parse(binding.processors, processors),
                };
                if (binding.isComposite) found.Add(Made(all.Skip(index + 1).TakeWhile(part => part.isPartOfComposite).SelectMany(PartsOf)));
                else if (!binding.isPartOfComposite) found.AddRange(PartsOf(binding).Select(part => Made(new[] { part })));
            }
            return found.Where(source => source.Parts.Length > 0).ToArray();
        }

        static bool IsNow(uint step) => !InputLoop.IsEditors && step == InputLoop.Step;
    }
}
