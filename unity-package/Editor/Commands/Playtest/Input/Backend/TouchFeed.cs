#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.LowLevel;
using TouchPhase = UnityEngine.InputSystem.TouchPhase;

namespace DSH.UnityBridge
{
    /// <summary>A touchscreen takes no whole state, but one change of one finger at a time.</summary>
    sealed class TouchFeed : DeviceFeed
    {
        const int MostFingers = 10;

        readonly Dictionary<string, TouchState> fingers = new Dictionary<string, TouchState>();
        readonly Queue<TouchState> changes = new Queue<TouchState>();
        Vector2? landing;
        string latest;
        int lastId;

        public TouchFeed(InputDevice device) : base(device) { }

        public string NextFinger(Vector2 pixel)
        {
            landing = pixel;
            return Enumerable.Range(0, MostFingers).Select(index => $"touch{index}/press").FirstOrDefault(name => !fingers.ContainsKey(name)) ??
                throw new StepFailure($"All {MostFingers} fingers are down. Release them first.");
        }

        public override void Set(string control, Vector2 value)
        {
            if (value == Held(control)) return;
            base.Set(control, value);
            if (value == Vector2.zero)
            {
                Change(control, TouchPhase.Ended, fingers[control].position);
                fingers.Remove(control);
                return;
            }
            fingers[latest = control] = new TouchState { touchId = ++lastId, pressure = 1 };
            Change(control, TouchPhase.Began, landing ?? new Vector2(Screen.width / 2, Screen.height / 2));
        }

        public void MoveTo(Vector2 pixel) => Change(latest, TouchPhase.Moved, pixel);

        public override string NameFor(InputControl control) =>
            PathOf(control) is "press" or "primarytouch/press" or "primarytouch/tap" or "touch0/press" or "touch0/tap" ? "touch0/press" : null;

        protected override void Queue(double time) => InputSystem.QueueStateEvent(Device, changes.Peek(), time);

        protected override void Taken()
        {
            changes.Dequeue();
            IsDue = changes.Count > 0;
        }

        void Change(string finger, TouchPhase phase, Vector2 pixel)
        {
            var state = fingers[finger];
            (state.phase, state.position) = (phase, pixel);
            changes.Enqueue(fingers[finger] = state);
            IsDue = true;
        }
    }
}
#endif
