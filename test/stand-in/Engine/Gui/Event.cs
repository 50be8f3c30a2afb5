using System;
using System.Collections.Generic;
using StandIn;

namespace UnityEngine
{
    public enum EventType
    {
        MouseDown = 0, MouseUp = 1, MouseMove = 2, MouseDrag = 3, KeyDown = 4, KeyUp = 5, ScrollWheel = 6, Repaint = 7, Layout = 8,
        DragUpdated = 9, DragPerform = 10, Ignore = 11, Used = 12, DragExited = 15,
    }

    [Flags]
    public enum EventModifiers { None = 0, Shift = 1, Control = 2, Alt = 4, Command = 8, Numeric = 16, CapsLock = 32, FunctionKey = 64 }

    public sealed class Event
    {
        /// <summary>What the Game view has been sent. The Input System's events never come here.</summary>
        internal static readonly Queue<Event> Pending = new();

        /// <summary>Null outside OnGUI.</summary>
        public static Event current => GuiPass.Active?.Event;

        public EventType type { get; set; }
        public char character { get; set; }
        public KeyCode keyCode { get; set; }
        public EventModifiers modifiers { get; set; }
        public Vector2 mousePosition { get; set; }
        public Vector2 delta { get; set; }
        public int button { get; set; }
        public int clickCount { get; set; }

        public static bool PopEvent(Event outEvent)
        {
            if (!Pending.TryDequeue(out var next)) return false;
            (outEvent.type, outEvent.character, outEvent.keyCode, outEvent.modifiers) = (next.type, next.character, next.keyCode, next.modifiers);
            return true;
        }

        public void Use()
        {
            if (type is EventType.Repaint or EventType.Layout)
                Debug.LogWarning($"Event.Use() should not be called for events of type {type}");
            type = EventType.Used;
        }
    }
}
