using System;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Makes a change one named Undo step. Left alone, Unity merges all edits between two user inputs.
    /// </summary>
    static class UndoStep
    {
        public static object Run(string name, Func<object> change, bool revertOnFailure)
        {
            Undo.IncrementCurrentGroup();
            var group = Undo.GetCurrentGroup();
            Undo.SetCurrentGroupName(name);
            var succeeded = false;
            try
            {
                var result = change();
                succeeded = true;
                return result;
            }
            finally
            {
                Undo.FlushUndoRecordObjects();
                if (!succeeded && revertOnFailure) Undo.RevertAllDownToGroup(group);
                else Undo.CollapseUndoOperations(group);
                Undo.IncrementCurrentGroup();
            }
        }
    }
}
