using System;
using System.Linq;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public enum InputDeviceChange { Added, Removed, Disconnected, Reconnected, Enabled, Disabled, UsageChanged, ConfigurationChanged, SoftReset, HardReset }

    /// <summary>It has one state for the game and one for the Editor. The latest update decides which is read.</summary>
    public class InputDevice : InputControl
    {
        sealed class Buffer
        {
            public float[] Now, Before;
            public uint Step;
        }

        Buffer game, editor;
        int slots;

        internal bool IsOff, IsOffInBackground;

        internal InputDevice() : base(null, null) => name = layout;

        public int deviceId { get; internal set; }
        public bool native { get; internal set; }
        public bool added { get; internal set; }
        public double lastUpdateTime { get; internal set; }
        public string layout => GetType().Name;
        public override Type valueType => typeof(byte[]);
        public ReadOnlyArray<InputControl> allControls => Descendants.ToArray();
        public bool wasUpdatedThisFrame => Current.Step == InputLoop.Step;

        /// <summary>In the Editor's updates it hides that the device is off for want of focus.</summary>
        internal bool disabledInFrontend => IsOff;
        public bool enabled => !IsOff && (!IsOffInBackground || InputLoop.IsEditors);

        internal float[] State => Current.Now;
        internal float[] PreviousState => Current.Before;

        Buffer Current => !added
            ? throw new InvalidOperationException($"Cannot query value of control '{path}' before '{name}' has been added to system!")
            : InputLoop.IsEditors ? editor : game;

        public virtual void MakeCurrent() { }

        internal virtual void Removed() { }

        /// <summary>Before each update, for the controls that last only one.</summary>
        internal virtual void BeginUpdate() { }

        internal virtual void Receive(InputEvent received) => Change(received.Over(State), received.Time);
        internal override Vector2 Vector(float[] state) => default;
        internal int NewSlot() => slots++;
        internal float[] NewState() => new float[slots];
        internal void Allocate() => (game, editor) = (new() { Now = NewState(), Before = NewState() }, new() { Now = NewState(), Before = NewState() });

        internal bool Is(string baseLayout)
        {
            for (var type = GetType(); type != typeof(InputControl); type = type.BaseType)
                if (Names.Same(type.Name, baseLayout)) return true;
            return false;
        }

        internal void Change(float[] state, double time)
        {
            var (buffer, before) = (Current, State);
            if (buffer.Step != InputLoop.Step) (buffer.Before, buffer.Step) = (before, InputLoop.Step);
            buffer.Now = state;
            if (!InputLoop.IsEditors) InputAction.StateChanged(this, before, time);
        }

        internal void Change(Action<float[]> edit, double time)
        {
            var state = (float[])State.Clone();
            edit(state);
            Change(state, time);
        }
    }
}
