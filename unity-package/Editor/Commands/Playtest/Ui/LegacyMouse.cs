using System;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Many drag scripts follow Input.mousePosition, which stays where the person left the mouse.</summary>
    static class LegacyMouse
    {
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        /// <summary>Fails if the script that drags the target reads it, and notes a read in a class that the script uses.</summary>
        public static void RequireUnread(UiItem target, PlayRun run)
        {
            if (!(target?.Subject is GameObject dragged)) return;
            var scripts = dragged.GetComponentsInParent<MonoBehaviour>().Where(script => script != null)
                .Select(script => script.GetType()).Where(Drags).ToList();
            var places = InputReads.From(scripts)
                .Where(read => read.Through == InputRead.Way.Legacy && (read.Control == "position" || read.Control == "delta"))
                .Select(read => read.Place).ToList();
            const string Why = "reads the legacy Input Manager's mouse, which only real hardware moves";
            if (places.Find(place => scripts.Exists(script => place.StartsWith(script.Name + ".", StringComparison.Ordinal))) is string own)
                throw new StepFailure($"{target} would not follow a drag: {own} {Why}. An IDragHandler can read the position of its event.");
            if (places.Count > 0) run.Note($"{places[0]} {Why}, so it does not see a drag.");
        }

        static bool Drags(Type script) =>
            script.GetMethods(Any).Any(method => method.Name == "OnMouseDrag") || script.GetInterfaces().Any(handler => handler.Name == "IDragHandler");
    }
}
