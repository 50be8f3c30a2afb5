using System;
using UnityEngine.InputSystem.LowLevel;

namespace UnityEngine.InputSystem.Controls
{
    public class AxisControl : InputControl<float>
    {
        readonly Func<float[], float> derive;

        internal readonly int Slot = -1;
        internal bool HasDeadzone;

        internal AxisControl(InputControl parent, string name, Func<float[], float> derive = null) : base(parent, name)
        {
            (this.derive, synthetic) = (derive, derive != null);
            if (derive == null) Slot = device.NewSlot();
        }

        internal override float Raw(float[] state) => derive?.Invoke(state) ?? state[Slot];
        internal override float Read(float[] state) => HasDeadzone ? Processors.Deadzone(new Vector2(Raw(state), 0)).x : Raw(state);
        internal override Vector2 Vector(float[] state) => new(Read(state), 0);
        internal override bool Differs(float[] a, float[] b) => Raw(a) != Raw(b);

        internal override void Write(float[] state, float value) =>
            state[derive == null ? Slot : throw new NotSupportedException($"Control '{this}' does not support writing")] = value;
    }

    /// <summary>As before 1.9, an edge is a difference between two updates: a press and release within one is lost.</summary>
    public class ButtonControl : AxisControl
    {
        public float pressPoint = -1;

        internal ButtonControl(InputControl parent, string name, Func<float[], float> derive = null) : base(parent, name, derive) { }

        public float pressPointOrDefault => pressPoint > 0 ? pressPoint : InputSystem.settings.defaultButtonPressPoint;
        public bool isPressed => IsValueConsideredPressed(ReadValue());
        public bool wasPressedThisFrame => device.wasUpdatedThisFrame && isPressed && !WasPressed;
        public bool wasReleasedThisFrame => device.wasUpdatedThisFrame && !isPressed && WasPressed;

        bool WasPressed => IsValueConsideredPressed(ReadValueFromPreviousFrame());

        public bool IsValueConsideredPressed(float value) => value >= pressPointOrDefault;
    }

    public class KeyControl : ButtonControl
    {
        internal KeyControl(InputControl parent, string name, Key key) : base(parent, name) => keyCode = key;

        public Key keyCode { get; }
    }

    public class AnyKeyControl : ButtonControl
    {
        internal AnyKeyControl(InputControl parent) : base(parent, "anyKey", state => Array.Exists(state, value => value != 0) ? 1 : 0) { }
    }

    public class TouchPressControl : ButtonControl
    {
        internal TouchPressControl(InputControl parent, Func<float[], float> derive) : base(parent, "press", derive) { }
    }

    public abstract class WholeControl<TValue> : InputControl<TValue> where TValue : struct
    {
        internal readonly int Slot;

        internal WholeControl(InputControl parent, string name) : base(parent, name) => Slot = device.NewSlot();

        internal override TValue Raw(float[] state) => (TValue)(object)(int)state[Slot];
        internal override Vector2 Vector(float[] state) => new(state[Slot], 0);
        internal override bool Differs(float[] a, float[] b) => a[Slot] != b[Slot];
        internal override void Write(float[] state, TValue value) => state[Slot] = Convert.ToInt32(value);
    }

    public class IntegerControl : WholeControl<int>
    {
        internal IntegerControl(InputControl parent, string name) : base(parent, name) { }
    }

    public class TouchPhaseControl : WholeControl<TouchPhase>
    {
        internal TouchPhaseControl(InputControl parent) : base(parent, "phase") { }
    }

    public class Vector2Control : InputControl<Vector2>
    {
        internal Vector2Control(InputControl parent, string name, Func<float[], Vector2> derive = null) : base(parent, name)
        {
            x = new AxisControl(this, "x", derive == null ? null : state => derive(state).x);
            y = new AxisControl(this, "y", derive == null ? null : state => derive(state).y);
        }

        public AxisControl x { get; }
        public AxisControl y { get; }

        internal override Vector2 Raw(float[] state) => new(x.Raw(state), y.Raw(state));
        internal override Vector2 Vector(float[] state) => Read(state);

        internal override void Write(float[] state, Vector2 value)
        {
            x.Write(state, value.x);
            y.Write(state, value.y);
        }

        private protected ButtonControl Side(string name, AxisControl axis, int sign) => new(this, name, state => Math.Max(0, sign * axis.Read(state)));
    }

    public class DeltaControl : Vector2Control
    {
        internal DeltaControl(InputControl parent, string name, Func<float[], Vector2> derive = null) : base(parent, name, derive) =>
            (up, down, left, right) = (Side("up", y, 1), Side("down", y, -1), Side("left", x, -1), Side("right", x, 1));

        public AxisControl up { get; }
        public AxisControl down { get; }
        public AxisControl left { get; }
        public AxisControl right { get; }
    }

    public class StickControl : Vector2Control
    {
        internal StickControl(InputControl parent, string name) : base(parent, name)
        {
            x.HasDeadzone = y.HasDeadzone = true;
            (up, down, left, right) = (Side("up", y, 1), Side("down", y, -1), Side("left", x, -1), Side("right", x, 1));
        }

        public ButtonControl up { get; }
        public ButtonControl down { get; }
        public ButtonControl left { get; }
        public ButtonControl right { get; }

        internal override Vector2 Read(float[] state) => Processors.Deadzone(Raw(state));
    }

    public class DpadControl : Vector2Control
    {
        // Its buttons are the first four slots of a gamepad.
        internal DpadControl(InputControl parent) : base(parent, "dpad", state => new Vector2(state[3] - state[2], state[0] - state[1])) =>
            (up, down, left, right) = (new(this, "up"), new(this, "down"), new(this, "left"), new(this, "right"));

        public ButtonControl up { get; }
        public ButtonControl down { get; }
        public ButtonControl left { get; }
        public ButtonControl right { get; }

        internal override Vector2 Read(float[] state) => Raw(state).normalized;
    }

    public class TouchControl : InputControl<TouchState>
    {
        internal TouchControl(InputControl parent, string name) : base(parent, name)
        {
            (touchId, tapCount, phase, tap) = (new(this, "touchId"), new(this, "tapCount"), new(this), new(this, "tap"));
            (position, startPosition, delta) = (new(this, "position"), new(this, "startPosition"), new(this, "delta"));
            press = new(this, state => Raw(state).isInProgress ? 1 : 0);
        }

        public IntegerControl touchId { get; }
        public IntegerControl tapCount { get; }
        public TouchPhaseControl phase { get; }
        public ButtonControl tap { get; }
        public Vector2Control position { get; }
        public Vector2Control startPosition { get; }
        public DeltaControl delta { get; }
        public TouchPressControl press { get; }
        public bool isInProgress => ReadValue().isInProgress;

        internal override Vector2 Vector(float[] state) => press.Vector(state);

        internal override TouchState Raw(float[] state) => new()
        {
            touchId = touchId.Raw(state),
            phase = phase.Raw(state),
            position = position.Raw(state),
            delta = delta.Raw(state),
            startPosition = startPosition.Raw(state),
        };

        internal override void Write(float[] state, TouchState value)
        {
            touchId.Write(state, value.touchId);
            phase.Write(state, value.phase);
            position.Write(state, value.position);
            delta.Write(state, value.delta);
            startPosition.Write(state, value.startPosition);
        }
    }
}
