using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>Notes what a script makes, moves and destroys, and says which of that must go through Undo.</summary>
    sealed class StructureEdits
    {
        const int MostNeighbours = 100;

        public readonly Places Places = new Places();
        public readonly Shapes Shapes;

        /// <summary>The scenes between which objects were moved. Undo needs both of them open.</summary>
        public readonly HashSet<(Scene from, Scene to)> Crossings = new HashSet<(Scene, Scene)>();

        readonly ObjectJournal journal;
        readonly SceneFlags scenes;
        readonly HashSet<GameObject> holdersOfNew = new HashSet<GameObject>();
        readonly Dictionary<GameObject, (Component[] components, int children)> handed =
            new Dictionary<GameObject, (Component[], int)>();
        readonly HashSet<GameObject> handedLately = new HashSet<GameObject>();

        public StructureEdits(ObjectJournal journal, SceneFlags scenes) =>
            (this.journal, this.scenes, Shapes) = (journal, scenes, new Shapes(journal.Made));

        NewObjects Made => journal.Made;

        public bool HoldsNew(GameObject holder) => holdersOfNew.Contains(holder);

        /// <summary>A new child or component is about to be put on a GameObject.</summary>
        public void WillHold(GameObject holder)
        {
            if (Made.IsUnregistered(holder) || Homes.Of(holder) != Home.Scene) return;
            if (holdersOfNew.Add(holder)) journal.WillEdit(holder);
            if (journal.IsWatching(holder) || journal.IsWatching(holder.transform))
                journal.Undo.Prepare(isForced: false);
        }

        /// <returns>Whether the move must go through Undo.</returns>
        public bool WillMove(Transform moved, Transform newParent)
        {
            var member = moved.gameObject;
            var touched = journal.Touch(moved, Touch.Possible, coversUndo: false);
            if (touched == null) return false;
            if (!touched.IsNew && touched.Home != Home.Scratch) Places.Note(member, isMoving: true);
            // This may register the new object, whose move must then be recorded too.
            if (newParent != null && (touched.Home != Home.Scene || Made.IsUnregistered(member)))
                WillHold(newParent.gameObject);
            if (touched.Home != Home.Scene || Made.IsUnregistered(member))
            {
                if (journal.HasSettled && touched.Home == Home.Scene) scenes.NoteChange(member.scene);
                if (newParent != null) WillLeavePreview(member, newParent.gameObject.scene);
                return false;
            }
            WillChange(member.scene);
            if (newParent != null) WillEnter(member, newParent.gameObject.scene);
            return true;
        }

        /// <summary>What comes from a prefab's loaded contents into an open scene is new there.</summary>
        public void WillLeavePreview(GameObject member, Scene to)
        {
            if (member.scene == to || !EditorSceneManager.IsPreviewScene(member.scene)) return;
            if (Homes.Of(member) == Home.Scratch && SceneFlags.Editable().Contains(to))
                Made.Add(member, isRegistered: false);
        }

        /// <summary>Follows WillMove, for a move through Undo.</summary>
        public void WillEnter(GameObject member, Scene scene)
        {
            scenes.NoteChange(scene);
            if (member.scene != scene) Crossings.Add((member.scene, scene));
            // It may go with its new parent or scene, and would then be missed.
            journal.Touch(member, Touch.Possible, coversUndo: false)?.KeepName();
        }

        /// <returns>
        /// Whether it must go through Undo, which would also destroy an asset without being asked to.
        /// </returns>
        public bool WillDestroy(Object doomed)
        {
            var (home, owner) = (Homes.Of(doomed), References.OwnerOf(doomed));
            if (Made.IsUnregistered(doomed))
            {
                if (home == Home.Scene && !Made.IsUnsettled(doomed)) scenes.NoteChange(owner.scene);
                return false;
            }
            var touched = journal.Touch(doomed, Touch.Possible, coversUndo: false);
            touched?.KeepName();
            // The script may have hidden it since.
            if (touched?.Home == Home.Scene && !touched.IsNew) home = Home.Scene;
            if (home == Home.Asset) journal.NoteUnseen();
            if (home == Home.Scene) WillChange(owner.scene);
            else if (home == Home.Loose) journal.Undo.Prepare(isForced: true);
            return home is Home.Scene or Home.Loose;
        }

        public void WillChange(Scene scene)
        {
            scenes.NoteChange(scene);
            journal.Undo.Prepare(isForced: true);
        }

        /// <summary>Unity is about to add, remove or relink parts of a hierarchy, perhaps without Undo.</summary>
        public void WillRebuild(GameObject root)
        {
            if (Made.IsUnregistered(root) || Homes.Of(root) != Home.Scene) return;
            var isUntouched = !journal.Undo.HasRegistered && !journal.HasUnseen && !Made.All.Any() &&
                !journal.All.Exists(touched => touched.HasChanged);
            WillChange(root.scene);
            foreach (var part in SceneObjects.Walk(new[] { root.transform })) Watch(part.gameObject, coversUndo: false);
            Shapes.WillRebuild(root, isUntouched);
            Undo.RegisterFullObjectHierarchyUndo(root, journal.Undo.Name);
        }

        /// <summary>Other code gets the object, and through it its components and its first descendants.</summary>
        public void Hand(Object target)
        {
            var touched = journal.Touch(target, Touch.Anywhere);
            if (touched == null) return;
            if (!touched.IsNew) journal.NoteUnseen();
            if (touched.Owner is null || !handedLately.Add(touched.Owner) || journal.IsHalfFull) return;
            foreach (var part in SceneObjects.Walk(new[] { touched.Owner.transform }).Take(MostNeighbours))
                Watch(part.gameObject, coversUndo: true);
        }

        /// <summary>Takes in what other code has added to the objects that it was handed.</summary>
        public void Adopt()
        {
            foreach (var (owner, (components, children)) in handed.Select(one => (one.Key, one.Value)))
            {
                if (owner == null || Homes.Of(owner) != Home.Scene) continue;
                foreach (var added in owner.GetComponents<Component>().Except(components))
                    if (added != null && !(added is Transform)) Made.Add(added, isRegistered: false);
                if (owner.transform.childCount == children) continue;
                scenes.NoteChange(owner.scene);
                if (UnseenEdits.OlderObjectsOf(Effects.Current) is not OlderObjects older) continue;
                foreach (Transform child in owner.transform)
                    if (!SceneObjects.Walk(new[] { child }).Any(part => older.Has(part.gameObject)))
                        Made.Add(child.gameObject, isRegistered: false);
            }
            handed.Clear();
            handedLately.Clear();
        }

        void Watch(GameObject owner, bool coversUndo)
        {
            var components = owner.GetComponents<Component>();
            if (!Made.Has(owner) && !handed.ContainsKey(owner) && Homes.Of(owner) != Home.Scratch)
            {
                handed[owner] = (components, owner.transform.childCount);
                Places.Note(owner, isMoving: false);
            }
            foreach (var part in components.Prepend<Object>(owner))
                if (part != null) journal.Touch(part, Touch.Anywhere, coversUndo)?.KeepName();
        }
    }
}
