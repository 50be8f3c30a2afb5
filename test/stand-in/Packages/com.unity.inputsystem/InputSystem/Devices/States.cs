namespace UnityEngine.InputSystem.LowLevel
{
    public interface IInputStateTypeInfo { }

    interface IDeviceState
    {
        /// <summary>False if the device has another format, and so ignores the event.</summary>
        bool WriteTo(InputDevice device, float[] state);
    }

    public enum MouseButton { Left, Right, Middle, Forward, Back }

    public enum GamepadButton
    {
        DpadUp, DpadDown, DpadLeft, DpadRight, North, East, South, West, LeftStick, RightStick, LeftShoulder, RightShoulder, Start, Select,
        LeftTrigger = 32, RightTrigger, X = West, Y = North, A = South, B = East, Cross = South, Square = West, Triangle = North, Circle = East,
    }

    public struct KeyboardState : IInputStateTypeInfo, IDeviceState
    {
        ulong low, high;

        public KeyboardState(params Key[] pressedKeys) : this()
        {
            foreach (var key in pressedKeys) Press(key);
        }

        public void Press(Key key) => Set(key, true);
        public void Release(Key key) => Set(key, false);

        public void Set(Key key, bool state)
        {
            ref var word = ref (int)key < 64 ? ref low : ref high;
            word = state ? word | 1UL << (int)key : word & ~(1UL << (int)key);
        }

        bool IDeviceState.WriteTo(InputDevice device, float[] state)
        {
            if (device is not Keyboard) return false;
            for (var key = 1; key <= state.Length; key++) state[key - 1] = (key < 64 ? low : high) >> key & 1;
            return true;
        }
    }

    public struct MouseState : IInputStateTypeInfo, IDeviceState
    {
        public Vector2 position, delta, scroll;
        public ushort buttons, clickCount;

        public MouseState WithButton(MouseButton button, bool state = true)
        {
            buttons = (ushort)(state ? buttons | 1 << (int)button : buttons & ~(1 << (int)button));
            return this;
        }

        bool IDeviceState.WriteTo(InputDevice device, float[] state)
        {
            if (device is not Mouse mouse) return false;
            mouse.position.Write(state, position);
            mouse.delta.Write(state, delta);
            mouse.scroll.Write(state, scroll);
            mouse.clickCount.Write(state, clickCount);
            for (var bit = 0; bit <= (int)MouseButton.Back; bit++) state[mouse.leftButton.Slot + bit] = buttons >> bit & 1;
            return true;
        }
    }

    public struct GamepadState : IInputStateTypeInfo, IDeviceState
    {
        public uint buttons;
        public Vector2 leftStick, rightStick;
        public float leftTrigger, rightTrigger;

        public GamepadState(params GamepadButton[] buttons) : this()
        {
            foreach (var button in buttons) WithButton(button);
        }

        /// <summary>A trigger is no bit: it asserts, and lands on the d-pad.</summary>
        public GamepadState WithButton(GamepadButton button, bool value = true)
        {
            Debug.Assert((int)button < 32, "Expected button < 32, so we fit into the 32 bit wide bitmask");
            buttons = value ? buttons | 1U << (int)button : buttons & ~(1U << (int)button);
            return this;
        }

        // A real gamepad has its maker's format.
        bool IDeviceState.WriteTo(InputDevice device, float[] state)
        {
            if (device is not Gamepad { native: false } pad) return false;
            for (var bit = 0; bit <= (int)GamepadButton.Select; bit++) state[bit] = buttons >> bit & 1;
            pad.leftStick.Write(state, leftStick);
            pad.rightStick.Write(state, rightStick);
            pad.leftTrigger.Write(state, leftTrigger);
            pad.rightTrigger.Write(state, rightTrigger);
            return true;
        }
    }

    public struct TouchState : IInputStateTypeInfo, IDeviceState
    {
        public int touchId;
        public Vector2 position, delta, startPosition;
        public float pressure;

        public TouchPhase phase { get; set; }
        public bool isInProgress => phase is TouchPhase.Began or TouchPhase.Moved or TouchPhase.Stationary;

        bool IDeviceState.WriteTo(InputDevice device, float[] state)
        {
            (device as Touchscreen)?.primaryTouch.Write(state, this);
            return device is Touchscreen;
        }
    }
}
