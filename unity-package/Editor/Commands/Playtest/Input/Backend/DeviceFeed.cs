#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.LowLevel;

namespace DSH.UnityBridge
{
    /// <summary>What is held on one device. Each event carries the whole state.</summary>
    abstract class DeviceFeed
    {
        const double Instant = 1e-6;

        protected readonly Dictionary<string, Vector2> held = new Dictionary<string, Vector2>();
        bool isAccepted;

        protected DeviceFeed(InputDevice device) => Device = device;

        public InputDevice Device { get; }
        public bool IsDue { get; protected set; }

        /// <summary>Its state is gone after each update, and has to be sent again.</summary>
        protected virtual bool Repeats => false;

        public Vector2 Held(string control) => held.GetValueOrDefault(control);

        public virtual void Set(string control, Vector2 value)
        {
            if (value == Held(control)) return;
            if (value == Vector2.zero) held.Remove(control);
            else held[control] = value;
            IsDue = true;
        }

        /// <summary>The name under which <see cref="Set"/> drives a control, or null if it cannot.</summary>
        public abstract string NameFor(InputControl control);

        /// <param name="time">Negative for now.</param>
        public void BeforeUpdate(double time)
        {
            isAccepted = false;
            IsDue |= Repeats;
            // An event that is older than the device's last is dropped.
            if (IsDue && Device.added) Queue(time < 0 ? time : Math.Max(time, Device.lastUpdateTime + Instant));
        }

        /// <summary>
        /// Lets one event through in an update for which one was sent. Nothing tells a person's event from ours, and the game's
        /// listeners see even a handled one, so each gets our state written over its own.
        /// </summary>
        public bool Admits(InputEventPtr received)
        {
            var isWhole = received.IsA<StateEvent>();
            if (!isWhole && !received.IsA<DeltaStateEvent>()) return false;
            var isWanted = IsDue && !isAccepted && isWhole && received.time >= Device.lastUpdateTime && InputState.currentUpdateType != InputUpdateType.Editor;
            if (Device.native) Overwrite(received, isWanted);
            isAccepted |= isWanted;
            return isWanted;
        }

        public void AfterUpdate()
        {
            if (!isAccepted) return;
            IsDue = isAccepted = false;
            Taken();
        }

        /// <summary>Needs no frame, and works in a paused game.</summary>
        public void ReleaseAll(InputUpdateType gameUpdate)
        {
            var wasHeld = held.Count > 0 || IsDue;
            held.Clear();
            if (!wasHeld || !Device.added) return;
            InputSystem.ResetDevice(Device);
            Rest(gameUpdate);
        }

        /// <summary>Writes a state with nothing held, past the queue, so that no player takes it for activity.</summary>
        public virtual void Rest(InputUpdateType gameUpdate) { }

        protected abstract void Queue(double time);
        protected virtual void Overwrite(InputEventPtr received, bool isWanted) { }
        protected virtual void Taken() { }

        protected string PathOf(InputControl control) => control.path.Substring(Device.path.Length).TrimStart('/').ToLowerInvariant();

        /// <summary>A stick or the like, with what its axes and sides hold.</summary>
        protected Vector2 Plane(string control)
        {
            float Part(string name) => Held($"{control}/{name}").x;
            return Held(control) + new Vector2(Part("x") + Part("right") - Part("left"), Part("y") + Part("up") - Part("down"));
        }
    }
}
#endif
