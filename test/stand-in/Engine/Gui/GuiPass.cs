using System;
using System.Collections.Generic;
using UnityEngine;

namespace StandIn
{
    /// <summary>What was painted at one place. A place is an index into the layout, since nothing has a size.</summary>
    sealed class Painted
    {
        public int Row, Place, Part;
        public string Kind, Text;
    }

    /// <summary>One call of OnGUI. Every event follows a Layout pass, and must ask for the same controls.</summary>
    sealed class GuiPass
    {
        const int MostLabelChars = 16382;

        static GuiPass current;

        readonly List<string> layout;
        readonly Stack<string> groups = new();
        readonly bool isLayout;
        int next, row;

        public readonly Event Event;
        public readonly List<Painted> Picture = new();

        /// <summary>What the pointer is over.</summary>
        public Painted Pointer;

        public GuiPass(EventType type, List<string> layout) =>
            (Event, this.layout, isLayout) = (new Event { type = type }, layout, type == EventType.Layout);

        public static GuiPass Active => MainThread.IsCurrent ? current : null;

        public static GuiPass Current =>
            Active ?? throw new ArgumentException("You can only call GUI functions from inside OnGUI.");

        public void Run(Action onGui)
        {
            current = this;
            try
            {
                onGui();
                if (groups.Count > 0)
                    Debug.LogError("GUI Error: Invalid GUILayout state. Verify that all layout Begin/End calls match");
                else if (Event.type != EventType.Used && next < layout.Count)
                    Debug.LogError($"GUI Error: {Event.type} had fewer controls than Layout.");
            }
            catch (Exception error)
            {
                if (error.GetBaseException() is not ExitGUIException) Debug.LogException(error.GetBaseException());
            }
            finally
            {
                current = null;
            }
        }

        public void Begin(string group)
        {
            Reserve(group);
            groups.Push(group);
        }

        public void End(string group)
        {
            if (groups.Count == 0 || groups.Pop() != group)
                Debug.LogError("EndLayoutGroup: BeginLayoutGroup must be called first.");
            Reserve("end");
        }

        public int Reserve(string entry = "control")
        {
            if (!groups.Contains("horizontal")) row++;
            if (isLayout) layout.Add(entry);
            else if (Event.type != EventType.Used && (next >= layout.Count || layout[next] != entry))
                throw new ArgumentException($"Getting control {next}'s position in a group with only {next} " +
                    $"controls when doing {Event.type}\nAborting");
            return next++;
        }

        public void Paint(int place, string kind, string text, int part = 0)
        {
            if (Event.type != EventType.Repaint) return;
            if (text?.Length > MostLabelChars) Debug.LogError("String too long for TextMeshGenerator. Cutting off.");
            Picture.Add(new Painted { Row = row, Place = place, Part = part, Kind = kind, Text = text ?? "" });
        }

        /// <summary>A button takes the mouse when it goes down, and fires when it comes up.</summary>
        public bool Clicks(int place, int part = 0)
        {
            var id = 1 + place * 100 + part;
            var isUnder = Pointer?.Place == place && Pointer.Part == part;
            var isDown = Event.type == EventType.MouseDown && isUnder;
            var isUp = Event.type == EventType.MouseUp && GUIUtility.hotControl == id;
            if (!isDown && !isUp) return false;
            GUIUtility.hotControl = isDown ? id : 0;
            Event.Use();
            return isUp && isUnder;
        }
    }
}
