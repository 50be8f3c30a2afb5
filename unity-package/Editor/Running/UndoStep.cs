using System;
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
        static (UndoMark before, string name) leftOpen;

        /// <summary>
        /// A result that goes on over frames in the same step, and calls <see cref="Close"/> at its end. User input
        /// meanwhile starts a new step, which is left so: undoing a script must not undo a person's edits.
        /// </summary>
        public interface IStaysOpen { }

        public static void Close()
        {
            Undo.FlushUndoRecordObjects();
            Undo.IncrementCurrentGroup();
            var (before, name) = leftOpen;
            leftOpen = default;
            var top = UndoMark.Top();
            if (before == null || top.IsSameAs(before)) return;
            if (top.name == name && top.depth <= before.depth + 1) Claim(top);
            else Effects.Current.irreversible ??= "other Undo steps came between its own. Use undo";
        }

        /// <summary>Inside another step, as in a batch, the change is a part of that.</summary>
        public static object Run(string name, Func<object> change, bool revertOnFailure)
        {
            Undo.IncrementCurrentGroup();
            var (group, isOuter) = (Undo.GetCurrentGroup(), outerName == null);
            var before = isOuter ? UndoMark.Top() : null;
            name = outerName ??= name;
            // A group that has a name may count as a step although it is empty, and most scripts only read.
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
                else if (isOuter) Seal(group, name, before, result is IStaysOpen);
                if (!(result is IStaysOpen)) Undo.IncrementCurrentGroup();
            }
        }

        static void Seal(int group, string name, UndoMark before, bool staysOpen)
        {
            if (!staysOpen && UndoMark.Top().IsSameAs(before)) return;
            Undo.SetCurrentGroupName(name);
            Undo.CollapseUndoOperations(group);
            if (staysOpen) leftOpen = (before, name);
            else Claim(UndoMark.Top());
        }

        static void Claim(UndoMark step)
        {
            if (TaskContext.Current != null) step.GiveTo(TaskContext.Current);
            ScriptWatch.NoteChangeBy(Effects.Current);
            ScriptWatch.ExpectEvents();
        }
    }
}
