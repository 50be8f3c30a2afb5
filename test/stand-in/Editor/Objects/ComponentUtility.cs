using System;
using StandIn;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditorInternal
{
    /// <summary>The items of a component's context menu, which record their own Undo.</summary>
    public sealed class ComponentUtility
    {
        static (Type Type, Map Data) clipboard;

        public static bool MoveComponentUp(Component component) => Move(component, -1);
        public static bool MoveComponentDown(Component component) => Move(component, 1);

        public static bool CopyComponent(Component component)
        {
            clipboard = (Object.Required(component, nameof(component)).GetType(), Codec.Read(component));
            return true;
        }

        public static bool PasteComponentValues(Component component)
        {
            if (!MainThread.Checked(component) || component.GetType() != clipboard.Type) return false;
            Undo.RegisterCompleteObjectUndo(component, "Paste Component Values");
            Codec.Write(Object.Changing(component), clipboard.Data);
            Lifecycle.Changed(component);
            return true;
        }

        public static bool PasteComponentAsNew(GameObject go) => clipboard.Type != null &&
            ComponentRules.WhyNotAdd(Object.Required(go, nameof(go)), clipboard.Type) == null &&
            PasteComponentValues(Undo.AddComponent(go, clipboard.Type));

        static bool Move(Component component, int offset)
        {
            var all = Object.Required(component, nameof(component)).owner.components;
            var (from, to) = (all.IndexOf(component), all.IndexOf(component) + offset);
            if (from == 0 || to == 0 || to == all.Count) return false;
            if (component.provenance.Root != 0 || all[to].provenance.Root != 0) return false;
            var step = new ComponentOrderStep { Index = to }.For<UndoStep>(component, "Move Component");
            step.Swap();
            UndoHistory.Current.Add(step);
            return true;
        }
    }
}
