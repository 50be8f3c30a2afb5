using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Gives Undo what a script is about to change. Until the first sure change, objects are only watched, which
    /// leaves no trace and keeps the redo stack. From then on they are registered whole, which no flush can end.
    /// </summary>
    sealed class UndoRecords : IDisposable
    {
        public const int MostObjects = 50000;

        readonly Transaction transaction;
        readonly NewObjects made;
        readonly List<TouchedObject> watched = new List<TouchedObject>();
        readonly HashSet<TouchedObject> touchedNew = new HashSet<TouchedObject>();
        int flushes, epoch, room = MostObjects;

        public UndoRecords(Transaction transaction, NewObjects made)
        {
            (this.transaction, this.made) = (transaction, made);
            Undo.willFlushUndoRecord += NoteFlush;
        }

        public bool HasRegistered { get; private set; }

        /// <summary>Changes whenever an object that was covered may need covering again.</summary>
        public int Turn { get; private set; }

        public string Name => transaction.Step.Name;

        public void NextTurn() => Turn++;

        /// <summary>The earlier records are in another step now, or gone.</summary>
        public void StartAfresh() => (epoch, Turn) = (epoch + 1, Turn + 1);

        public void Cover(TouchedObject touched, bool isSure)
        {
            if (touched.RegisteredIn == epoch || room <= 0) return;
            if (touched.IsNew && touched.Home == Home.Scene) touchedNew.Add(touched);
            if (!TakesUndo(touched)) return;
            if (HasLapsed(touched) && touched.DiffersFromSettled) RegisterLate(touched);
            // Undo must not hold a hierarchy that has unregistered parts.
            else if (isSure || HasRegistered || made.HasUnoffered && IsHierarchy(touched) && HoldsNew(touched))
            {
                Prepare(isForced: false);
                if (isSure) transaction.Scenes.WillDirty(touched.Scene);
                Register(touched, isSure);
            }
            else if (touched.WatchedIn != flushes)
            {
                Undo.RecordObject(touched.Target, Name);
                touched.WatchedIn = flushes;
                watched.Add(touched);
            }
        }

        /// <summary>For an object that has turned out to differ.</summary>
        public void Confirm(TouchedObject touched, bool isLast)
        {
            if (touched.RegisteredIn == epoch || !TakesUndo(touched)) return;
            if (touched.WatchedIn != flushes && room <= 0) NoteOverBudget();
            else if (!isLast) Prepare(isForced: false);
        }

        /// <summary>The script is about to flush, to start another group, or to wait.</summary>
        public void KeepWatches()
        {
            var isNeeded = watched.Exists(one => one.Target != null && (one.NeedsWatching || one.DiffersFromSettled));
            if (isNeeded || made.HasOffer) Prepare(isForced: false);
        }

        /// <summary>A flush ended its watch, and it may have changed since through an alias or in other code.</summary>
        public bool HasLapsed(TouchedObject touched) =>
            touched.WatchedIn >= 0 && touched.WatchedIn != flushes && touched.RegisteredIn != epoch;

        /// <summary>Comes before any call that adds to Undo, and so ends the watches.</summary>
        /// <param name="isForced">The call changes a hierarchy, which must be recorded whole at any cost.</param>
        public void Prepare(bool isForced)
        {
            HasRegistered = true;
            var promoted = watched.Count == 0 ? Array.Empty<TouchedObject>() : watched.ToArray();
            foreach (var touched in promoted) transaction.Scenes.WillDirty(touched.Scene);
            if (promoted.Length > 0) Undo.FlushUndoRecordObjects();
            watched.Clear();
            if (made.HasUnoffered && (isForced || room > 0)) RegisterNew(isForced, isLast: false);
            foreach (var touched in promoted)
                if (touched.Target != null) Register(touched, isSure: false);
        }

        /// <summary>Where the script ends or waits.</summary>
        public void Complete(bool isLast)
        {
            // Redo makes an object as it was when its creation was registered.
            var changedSince = touchedNew.Where(one => one.Target != null && !made.IsUnregistered(one.Target)).ToList();
            if (!isLast) KeepWatches();
            RegisterNew(isForced: false, isLast);
            changedSince.ForEach(touched => Register(touched, isSure: false));
            touchedNew.RemoveWhere(touched => touched.RegisteredIn == epoch || !touched.MayHaveAlias);
            Undo.FlushUndoRecordObjects();
        }

        public void Dispose() => Undo.willFlushUndoRecord -= NoteFlush;

        static bool TakesUndo(TouchedObject touched) => !touched.IsUnread && !touched.IsNew &&
            touched.Home is Home.Scene or Home.Loose or Home.Asset or Home.Imported;

        static bool IsHierarchy(TouchedObject touched) => touched.Target is GameObject or Transform;

        bool HoldsNew(TouchedObject touched) => transaction.Objects.Structure.HoldsNew(touched.Owner);

        void RegisterNew(bool isForced, bool isLast)
        {
            var count = made.Register(Name, isForced ? int.MaxValue : Math.Max(room, 0), isLast);
            if (count < 0) NoteOverBudget();
            room = count < 0 ? 0 : room - count;
            if (count > 0) (HasRegistered, Turn) = (true, Turn + 1);
        }

        void Register(TouchedObject touched, bool isSure)
        {
            if (touched.RegisteredIn == epoch) return;
            var (target, scene) = (touched.Target, touched.Scene);
            var staysClean = !isSure && (touched.Home.IsOnDisk() ? !EditorUtility.IsDirty(target) : !scene.isDirty);
            Undo.RegisterCompleteObjectUndo(target, Name);
            (touched.RegisteredIn, room) = (epoch, room - 1);
            if (staysClean && touched.Home.IsOnDisk()) EditorUtility.ClearDirty(target);
            else if (staysClean) SceneFlags.Clean(scene);
        }

        void RegisterLate(TouchedObject touched)
        {
            Prepare(isForced: false);
            transaction.Scenes.WillDirty(touched.Scene);
            if (!touched.Rewound(() => Register(touched, isSure: true)))
                transaction.NoteIrreversible($"Undo missed a change to '{References.NameOf(touched.Target)}'");
        }

        void NoteOverBudget()
        {
            transaction.NoteIrreversible(
                $"it changed more than {MostObjects} objects, which is all that Undo is given");
            transaction.Tell($"Undo was given only the first {MostObjects} objects. The rest are changed and marked " +
                "dirty, but neither undo nor revert can take them back.");
        }

        void NoteFlush()
        {
            (flushes, Turn) = (flushes + 1, Turn + 1);
            watched.Clear();
        }
    }
}
