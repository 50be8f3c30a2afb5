using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace StandIn
{
    /// <summary>Updates the open windows ten times a second, and carries out what screen.ts asks for.</summary>
    static class Windows
    {
        const int UpdateMs = 100;

        static List<EditorWindow> open;
        static int lastUpdate;

        public static List<EditorWindow> Open =>
            open ??= Registry.All.OfType<EditorWindow>().Where(window => window.IsShown).ToList();

        public static void Tick()
        {
            if (Launch.IsBatchMode || (uint)(Environment.TickCount - lastUpdate) < UpdateMs) return;
            lastUpdate = Environment.TickCount;
            for (var i = 0; i < Open.Count; i++) Update(Open[i]);
            if (UserFiles.TakeGesture() is { } gesture) UserFiles.Show("reaction", Perform(gesture.Split('\0')));
        }

        static void Update(EditorWindow window)
        {
            Messages.Send(window, "OnInspectorUpdate");
            if (!window.NeedsPaint) return;
            window.NeedsPaint = false;
            window.Picture = window.Send(EventType.Repaint).Picture;
        }

        /// <returns>"" for what cannot be done.</returns>
        static string Perform(string[] gesture)
        {
            if (gesture[0] == "menu") return Menu.GetEnabled(gesture[1]) && Menu.Execute(gesture[1]) ? "done" : "";
            if (Open.Find(each => each.titleContent.text == gesture[1]) is not { } window) return "";
            return gesture[0] switch
            {
                "read" => string.Concat(window.Picture.Select(each => $"{each.Row}\0{each.Kind}\0{each.Text}\0")),
                "click" => Click(window, gesture[2], gesture[3]),
                _ => Drop(window, gesture[2..]),
            };
        }

        static string Click(EditorWindow window, string label, string beside)
        {
            var button = window.Picture.Find(each => each.Kind != "text" && each.Text == label &&
                window.Picture.Any(other => other.Row == each.Row && other.Text.Contains(beside)));
            if (button == null) return "";
            window.Send(EventType.MouseDown, button);
            // A click lasts long enough for the window to be updated in between.
            Update(window);
            window.Send(EventType.MouseUp, button);
            GUIUtility.hotControl = 0;
            return "done";
        }

        // Files can be let go only where the window has said that it takes them.
        static string Drop(EditorWindow window, string[] paths)
        {
            (DragAndDrop.paths, DragAndDrop.IsAccepted) = (paths, false);
            DragAndDrop.visualMode = DragAndDropVisualMode.None;
            window.Send(EventType.DragUpdated);
            var isTaken = DragAndDrop.visualMode is not (DragAndDropVisualMode.None or DragAndDropVisualMode.Rejected);
            if (isTaken) window.Send(EventType.DragPerform);
            window.Send(EventType.DragExited);
            DragAndDrop.paths = Array.Empty<string>();
            return DragAndDrop.IsAccepted ? "done" : "";
        }
    }
}
