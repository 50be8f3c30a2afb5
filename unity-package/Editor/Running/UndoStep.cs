using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Makes a change one named Undo step. Left alone, Unity merges all edits between two user inputs.
    /// </summary>
    static class UndoStep
    {
        public const string Prefix = "Bridge: ";

        static string outerName;
        static (int group, string name) leftOpen;

        /// <summary>
        /// A result that goes on over frames in the same step, and calls <see cref="Close"/> at its end. User input
        /// meanwhile starts a new step, which is left so: undoing a script must not undo a person's edits.
        /// </summary>
        public interface IStaysOpen { }

        public static void Close()
        {
            Undo.FlushUndoRecordObjects();
            var (group, name) = leftOpen;
            leftOpen = default;
            var steps = name == null ? new List<UndoGroup>() : EditsSince(group);
            if (steps.Count == 1 && steps[0].Number == group)
            {
                if (Undo.GetCurrentGroup() == group) Undo.SetCurrentGroupName(name);
                Claim(group);
            }
            else if (steps.Count > 0)
                Effects.Current.irreversible ??= "other Undo steps came between its own. Use undo";
            Undo.IncrementCurrentGroup();
        }

        /// <summary>Inside another step, as in a batch, the change is a part of that.</summary>
        public static object Run(string name, Func<object> change, bool revertOnFailure)
        {
            Undo.IncrementCurrentGroup();
            var (group, isOuter) = (Undo.GetCurrentGroup(), outerName == null);
            name = outerName ??= name;
            // A group that has a name is a step although it is empty, and most scripts only read.
            if (revertOnFailure) Undo.SetCurrentGroupName(name);
            var succeeded = false;
            object result = null;
            try
            {
                result = change();
                succeeded = true;
                return result;
            }
            finally
            {
                if (isOuter) outerName = null;
                Undo.FlushUndoRecordObjects();
                if (!succeeded && revertOnFailure) Undo.RevertAllDownToGroup(group);
                else if (isOuter) Seal(group, name, isNamed: revertOnFailure, result is IStaysOpen);
                if (!(result is IStaysOpen)) Undo.IncrementCurrentGroup();
            }
        }

        static void Seal(int group, string name, bool isNamed, bool staysOpen)
        {
            if (staysOpen) leftOpen = (group, name);
            if (!isNamed && EditsSince(group).Count == 0) return;
            if (!isNamed) Undo.SetCurrentGroupName(name);
            Undo.CollapseUndoOperations(group);
            if (!staysOpen) Claim(group);
        }

        static List<UndoGroup> EditsSince(int group) => UndoGroup.Since(group).FindAll(step => step.Edits > 0);

        static void Claim(int group)
        {
            if (UndoGroup.Since(group).LastOrDefault() is UndoGroup step) Effects.Current.NoteUndoStep(step);
            ScriptWatch.NoteChangeBy(Effects.Current);
            ScriptWatch.ExpectEvents();
        }
    }
}
