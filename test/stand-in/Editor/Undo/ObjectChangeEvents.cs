using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public enum ObjectChangeKind : ushort
    {
        CreateGameObjectHierarchy = 2,
        ChangeGameObjectStructureHierarchy = 3,
        ChangeGameObjectStructure = 4,
        ChangeGameObjectParent = 5,
        ChangeGameObjectOrComponentProperties = 6,
        DestroyGameObjectHierarchy = 7,
    }

    public struct CreateGameObjectHierarchyEventArgs { public int instanceId { get; internal set; } }
    public struct DestroyGameObjectHierarchyEventArgs { public int instanceId { get; internal set; } }
    public struct ChangeGameObjectParentEventArgs { public int instanceId { get; internal set; } }
    public struct ChangeGameObjectStructureEventArgs { public int instanceId { get; internal set; } }
    public struct ChangeGameObjectStructureHierarchyEventArgs { public int instanceId { get; internal set; } }
    public struct ChangeGameObjectOrComponentPropertiesEventArgs { public int instanceId { get; internal set; } }

    public struct UndoPropertyModification
    {
        public PropertyModification previousValue, currentValue;
    }

    public struct ObjectChangeEventStream
    {
        internal List<(ObjectChangeKind kind, int id)> events;

        public int length => events.Count;

        public ObjectChangeKind GetEventType(int eventIdx) => events[eventIdx].kind;

        public void GetCreateGameObjectHierarchyEvent(int eventIdx,
            out CreateGameObjectHierarchyEventArgs data) =>
            data = new() { instanceId = IdAt(eventIdx, ObjectChangeKind.CreateGameObjectHierarchy) };

        public void GetDestroyGameObjectHierarchyEvent(int eventIdx,
            out DestroyGameObjectHierarchyEventArgs data) =>
            data = new() { instanceId = IdAt(eventIdx, ObjectChangeKind.DestroyGameObjectHierarchy) };

        public void GetChangeGameObjectParentEvent(int eventIdx,
            out ChangeGameObjectParentEventArgs data) =>
            data = new() { instanceId = IdAt(eventIdx, ObjectChangeKind.ChangeGameObjectParent) };

        public void GetChangeGameObjectStructureEvent(int eventIdx,
            out ChangeGameObjectStructureEventArgs data) =>
            data = new() { instanceId = IdAt(eventIdx, ObjectChangeKind.ChangeGameObjectStructure) };

        public void GetChangeGameObjectStructureHierarchyEvent(int eventIdx,
            out ChangeGameObjectStructureHierarchyEventArgs data) =>
            data = new() { instanceId = IdAt(eventIdx, ObjectChangeKind.ChangeGameObjectStructureHierarchy) };

        public void GetChangeGameObjectOrComponentPropertiesEvent(int eventIdx,
            out ChangeGameObjectOrComponentPropertiesEventArgs data) =>
            data = new() { instanceId = IdAt(eventIdx, ObjectChangeKind.ChangeGameObjectOrComponentProperties) };

        int IdAt(int index, ObjectChangeKind kind) => events[index].kind == kind
            ? events[index].id
            : throw new InvalidOperationException($"Asked for {kind} but the event is {events[index].kind}.");
    }

    /// <summary>Undoable changes to scene objects, and only those, are published once, at the end of a tick.</summary>
    public static class ObjectChangeEvents
    {
        public delegate void ObjectChangeEventsHandler(ref ObjectChangeEventStream stream);

        public static event ObjectChangeEventsHandler changesPublished;

        static List<(ObjectChangeKind, int)> pending = new();

        internal static void Record(UndoStep step)
        {
            if (step.Scene == 0) return;
            var target = Registry.Find(step.Target);
            pending.Add(step switch
            {
                ExistenceStep when target is GameObject => (ObjectChangeKind.CreateGameObjectHierarchy, step.Target),
                ExistenceStep when target is Component part =>
                    (ObjectChangeKind.ChangeGameObjectStructure, part.gameObject.id),
                ExistenceStep { FormerOwner: not 0 } gone =>
                    (ObjectChangeKind.ChangeGameObjectStructure, gone.FormerOwner),
                ExistenceStep => (ObjectChangeKind.DestroyGameObjectHierarchy, step.Target),
                PlacementStep => (ObjectChangeKind.ChangeGameObjectParent, step.Target),
                HierarchyStep or PartsStep or ChildOrderStep =>
                    (ObjectChangeKind.ChangeGameObjectStructureHierarchy, step.Target),
                _ => (ObjectChangeKind.ChangeGameObjectOrComponentProperties, step.Target),
            });
        }

        /// <summary>Gives targets and top-level field names, without values. The answer is ignored.</summary>
        internal static void Postprocess(FieldsStep step)
        {
            if (Undo.postprocessModifications == null) return;
            var edits = new List<UndoPropertyModification>();
            foreach (var (name, _) in step.Fields)
            {
                var edit = new PropertyModification { target = Registry.Find(step.Target), propertyPath = name };
                edits.Add(new UndoPropertyModification { previousValue = edit, currentValue = edit });
            }
            StandIn.Callbacks.Raise(() => Undo.postprocessModifications(edits.ToArray()));
        }

        internal static void Publish()
        {
            if (pending.Count > 0) PublishPending();
        }

        static void PublishPending()
        {
            var stream = new ObjectChangeEventStream { events = pending };
            pending = new();
            StandIn.Callbacks.Raise(() => changesPublished?.Invoke(ref stream));
        }
    }
}
