using System;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Makes a change one named Undo step. Left alone, Unity merges all edits between two user inputs.
    /// </summary>
    sealed class UndoStep
    {
        public const string Prefix = "Bridge: ";

        static string outerName;
        static UndoStep leftOpen;

        readonly int group = Undo.GetCurrentGroup();
        readonly string name, nameBefore = Undo.GetCurrentGroupName();
        bool isSealed;

        UndoStep(string name) => this.name = name;

        /// <summary>
        /// A result that goes on over frames in the same step, and calls <see cref="Close"/> at its end. User input
        /// meanwhile starts a new step, which is left so: undoing a script must not undo a person's edits.
        /// </summary>
        public interface IStaysOpen { }

        public static void Close()
        {
            Undo.FlushUndoRecordObjects();
            var step = leftOpen;
            leftOpen = null;
            step?.SealOpen();
            Undo.IncrementCurrentGroup();
        }

        /// <summary>Inside another step, as in a batch, the change is a part of that.</summary>
        public static object Run(string name, Func<object> change, bool revertOnFailure)
        {
            // What others have recorded in this frame must not be taken back with it.
            Undo.FlushUndoRecordObjects();
            Undo.IncrementCurrentGroup();
            var isOuter = outerName == null;
            var step = new UndoStep(outerName ??= name);
            // A group that has a name is a step although it is empty, and most scripts only read.
            if (revertOnFailure) Undo.SetCurrentGroupName(step.name);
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
                if (!succeeded && revertOnFailure) Undo.RevertAllDownToGroup(step.group);
                else if (isOuter) step.Seal(isNamed: revertOnFailure, result is IStaysOpen);
                if (!(result is IStaysOpen)) Undo.IncrementCurrentGroup();
            }
        }

        // Listing the Undo history takes as long as that is deep, so it is spared where nothing hints at a change.
        bool MayHaveEdits => Undo.GetCurrentGroup() != group || Undo.GetCurrentGroupName() != nameBefore ||
            Effects.Current.seen.Count > 0;

        void Seal(bool isNamed, bool staysOpen)
        {
            if (staysOpen) leftOpen = this;
            if (!isNamed && !(MayHaveEdits && UndoGroup.EditsSince(group).Count > 0)) return;
            if (!isNamed) Undo.SetCurrentGroupName(name);
            Undo.CollapseUndoOperations(group);
            if (staysOpen) isSealed = true;
            else Claim(name);
        }

        void SealOpen()
        {
            if (!isSealed && !MayHaveEdits) return;
            var steps = UndoGroup.EditsSince(group);
            if (steps.Count == 1 && steps[0].Number == group)
            {
                if (Undo.GetCurrentGroup() == group) Undo.SetCurrentGroupName(name);
                Claim(Undo.GetCurrentGroup() == group ? name : steps[0].Name);
            }
            else if (steps.Count > 0)
                Effects.Current.irreversible ??= "other Undo steps came between its own. Use undo";
        }

        void Claim(string shownAs)
        {
            Effects.Current.NoteUndoStep(shownAs, group);
            ScriptWatch.NoteChangeBy(Effects.Current);
            ScriptWatch.ExpectEvents();
        }
    }
}
