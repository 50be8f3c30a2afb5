using System;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Makes a change one named Undo step. Left alone, Unity merges all edits between two user inputs. Inside another
    /// step, as in a batch, the change is a part of that.
    /// </summary>
    sealed class UndoStep
    {
        public const string Prefix = "Bridge: ";

        readonly Effects effects = Effects.Current;
        readonly UndoStep outer = Effects.Current.OpenStep;
        string nameBefore;
        bool isNamed;

        public UndoStep(string name)
        {
            Name = outer?.Name ?? name;
            effects.OpenStep ??= this;
            Start();
        }

        public string Name { get; }
        public int Group { get; private set; }

        /// <summary>Others' steps came after its first edits. It is left so: undoing it must not undo those.</summary>
        public bool IsSplit { get; private set; }

        /// <summary>Others' steps came while it was open.</summary>
        public bool HadCompany { get; private set; }

        /// <summary>Set where something is known to have been recorded.</summary>
        public bool HasEdits { get; set; }

        // Listing the Undo history takes as long as that is deep, so it is spared where nothing hints at a change.
        bool MayHaveEdits => HasEdits || Undo.GetCurrentGroup() != Group ||
            Undo.GetCurrentGroupName() != nameBefore || effects.seen.Count > 0;

        /// <param name="isSure">It changes something, and Undo sees all of that, so a failure is taken back.</param>
        public static object Run(string name, Func<object> change, bool isSure)
        {
            var step = new UndoStep(name) { isNamed = isSure };
            // A group that has a name is a step although it is empty.
            if (isSure) Undo.SetCurrentGroupName(step.Name);
            try
            {
                return change();
            }
            catch when (isSure)
            {
                step.isNamed = false;
                throw;
            }
            finally
            {
                if (isSure && !step.isNamed) step.Revert();
                step.Close();
            }
        }

        public void Revert()
        {
            Undo.FlushUndoRecordObjects();
            Undo.RevertAllDownToGroup(Group);
        }

        /// <summary>
        /// Others have made steps after the given group. One with no edits yet starts again after them.
        /// </summary>
        public void MakeWay(int lastOwnGroup, bool hasEdits)
        {
            outer?.MakeWay(lastOwnGroup, hasEdits);
            HadCompany = true;
            IsSplit |= hasEdits || UndoGroup.EditsSince(Group).Exists(step => step.Number <= lastOwnGroup);
            if (IsSplit) Undo.IncrementCurrentGroup();
            else Start();
        }

        public void Close()
        {
            Undo.FlushUndoRecordObjects();
            if (outer == null)
            {
                effects.OpenStep = null;
                if (IsSplit) effects.irreversible ??= "other Undo steps came between its own. Use undo";
                else if (isNamed || MayHaveEdits && UndoGroup.EditsSince(Group).Count > 0) Seal();
            }
            Undo.IncrementCurrentGroup();
        }

        void Start()
        {
            // What others have recorded in this frame must not be taken back with it.
            Undo.FlushUndoRecordObjects();
            Undo.IncrementCurrentGroup();
            (Group, nameBefore) = (Undo.GetCurrentGroup(), Undo.GetCurrentGroupName());
        }

        void Seal()
        {
            if (!isNamed) Undo.SetCurrentGroupName(Name);
            Undo.CollapseUndoOperations(Group);
            effects.NoteUndoStep(Name, Group);
            ScriptWatch.NoteChangeBy(effects);
            ScriptWatch.ExpectEvents();
        }
    }
}
