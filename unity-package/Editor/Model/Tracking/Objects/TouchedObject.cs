using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>How much the compiler knows of what is about to happen to an object.</summary>
    [Flags]
    enum Touch
    {
        Possible = 0,
        Sure = 1,

        /// <summary>By other code, which may reach any of its serialized values.</summary>
        Anywhere = 2,
    }

    /// <summary>An object that a script has changed or may have, with what it was like before.</summary>
    sealed class TouchedObject : IDisposable
    {
        public readonly GameObject Owner;
        public readonly Scene Scene;
        public readonly Home Home;
        public readonly bool IsNew, WasDirty;

        /// <summary>Too large to copy.</summary>
        public readonly bool IsUnread;

        /// <summary>The GameObject whose deletion would take it along.</summary>
        public readonly GameObject Holder;

        /// <summary>Its entry in the changes, made while it still had a name.</summary>
        public ChangeEntry IfDeleted;

        public Touch Touches;
        public bool IsRecent, IsAliased, HasChanged, IsMarkedByScript;

        /// <summary>It has changed in a way that no comparison shows.</summary>
        public bool IsRebuilt;

        public bool IsBeyondUndo;

        /// <summary>The script had changed files when it first came to the object.</summary>
        public bool IsAfterFiles;

        /// <summary>A rollback leaves it to Undo and to a restored file.</summary>
        public bool FollowsFile;

        /// <summary>Play mode will destroy it at the end of a frame.</summary>
        public bool IsDoomed;

        /// <summary>Counters of the journal and of its Undo records, as they stood when it was last covered.</summary>
        public int Turn = -1, RegisteredIn = -1, WatchedIn = -1;

        readonly Object target;
        Snapshot first, settled;
        List<PropertyChange> own;
        bool isShared, isOwnExact, isWhole;
        int comparisons;

        /// <param name="isCompared">False for what has no earlier state that matters.</param>
        public TouchedObject(Object target, Home home, bool isNew, bool isCompared, bool isUnread)
        {
            (this.target, Owner, Home, IsNew, IsUnread) = (target, References.OwnerOf(target), home, isNew, isUnread);
            if (Owner is object) Scene = Owner.scene;
            Holder = target is Component ? Owner : Owner?.transform.parent?.gameObject;
            WasDirty = home.IsOnDisk() && EditorUtility.IsDirty(target);
            if (isCompared && !isUnread) first = settled = new Snapshot(target);
        }

        /// <summary>A RectTransform replaces the Transform when it is added.</summary>
        public Object Target => target == null && target is Transform && Owner != null ? Owner.transform : target;

        /// <summary>The script may hold a list or a nested object of it, and change that at any time.</summary>
        public bool MayHaveAlias => target is MonoBehaviour || target is ScriptableObject ||
            target.GetType().Name == "ParticleSystem";

        /// <summary>A change through an alias could not be given to Undo afterwards.</summary>
        public bool NeedsWatching => IsAliased && Differences.MayHoldManaged(target.GetType());

        public bool IsBulk => HoldsBulk(target);

        public bool DiffersFromSettled => settled != null && settled.ChangesIn(Target).Count > 0;

        /// <summary>What the script has changed in all. Call Settle first.</summary>
        public List<PropertyChange> Changes => isShared || isOwnExact || first == null ? own : first.ChangesIn(Target);

        /// <summary>Pixels and vertices, which may be many and may not show in a comparison.</summary>
        public static bool HoldsBulk(Object target) =>
            target is Mesh or Texture || target.GetType().Name == "TerrainData";

        public void KeepName() => IfDeleted ??= IsNew ? null : ChangeEntry.Of(ChangeKind.deleted, target);

        public void MakeWhole()
        {
            isWhole = true;
            first?.MakeWhole(target);
            settled?.MakeWhole(target);
        }

        /// <returns>Whether it has changed since the last call.</returns>
        public bool Settle(bool isLast)
        {
            var changes = settled?.ChangesIn(Target);
            var isWritten = IsBulk && ((Touches & Touch.Sure) != 0 || Home == Home.Asset && !WasDirty &&
                EditorUtility.IsDirty(target));
            var hasChanged = changes == null || changes.Count > 0 || isWritten;
            (IsRebuilt, Touches) = (IsRebuilt || isWritten, Touch.Possible);
            isShared |= Home == Home.Play && !isLast;
            if (changes?.Count > 0) own = PropertyChange.Net(own, changes);
            if (hasChanged) comparisons++;
            // Changes of several calls may name a list and then its item, so they are better compared afresh.
            isOwnExact = isLast && comparisons <= 1;
            HasChanged |= hasChanged;
            if (hasChanged && !isLast && !IsUnread && Home != Home.Scratch) TakeSettled();
            return hasChanged;
        }

        /// <summary>Others may have changed it. What it is like now is not the script's doing.</summary>
        public void Share()
        {
            if (settled == null || Target == null) return;
            isShared = true;
            TakeSettled();
            if (HasChanged) return;
            first?.Dispose();
            first = settled;
        }

        /// <returns>Whether Undo had left something, which has now been written back if it could be.</returns>
        public bool Return()
        {
            IsRebuilt &= IsBeyondUndo || IsUnread || Home == Home.Play;
            if (first == null || Target == null || Home == Home.Play && isShared) return false;
            (own, isOwnExact) = (FollowsFile ? new List<PropertyChange>() : first.ChangesIn(Target), true);
            var isLeft = own.Count > 0 && Home != Home.Play;
            if (isLeft) first.WriteTo(Target);
            if (isLeft) own = first.ChangesIn(Target);
            HasChanged = own.Count > 0;
            return isLeft;
        }

        /// <summary>Takes the changes since the last Settle back for the moment of an action.</summary>
        /// <returns>False if they could not be taken back.</returns>
        public bool Rewound(Action action)
        {
            using var now = new Snapshot(Target, isWhole: true);
            settled.WriteTo(Target);
            var isBack = !DiffersFromSettled;
            action();
            now.WriteTo(Target);
            return isBack;
        }

        public void Dispose()
        {
            if (settled != first) settled?.Dispose();
            first?.Dispose();
        }

        void TakeSettled()
        {
            if (settled != first) settled?.Dispose();
            settled = new Snapshot(Target, isWhole);
        }
    }
}
