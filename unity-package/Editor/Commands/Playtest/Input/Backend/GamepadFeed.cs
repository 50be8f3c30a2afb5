#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.LowLevel;

namespace DSH.UnityBridge
{
    sealed class GamepadFeed : DeviceFeed
    {
        static readonly (string name, GamepadButton button)[] Buttons =
        {
            ("buttonsouth", GamepadButton.South), ("buttoneast", GamepadButton.East), ("buttonwest", GamepadButton.West), ("buttonnorth", GamepadButton.North),
            ("leftshoulder", GamepadButton.LeftShoulder), ("rightshoulder", GamepadButton.RightShoulder), ("start", GamepadButton.Start),
            ("select", GamepadButton.Select), ("leftstickpress", GamepadButton.LeftStick), ("rightstickpress", GamepadButton.RightStick),
        };

        public GamepadFeed(InputDevice device) : base(device) { }

        /// <summary>How far to push a stick so that the game, after the dead zone, reads this value.</summary>
        public static Vector2 PastDeadzone(Vector2 value) =>
            value.normalized * Mathf.Lerp(InputSystem.settings.defaultDeadzoneMin, InputSystem.settings.defaultDeadzoneMax, value.magnitude);

        public override string NameFor(InputControl control) => PathOf(control);
        public override void Rest(InputUpdateType gameUpdate) => InputState.Change(Device, default(GamepadState), gameUpdate);

        protected override void Queue(double time)
        {
            // Triggers are numbers: as buttons they would set a bit of the d-pad.
            var state = new GamepadState
            {
                leftStick = Plane("leftstick"),
                rightStick = Plane("rightstick"),
                leftTrigger = Held("lefttrigger").x,
                rightTrigger = Held("righttrigger").x,
            };
            foreach (var (name, button) in Buttons) state = state.WithButton(button, held.ContainsKey(name));
            var dpad = Plane("dpad");
            state = state.WithButton(GamepadButton.DpadUp, dpad.y > 0).WithButton(GamepadButton.DpadDown, dpad.y < 0)
                .WithButton(GamepadButton.DpadLeft, dpad.x < 0).WithButton(GamepadButton.DpadRight, dpad.x > 0);
            InputSystem.QueueStateEvent(Device, state, time);
        }
    }
}
#endif
