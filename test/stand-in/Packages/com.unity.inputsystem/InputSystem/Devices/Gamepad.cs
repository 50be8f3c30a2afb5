using System.Linq;
using UnityEngine.InputSystem.Controls;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public class Gamepad : InputDevice
    {
        // The buttons take their slots in the order of GamepadButton.
        public Gamepad()
        {
            dpad = new(this);
            buttonNorth = new(this, "buttonNorth") { Aliases = new[] { "y", "triangle" } };
            buttonEast = new(this, "buttonEast") { Aliases = new[] { "b", "circle" }, Usages = new[] { "Back", "Cancel" } };
            buttonSouth = new(this, "buttonSouth") { Aliases = new[] { "a", "cross" }, Usages = new[] { "PrimaryAction", "Submit" } };
            buttonWest = new(this, "buttonWest") { Aliases = new[] { "x", "square" } };
            (leftStickButton, rightStickButton) = (new(this, "leftStickPress"), new(this, "rightStickPress"));
            (leftShoulder, rightShoulder) = (new(this, "leftShoulder"), new(this, "rightShoulder"));
            (startButton, selectButton) = (new(this, "start"), new(this, "select"));
            (leftTrigger, rightTrigger) = (new(this, "leftTrigger"), new(this, "rightTrigger"));
            (leftStick, rightStick) = (new(this, "leftStick"), new(this, "rightStick"));
        }

        public static Gamepad current { get; private set; }
        public static ReadOnlyArray<Gamepad> all => InputSystem.devices.OfType<Gamepad>().ToArray();
        public DpadControl dpad { get; }
        public ButtonControl buttonNorth { get; }
        public ButtonControl buttonEast { get; }
        public ButtonControl buttonSouth { get; }
        public ButtonControl buttonWest { get; }
        public ButtonControl leftStickButton { get; }
        public ButtonControl rightStickButton { get; }
        public ButtonControl leftShoulder { get; }
        public ButtonControl rightShoulder { get; }
        public ButtonControl startButton { get; }
        public ButtonControl selectButton { get; }
        public ButtonControl leftTrigger { get; }
        public ButtonControl rightTrigger { get; }
        public StickControl leftStick { get; }
        public StickControl rightStick { get; }
        public ButtonControl aButton => buttonSouth;
        public ButtonControl bButton => buttonEast;
        public ButtonControl xButton => buttonWest;
        public ButtonControl yButton => buttonNorth;
        public ButtonControl crossButton => buttonSouth;
        public ButtonControl circleButton => buttonEast;
        public ButtonControl squareButton => buttonWest;
        public ButtonControl triangleButton => buttonNorth;

        public ButtonControl this[GamepadButton button] => button switch
        {
            GamepadButton.LeftTrigger => leftTrigger,
            GamepadButton.RightTrigger => rightTrigger,
            _ => Descendants.OfType<ButtonControl>().First(control => control.Slot == (int)button),
        };

        public virtual void SetMotorSpeeds(float lowFrequency, float highFrequency) { }
        public override void MakeCurrent() => current = this;

        internal override void Removed() => current = current == this ? null : current;
    }
}
