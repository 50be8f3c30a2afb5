using System;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Finds out whether somebody else has edited, undone or played between a script's frames.</summary>
    sealed class Company : IDisposable
    {
        readonly Func<bool> isAwake;
        int ownGroup = Undo.GetCurrentGroup();
        bool isHistoryMoved;

        public Company(Func<bool> isAwake)
        {
            this.isAwake = isAwake;
            Undo.undoRedoPerformed += NoteUndo;
            Undo.postprocessModifications += NoteEdits;
            EditorApplication.playModeStateChanged += NotePlay;
        }

        /// <summary>
        /// Each click or key starts an Undo group, so the groups after this one are not the script's.
        /// </summary>
        public void ClaimGroup() => ownGroup = Undo.GetCurrentGroup();

        /// <returns>The script's last group, if others' work has come after it since the last call.</returns>
        public int? Intrusion()
        {
            if (!isAwake()) Undo.FlushUndoRecordObjects();
            var (last, hasMoved) = (ownGroup, isHistoryMoved);
            isHistoryMoved = false;
            if (Undo.GetCurrentGroup() == last && !hasMoved) return null;
            Undo.FlushUndoRecordObjects();
            ClaimGroup();
            return hasMoved || UndoGroup.EditsSince(last + 1).Count > 0 ? last : (int?)null;
        }

        public void Dispose()
        {
            Undo.undoRedoPerformed -= NoteUndo;
            Undo.postprocessModifications -= NoteEdits;
            EditorApplication.playModeStateChanged -= NotePlay;
        }

        void NoteUndo() => isHistoryMoved |= !isAwake();

        // A tool or a callback edits without starting a group.
        UndoPropertyModification[] NoteEdits(UndoPropertyModification[] edits)
        {
            NoteUndo();
            return edits;
        }

        void NotePlay(PlayModeStateChange _) => isHistoryMoved = true;
    }
}
