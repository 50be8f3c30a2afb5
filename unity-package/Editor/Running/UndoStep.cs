using System;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Makes a change one named Undo step. Left alone, Unity merges all edits between two user inputs.
    /// </summary>
    static class UndoStep
    {
        /// <summary>
        /// A result that goes on over frames in the same step, and calls <see cref="Close"/> at its end. User input
        /// meanwhile starts a new step, which is left so: undoing a script must not undo a person's edits.
        /// </summary>
        public interface IStaysOpen { }

        public static void Close()
        {
            Undo.FlushUndoRecordObjects();
            Undo.IncrementCurrentGroup();
        }

        public static object Run(string name, Func<object> change, bool revertOnFailure)
        {
            Undo.IncrementCurrentGroup();
            var group = Undo.GetCurrentGroup();
            Undo.SetCurrentGroupName(name);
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
                Undo.FlushUndoRecordObjects();
                if (!succeeded && revertOnFailure) Undo.RevertAllDownToGroup(group);
                else Undo.CollapseUndoOperations(group);
                if (!(result is IStaysOpen)) Undo.IncrementCurrentGroup();
            }
        }
    }
}
