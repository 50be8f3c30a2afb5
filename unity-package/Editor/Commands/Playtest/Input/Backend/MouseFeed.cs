#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System.Linq;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;
using UnityEngine.InputSystem.LowLevel;

namespace DSH.UnityBridge
{
    sealed class MouseFeed : DeviceFeed
    {
        const float WindowsNotch = 120;

        // In the order of MouseButton.
        static readonly string[] Buttons = { "leftbutton", "rightbutton", "middlebutton", "forwardbutton", "backbutton" };

        /// <summary>Where the last run in this game left the mouse.</summary>
        public static Vector2? LeftAt;

        readonly Mouse mouse;
        Vector2 delta, scroll;
        bool repeats;

        public MouseFeed(InputDevice device) : base(device) => mouse = (Mouse)device;

        /// <summary>Ask inside the player loop, where the screen is the game's.</summary>
        public Vector2 Position => LeftAt ??= new Vector2(Screen.width / 2, Screen.height / 2);

        protected override bool Repeats => repeats;

        static float Notch => Application.platform != RuntimePlatform.WindowsEditor || IsScrollUniform ? 1 : WindowsNotch;

        // From Unity 6 with Input System 1.9, unless the settings keep the platform's range.
        static bool IsScrollUniform =>
#if UNITY_6000_0_OR_NEWER
            typeof(InputSettings).GetProperty("scrollDeltaBehavior")?.GetValue(InputSystem.settings).ToString() == "UniformAcrossAllPlatforms";
#else
            false;
#endif

        public void MoveTo(Vector2 pixel)
        {
            delta += pixel - Position;
            (LeftAt, IsDue) = (pixel, true);
        }

        public void Nudge(Vector2 pixels, Vector2 notches)
        {
            (delta, scroll, IsDue) = (delta + pixels, scroll + notches * Notch, true);
            if (Cursor.lockState != CursorLockMode.Locked)
                LeftAt = Vector2.Min(Vector2.Max(Position + pixels, Vector2.zero), new Vector2(Screen.width, Screen.height));
        }

        public override void Set(string control, Vector2 value)
        {
            if (control != "position") base.Set(control, value);
            else if (value != Vector2.zero) MoveTo(value);
            repeats = held.Keys.Except(Buttons).Any();
        }

        public override string NameFor(InputControl control)
        {
            var path = control == mouse.press ? Buttons[0] : PathOf(control);
            return Buttons.Contains(path) || path == "position" || path.StartsWith("delta") || path.StartsWith("scroll") ? path : null;
        }

        public override void Rest(InputUpdateType gameUpdate) => InputState.Change(mouse, new MouseState { position = Position - delta }, gameUpdate);

        protected override void Queue(double time) => InputSystem.QueueStateEvent(mouse, State(), time);
        protected override void Taken() => delta = scroll = Vector2.zero;

        protected override void Overwrite(InputEventPtr received, bool isWanted)
        {
            var state = State();
            mouse.position.WriteValueIntoEvent(state.position, received);
            mouse.delta.WriteValueIntoEvent(isWanted ? state.delta : default, received);
            mouse.scroll.WriteValueIntoEvent(isWanted ? state.scroll : default, received);
            mouse.clickCount.WriteValueIntoEvent((int)state.clickCount, received);
            foreach (var button in Buttons) ((ButtonControl)mouse[button]).WriteValueIntoEvent(held.ContainsKey(button) ? 1f : 0f, received);
        }

        MouseState State()
        {
            var state = new MouseState { position = LeftAt ?? default, delta = delta + Plane("delta"), scroll = scroll + Plane("scroll") };
            for (var index = 0; index < Buttons.Length; index++) state = state.WithButton((MouseButton)index, held.ContainsKey(Buttons[index]));
            state.clickCount = (ushort)(state.buttons == 0 ? 0 : 1);
            return state;
        }
    }
}
#endif
