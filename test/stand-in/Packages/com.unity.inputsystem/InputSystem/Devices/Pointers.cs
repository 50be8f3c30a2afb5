using System.Linq;
using UnityEngine.InputSystem.Controls;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public enum TouchPhase { None, Began, Moved, Ended, Canceled, Stationary }

    public class Pointer : InputDevice
    {
        internal Pointer() { }

        public static Pointer current { get; private set; }
        public Vector2Control position { get; private protected set; }
        public DeltaControl delta { get; private protected set; }
        public ButtonControl press { get; private protected set; }

        public override void MakeCurrent() => current = this;

        internal override void Removed() => current = current == this ? null : current;

        private protected void Zero(Vector2Control control)
        {
            if (control.Raw(State) != Vector2.zero) Change(state => control.Write(state, default), InputState.currentTime);
        }
    }

    /// <summary>Its delta comes from events alone, adds up within an update, and is zero in the next.</summary>
    public class Mouse : Pointer
    {
        public Mouse()
        {
            (position, delta, scroll) = (new(this, "position") { Usages = new[] { "Point" } }, new(this, "delta"), new(this, "scroll"));
            leftButton = new(this, "leftButton") { Usages = new[] { "PrimaryAction" } };
            (rightButton, middleButton) = (new(this, "rightButton"), new(this, "middleButton"));
            (forwardButton, backButton, clickCount) = (new(this, "forwardButton"), new(this, "backButton"), new(this, "clickCount"));
            press = new(this, "press", leftButton.Raw);
        }

        public static new Mouse current { get; private set; }
        public DeltaControl scroll { get; }
        public ButtonControl leftButton { get; }
        public ButtonControl rightButton { get; }
        public ButtonControl middleButton { get; }
        public ButtonControl forwardButton { get; }
        public ButtonControl backButton { get; }
        public IntegerControl clickCount { get; }

        public override void MakeCurrent()
        {
            base.MakeCurrent();
            current = this;
        }

        internal override void Removed()
        {
            base.Removed();
            if (current == this) current = null;
        }

        internal override void BeginUpdate()
        {
            Zero(delta);
            Zero(scroll);
        }

        internal override void Receive(InputEvent received)
        {
            var state = received.Over(State);
            foreach (var sum in new[] { delta, scroll })
                if (!float.IsNaN(received.Values[sum.x.Slot])) sum.Write(state, sum.Raw(state) + sum.Raw(State));
            Change(state, received.Time);
        }
    }

    /// <summary>It follows fingers by their ids: a touch that has not begun is dropped.</summary>
    public class Touchscreen : Pointer
    {
        readonly double[] began = new double[10];

        public Touchscreen()
        {
            primaryTouch = new(this, "primaryTouch");
            touches = Enumerable.Range(0, began.Length).Select(index => new TouchControl(this, "touch" + index)).ToArray();
            position = new(this, "position", primaryTouch.position.Raw) { Usages = new[] { "Point" } };
            (delta, press) = (new(this, "delta", primaryTouch.delta.Raw), new TouchPressControl(this, primaryTouch.press.Raw));
        }

        public static new Touchscreen current { get; private set; }
        public TouchControl primaryTouch { get; }
        public ReadOnlyArray<TouchControl> touches { get; }

        public override void MakeCurrent()
        {
            base.MakeCurrent();
            current = this;
        }

        internal override void Removed()
        {
            base.Removed();
            if (current == this) current = null;
        }

        internal override void BeginUpdate()
        {
            Zero(primaryTouch.delta);
            for (var index = 0; index < touches.Count; index++) Zero(touches[index].delta);
        }

        internal override void Receive(InputEvent received)
        {
            if (received.Touch is not { touchId: not 0 } touch) return;
            var begins = touch.phase == TouchPhase.Began;
            var index = touches.IndexOf(slot => begins ? !slot.isInProgress : slot.touchId.ReadValue() == touch.touchId);
            if (index < 0) return;
            var before = touches[index].ReadValue();
            if (begins) (began[index], touch.startPosition, touch.delta) = (received.Time, touch.position, default);
            else (touch.startPosition, touch.delta) =
                (before.startPosition, before.delta + (touch.delta == default ? touch.position - before.position : touch.delta));
            var isPrimary = begins ? !primaryTouch.isInProgress : primaryTouch.touchId.ReadValue() == touch.touchId;
            var isTap = !touch.isInProgress && received.Time - began[index] <= InputSystem.settings.defaultTapTime &&
                (touch.position - touch.startPosition).magnitude <= 5;
            foreach (var control in isPrimary ? new[] { primaryTouch, touches[index] } : new[] { touches[index] })
            {
                Change(state => control.Write(state, touch), received.Time);
                if (!isTap) continue;
                Change(state => control.tap.Write(state, 1), received.Time);
                Change(state => control.tap.Write(state, 0), received.Time);
            }
        }
    }
}

namespace UnityEngine.InputSystem.EnhancedTouch
{
    public static class EnhancedTouchSupport
    {
        public static bool enabled { get; private set; }

        public static void Enable() => enabled = true;
        public static void Disable() => enabled = false;
    }

    public struct Touch
    {
        TouchState state;

        public static ReadOnlyArray<Touch> activeTouches => !EnhancedTouchSupport.enabled
            ? throw new System.InvalidOperationException("EnhancedTouch API is not enabled; call EnhancedTouchSupport.Enable()")
            : InputSystem.devices.OfType<Touchscreen>().SelectMany(screen => screen.touches)
                .Where(touch => touch.isInProgress || touch.press.wasReleasedThisFrame).Select(Of).ToArray();

        public int touchId => state.touchId;
        public TouchPhase phase => state.phase;
        public Vector2 screenPosition => state.position;
        public Vector2 startScreenPosition => state.startPosition;
        public Vector2 delta => state.delta;
        public bool began => phase == TouchPhase.Began;
        public bool inProgress => state.isInProgress;
        public bool ended => !inProgress;

        static Touch Of(TouchControl control)
        {
            var touch = new Touch { state = control.ReadValue() };
            if (control.isInProgress && !control.press.wasPressedThisFrame && touch.delta == default) touch.state.phase = TouchPhase.Stationary;
            return touch;
        }
    }
}
