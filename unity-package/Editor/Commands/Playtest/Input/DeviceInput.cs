using System;
using System.Collections.Generic;
using UnityEngine;

namespace DSH.UnityBridge
{
    enum DeviceKind { Keyboard, Mouse, Gamepad, Touchscreen }

    /// <summary>A value for one control, named by its path on the device in lower case, such as "leftstick/up".</summary>
    readonly struct DeviceInput
    {
        public readonly DeviceKind Device;
        public readonly string Control;

        /// <summary>A button or an axis has only x.</summary>
        public readonly Vector2 Value;

        public DeviceInput(DeviceKind device, string control, Vector2? value = null) =>
            (Device, Control, Value) = (device, control.ToLowerInvariant(), value ?? Vector2.right);

        public bool IsPointer => Device == DeviceKind.Mouse || Device == DeviceKind.Touchscreen;

        /// <param name="side">Named as the button is, such as Left.</param>
        public static DeviceInput MouseButton(Enum side, bool isDown = true) =>
            new DeviceInput(DeviceKind.Mouse, side + "Button", isDown ? Vector2.right : Vector2.zero);

        public DeviceInput With(Vector2 value) => new DeviceInput(Device, Control, value);

        public override string ToString() => $"<{Device}>/{Control}";
    }

    /// <summary>The Input System, for as long as a playtest owns its devices.</summary>
    interface IInputBackend : IDisposable
    {
        /// <summary>Some input has been set that the game has not yet taken.</summary>
        bool IsDue { get; }

        /// <summary>Why input would not arrive.</summary>
        string Obstacle { get; }

        /// <summary>A hold or a tap is under way, which the Input System times in real seconds.</summary>
        bool IsTiming { get; }

        Vector2 MousePosition { get; }

        /// <summary>It lasts until zero is set.</summary>
        void Set(DeviceInput input);

        /// <summary>Moves the mouse, or the finger that landed last if it is still down.</summary>
        void MoveTo(DeviceKind pointer, Vector2 pixel);

        /// <summary>Gives the mouse a movement and a scroll for one update.</summary>
        void Nudge(Vector2 pixels, Vector2 notches);

        /// <summary>Says where the next finger lands, and gives the control that presses it.</summary>
        DeviceInput NextFinger(Vector2 pixel);

        Vector2 Held(DeviceInput input);

        /// <summary>Whether an action of the game's own is bound to the control, or has answered it in this run.</summary>
        bool HasAction(DeviceInput input);

        INamedAction FindAction(string name);
    }

    /// <summary>An enabled action, watched until this is disposed.</summary>
    interface INamedAction : IDisposable
    {
        bool WasStarted { get; }
        bool WasPerformed { get; }
        bool WaitsForHold { get; }

        /// <summary>What gives the action that value, with modifiers apart because they must come first.</summary>
        (List<DeviceInput> modifiers, List<DeviceInput> inputs) InputsFor(Vector3? value);
    }
}
