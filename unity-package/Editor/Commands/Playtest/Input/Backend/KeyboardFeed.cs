#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;
using UnityEngine.InputSystem.LowLevel;

namespace DSH.UnityBridge
{
    sealed class KeyboardFeed : DeviceFeed
    {
        readonly Keyboard keyboard;
        readonly HashSet<Key> down = new HashSet<Key>();
        string typed = "";

        public KeyboardFeed(InputDevice device) : base(device) => keyboard = (Keyboard)device;

        public override void Set(string control, Vector2 value)
        {
            base.Set(control, value);
            var key = ((KeyControl)keyboard[control]).keyCode;
            if (value == Vector2.zero) down.Remove(key);
            else if (down.Add(key)) typed += TextOf(control);
        }

        public override string NameFor(InputControl control) => control switch
        {
            KeyControl => PathOf(control),
            AnyKeyControl => "space",
            { name: "shift" or "ctrl" or "alt" } => "left" + control.name,
            _ => null,
        };

        public override void Rest(InputUpdateType gameUpdate) => InputState.Change(keyboard, default(KeyboardState), gameUpdate);

        protected override void Queue(double time) => InputSystem.QueueStateEvent(keyboard, new KeyboardState(down.ToArray()), time);

        protected override void Overwrite(InputEventPtr received, bool isWanted)
        {
            foreach (var key in keyboard.allKeys) key?.WriteValueIntoEvent(down.Contains(key.keyCode) ? 1f : 0f, received);
        }

        // Directly, since text events are kept out with the rest of a person's typing.
        protected override void Taken()
        {
            var text = typed;
            typed = "";
            foreach (var character in text) keyboard.OnTextInput(character);
        }

        string TextOf(string control)
        {
            var modifiers = held.Keys.Where(ControlNames.IsModifier).ToArray();
            if (modifiers.Any(name => !name.EndsWith("shift"))) return "";
            if (control == "space") return " ";
            return control.Length > 1 ? "" : modifiers.Length == 0 ? control : char.IsLetter(control[0]) ? control.ToUpperInvariant() : "";
        }
    }
}
#endif
