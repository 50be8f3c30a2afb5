using System.ComponentModel;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Component = UnityEngine.Component;

namespace DSH.UnityBridge
{
    /// <summary>Fits a script's own calls of Undo in. Public only for the calls that the compiler adds.</summary>
    [ScriptHooks, EditorBrowsable(EditorBrowsableState.Never)]
    public static class UndoHooks
    {
        const string Api = "UnityEditor.Undo", Factory = "UnityEditor.ObjectFactory";

        static Component[] componentsBefore;

        static ObjectJournal Journal => Transaction.OnThisThread?.Objects;

        // A call of ours would end the script's own watch.
        [Before(Api, "RecordObject", "RecordObjects")]
        public static void WillRecord(object arg0)
        {
            if (!(Journal is ObjectJournal journal)) return;
            foreach (var target in arg0 as Object[] ?? new[] { arg0 as Object })
                if (target != null && journal.Touch(target, Touch.Possible)?.Home is not (Home.Scene or Home.Asset))
                    journal.NoteUnseen();
        }

        [Before(Api, "RegisterCompleteObjectUndo", "RegisterFullObjectHierarchyUndo", "RegisterChildrenOrderUndo")]
        public static void WillRegister(object arg0)
        {
            WillRecord(arg0);
            Journal?.Undo.Prepare(isForced: true);
            Journal?.NoteUnseen();
        }

        [Before(Api, "IncrementCurrentGroup", "FlushUndoRecordObjects", "CollapseUndoOperations")]
        public static void WillFlush() => Journal?.Undo.KeepWatches();

        [After(Api, "IncrementCurrentGroup", "CollapseUndoOperations")]
        public static void ChangedGroup() => Transaction.OnThisThread?.Company.ClaimGroup();

        // A second record of a creation would harm redo.
        [Instead(Api, "RegisterCreatedObjectUndo")]
        public static void RegisterCreated(Object arg0, string arg1)
        {
            if (arg0 != null && !(arg0 is Transform) && Journal is ObjectJournal journal)
            {
                if (journal.Made.Has(arg0) && Homes.Of(arg0) == Home.Scene) return;
                journal.Undo.Prepare(isForced: true);
                journal.NoteUnseen();
                journal.Made.Add(arg0, isRegistered: true);
            }
            Undo.RegisterCreatedObjectUndo(arg0, arg1);
        }

        [Before(Api, "SetTransformParent", "SetSiblingIndex", "MoveGameObjectToScene")]
        public static void WillMove(Object arg0, object arg1)
        {
            if (arg0 == null || !(Journal is ObjectJournal journal)) return;
            journal.Undo.Prepare(isForced: true);
            var member = References.OwnerOf(arg0);
            if (journal.Structure.WillMove(member.transform, arg1 as Transform) && arg1 is Scene scene)
                journal.Structure.WillEnter(member, scene);
        }

        [Before(Api, "DestroyObjectImmediate")]
        public static void WillDestroy(Object arg0)
        {
            if (arg0 == null || !(Journal is ObjectJournal journal)) return;
            journal.Undo.Prepare(isForced: true);
            if (!journal.Structure.WillDestroy(arg0)) journal.NoteUnseen();
        }

        [Before(Api, "AddComponent"), Before(Factory, "AddComponent")]
        [Before("UnityEditorInternal.ComponentUtility", "PasteComponentAsNew")]
        public static void WillAddComponent(GameObject arg0)
        {
            if (arg0 == null || !(Journal is ObjectJournal journal)) return;
            journal.Undo.Prepare(isForced: true);
            componentsBefore = arg0.GetComponents<Component>();
        }

        [After(Api, "AddComponent"), After(Factory, "AddComponent")]
        [After("UnityEditorInternal.ComponentUtility", "PasteComponentAsNew")]
        public static void AddedComponent(GameObject arg0)
        {
            if (arg0 == null || !(Journal is ObjectJournal journal)) return;
            foreach (var added in arg0.GetComponents<Component>().Except(componentsBefore))
                if (added != null) journal.Made.Add(added, isRegistered: true);
        }

        [Before(Factory, "Create*"), Before("UnityEditor.GameObjectUtility", "Duplicate*")]
        public static void WillCreate() => Journal?.Undo.Prepare(isForced: true);

        [After(Factory, "Create*"), After("UnityEditor.GameObjectUtility", "Duplicate*")]
        public static void Created(object result, bool recordUndo = true)
        {
            foreach (var made in result as Object[] ?? new[] { result as Object })
                if (made != null) Journal?.Made.Add(made, isRegistered: recordUndo && made is GameObject);
        }

        [Before(Api, "PerformUndo", "PerformRedo", "RevertAll*", "Clear*")]
        public static void WillRewind(string member)
        {
            if (!(Transaction.OnThisThread is Transaction transaction)) return;
            transaction.Objects.Settle(isLast: false);
            transaction.Objects.Undo.Complete(isLast: false);
            transaction.Objects.Undo.StartAfresh();
            transaction.Objects.NoteUnseen();
            transaction.NoteBlindSpot($"what {member} changed");
            transaction.NoteIrreversible($"it called {member}");
        }

        [After(Api, "PerformUndo", "PerformRedo", "RevertAll*")]
        public static void Rewound()
        {
            ChangedGroup();
            if (Journal is ObjectJournal journal)
                foreach (var touched in journal.All.Where(one => one.Target != null).ToList())
                    journal.Touch(touched.Target, Touch.Possible, coversUndo: false);
        }
    }
}
