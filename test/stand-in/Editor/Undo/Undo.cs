using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;
using static StandIn.Callbacks;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public struct UndoRedoInfo
    {
        public string undoName;
        public int undoGroup;

        public bool isRedo { get; set; }
    }

    /// <summary>A group ends only when a script ends it: there is no user input here to do so.</summary>
    public class Undo
    {
        public delegate void UndoRedoCallback();
        public delegate void UndoRedoEventCallback(in UndoRedoInfo undo);
        public delegate void WillFlushUndoRecord();
        public delegate UndoPropertyModification[] PostprocessModifications(UndoPropertyModification[] modifications);

        public static PostprocessModifications postprocessModifications;
        public static UndoRedoCallback undoRedoPerformed;
        public static UndoRedoEventCallback undoRedoEvent;
        public static WillFlushUndoRecord willFlushUndoRecord;

        public static bool isProcessing { get; private set; }

        static UndoHistory History([CallerMemberName] string member = null)
        {
            MainThread.Check(member);
            return UndoHistory.Current;
        }

        public static int GetCurrentGroup() => History().Group;
        public static string GetCurrentGroupName() => History().CurrentName;
        public static void IncrementCurrentGroup() => History().NextGroup();

        public static void SetCurrentGroupName(string name) => History().Add(new NameStep { Name = name });

        public static void CollapseUndoOperations(int groupIndex)
        {
            foreach (var step in History().Since(groupIndex).ToList()) step.Group = groupIndex;
        }

        public static void FlushUndoRecordObjects() => History().Flush();

        public static void RecordObject(Object objectToUndo, string name) =>
            History().Watch(Object.Required(objectToUndo, nameof(objectToUndo)), name);

        public static void RecordObjects(Object[] objectsToUndo, string name)
        {
            foreach (var target in objectsToUndo) RecordObject(target, name);
        }

        public static void RegisterCompleteObjectUndo(Object objectToUndo, string name) =>
            History().Add(FieldsStep.Of(Object.Required(objectToUndo, nameof(objectToUndo)), name));

        public static void RegisterCompleteObjectUndo(Object[] objectsToUndo, string name)
        {
            foreach (var target in objectsToUndo) RegisterCompleteObjectUndo(target, name);
        }

        /// <summary>Fields and prefab links only: no parenting, added component or destruction is taken back.</summary>
        public static void RegisterFullObjectHierarchyUndo(Object objectToUndo, string name)
        {
            var parts = Object.Required(objectToUndo, nameof(objectToUndo)) switch
            {
                GameObject root => root.WithAllParts(),
                Component part => part.owner.components.Prepend<Object>(part.owner).ToList(),
                _ => new() { objectToUndo },
            };
            History().Add(PartsStep.Of(parts, name));
        }

        public static void RegisterChildrenOrderUndo(Object objectToUndo, string name) => History().Add(
            ChildOrderStep.Of(GameObject.Of(Object.Required(objectToUndo, nameof(objectToUndo))), name));

        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name)
        {
            if (Object.Required(objectToUndo, nameof(objectToUndo)) is Transform)
                throw new ArgumentException("Cannot call 'RegisterCreatedObjectUndo' on Transform components because " +
                    "transforms cannot be created/destroyed independently of their game object.");
            History().Flush();
            History().Add(CreationStep.Of(objectToUndo, name));
            if (GameObject.Of(objectToUndo) is null && !Addresses.Has(objectToUndo.id))
                Scenes.Listed.ForEach(SceneManagement.EditorSceneManager.Dirty);
        }

        public static void DestroyObjectImmediate(Object objectToUndo)
        {
            if (!Destruction.IsAllowed(Object.Required(objectToUndo, nameof(objectToUndo)), true)) return;
            History().Flush();
            var step = new ExistenceStep().For<UndoStep>(objectToUndo, "Destroy " + objectToUndo.name);
            step.Swap();
            History().Add(step);
        }

        public static T AddComponent<T>(GameObject gameObject) where T : Component =>
            (T)AddComponent(gameObject, typeof(T));

        public static Component AddComponent(GameObject gameObject, Type type)
        {
            Object.Required(gameObject, nameof(gameObject));
            if (type?.IsSubclassOf(typeof(Component)) == true &&
                ComponentRules.WhyNotAdd(gameObject, type) is { } refusal)
            {
                Dialogs.Show("Can't add component", refusal, "Ok");
                return null;
            }
            History().Flush();
            var (before, placement) =
                (gameObject.components.ToList(), PlacementStep.Of(gameObject, "Add " + type?.Name));
            var added = gameObject.AddComponent(type);
            foreach (var component in gameObject.components.Except(before).ToList())
                History().Add(
                    component is Transform ? placement : new ExistenceStep().For<UndoStep>(component, placement.Name));
            return added;
        }

        public static void SetTransformParent(Transform transform, Transform newParent, string name) =>
            SetTransformParent(transform, newParent, true, name);

        public static void SetTransformParent(
            Transform transform, Transform newParent, bool worldPositionStays, string name)
        {
            if (Object.Required(transform, nameof(transform)).parent != newParent && transform.CanMoveUnder(newParent))
                Move(transform.gameObject, name, () => transform.SetParent(newParent, worldPositionStays));
        }

        public static void SetSiblingIndex(Transform transform, int siblingIndex, string name) =>
            Move(transform.gameObject, name, () => transform.SetSiblingIndex(siblingIndex));

        public static void MoveGameObjectToScene(GameObject go, Scene scene, string name) =>
            Move(go, name, () => SceneManager.MoveGameObjectToScene(go, scene));

        static void Move(GameObject target, string name, Action move)
        {
            History().Flush();
            var step = PlacementStep.Of(target, name);
            move();
            History().Add(step);
        }

        public static void PerformUndo() => Perform(History().Done, History().Undone, isRedo: false);
        public static void PerformRedo() => Perform(History().Undone, History().Done, isRedo: true);
        public static void RevertAllInCurrentGroup() => RevertAllDownToGroup(GetCurrentGroup());

        /// <summary>Changes that have not been flushed stay.</summary>
        public static void RevertAllDownToGroup(int group) => Unwind(History().Done, null, step => step.Group >= group);

        public static void ClearAll() => History().Forget(_ => true);
        public static void ClearUndo(Object identifier) => History().Forget(step => step.Target == identifier.id);

        static void Perform(List<UndoStep> from, List<UndoStep> to, bool isRedo)
        {
            History().NextGroup();
            if (from.Count == 0) return;
            var group = from[^1].Group;
            var steps = from.Where(step => step.Group == group);
            var name = UndoHistory.NameOf(isRedo ? steps : steps.Reverse());
            var info = new UndoRedoInfo { undoName = name, undoGroup = group, isRedo = isRedo };
            Unwind(from, to, step => step.Group == group);
            Raise(() => undoRedoPerformed?.Invoke());
            Raise(() => undoRedoEvent?.Invoke(info));
        }

        static void Unwind(List<UndoStep> from, List<UndoStep> to, Predicate<UndoStep> isIncluded)
        {
            isProcessing = true;
            try
            {
                UndoHistory.Unwind(from, to, isIncluded);
            }
            finally
            {
                isProcessing = false;
            }
        }

        internal static bool HasUndo() => History().Done.Count > 0;
        internal static bool HasRedo() => History().Undone.Count > 0;

        internal static int GetGroupFromStack(int undo) => History().Done[undo].Group;

        /// <summary>One name for each operation, not for each group.</summary>
        internal static void GetRecords(List<string> undoRecords, List<string> redoRecords)
        {
            undoRecords.Clear();
            redoRecords.Clear();
            undoRecords.AddRange(History().Done.Select(step => step.Name));
            redoRecords.AddRange(Enumerable.Reverse(History().Undone).Select(step => step.Name));
        }
    }
}
