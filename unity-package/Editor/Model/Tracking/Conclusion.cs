using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The end of a script's transaction: its changes are kept or taken back, and compared once more.
    /// </summary>
    sealed class Conclusion
    {
        const int MostLeftNamed = 10;
        const string PlayStays = "What a script changes in a running game is not rolled back, and ends with it.";

        readonly Transaction transaction;
        readonly ObjectJournal objects;
        readonly Effects effects;
        readonly bool failed, isRolledBack;
        readonly int notedBefore;
        NetChanges net;
        bool hadChanges;

        public Conclusion(Transaction transaction, bool failed)
        {
            (this.transaction, this.failed) = (transaction, failed);
            (objects, effects) = (transaction.Objects, transaction.Effects);
            notedBefore = effects.Log.Count + effects.seen.Count;
            Each(transaction.Parts, part => part.CloseWhatIsOpen(failed));
            isRolledBack = failed && transaction.IsAtomic && !transaction.Step.IsSplit;
            if (isRolledBack) RollBack();
            else Keep();
            Report();
        }

        bool EndsWithPlay => net?.EndsWithPlay == true;
        bool IsAllSeen => transaction.BlindSpots.Count == 0 && !transaction.Step.HadCompany;

        /// <summary>Adds what has become of the changes to whichever of the two the task has.</summary>
        public void Explain(JsonObject result, JsonObject error)
        {
            if (EndsWithPlay) result?.With("note", EditMode.EndsWithPlay);
            if (error == null || !failed || !transaction.IsAtomic) return;
            var left = transaction.Left.Concat(transaction.BlindSpots.Select(spot => $"Not tracked: {spot}.")).ToList();
            error["rolledBack"] = left.Count == 0 ? "all" : "partial";
            if (left.Count > 0) error["left"] = left.Take(MostLeftNamed * 2).ToList<object>();
            error["message"] = error.Text("message") + (transaction.Left.Count > 0
                ? "\nNot all of its changes were rolled back: see 'left'."
                : hadChanges ? "\nIts changes were rolled back." : "");
        }

        void Keep()
        {
            Try(() =>
            {
                objects.Settle(isLast: true);
                objects.Undo.Complete(isLast: true);
            });
            Each(transaction.Parts, part => part.Finish());
            Try(() => net = new NetChanges(objects));
            if (net == null) return;
            var isNothing = net.Entries.Count == 0 && effects.Log.Count + effects.seen.Count == notedBefore;
            if (isNothing && objects.Undo.HasRegistered && !objects.HasUnseen && IsAllSeen) Try(DropStep);
            else transaction.Scenes.Tidy(net.Scenes);
            TidyAssets();
            Try(WarnOfLinksBetweenScenes);
            if (failed && transaction.IsAtomic && !isNothing)
                transaction.NoteLeft("All of it, as somebody edited, undid or played between its frames. Use undo.");
        }

        void WarnOfLinksBetweenScenes()
        {
            var crossed = objects.Structure.Crossings.SelectMany(one => new[] { one.from, one.to }).Distinct();
            if (SceneLinks.WarningFor(crossed) is string warning) transaction.Tell(warning);
        }

        // What it set and set back, or made and destroyed, is no step.
        void DropStep()
        {
            var selected = Selection.objects;
            SceneFlags.Preserved(transaction.Step.Revert);
            if (!Selection.objects.SequenceEqual(selected)) Selection.objects = selected;
            transaction.Scenes.Tidy(net.Scenes);
        }

        // Undo comes before files, as undoing a prefab's Apply saves the prefab again.
        void RollBack()
        {
            Try(() =>
            {
                objects.Structure.Adopt();
                hadChanges = objects.Undo.HasRegistered || objects.Made.Roots().Any();
                Undo.FlushUndoRecordObjects();
                foreach (var scene in SceneFlags.Editable()) transaction.Scenes.WillDirty(scene);
                if (objects.HasUnseen) RescueStrangers();
                objects.Made.Destroy(loose: false);
                if (!transaction.HasTouchedFiles) transaction.Step.Revert();
                else InstanceOverrides.KeepThrough(transaction.Step.Revert, transaction.Part<ProjectJournal>().HasCopy);
            });
            Each(Enumerable.Reverse(transaction.Parts), part => part.RollBack());
            Each(transaction.Parts, part => part.Finish());
            Try(() =>
            {
                objects.Return();
                net = new NetChanges(objects);
                // After project code, a scene is compared as a whole.
                var isKnown = transaction.HasRunProjectCode
                    ? transaction.BlindSpots.Count == 1 && !transaction.Step.HadCompany
                    : IsAllSeen;
                transaction.Scenes.Return(net.Scenes, isKnown);
                foreach (var path in transaction.Scenes.Rewritten())
                    if (!transaction.Left.Exists(left => left.Contains(path)))
                        transaction.NoteLeft($"'{path}' was saved meanwhile, and has the changes until its next save.");
                TidyAssets();
            });
            foreach (var entry in net?.Entries.Take(MostLeftNamed) ?? Enumerable.Empty<ChangeEntry>())
                transaction.NoteLeft($"'{entry.path}' ({entry.type}) stays {entry.kind}.");
            if (net?.Entries.Count > MostLeftNamed) transaction.NoteLeft("More are in 'changes'.");
            if (EndsWithPlay) transaction.NoteLeft(PlayStays);
        }

        // Other code may have put them there without Undo.
        void RescueStrangers()
        {
            var places = objects.Structure.Places;
            bool IsOlder(Transform one) => places.Knows(one.gameObject) || UnseenEdits.PrecedesCodeOf(effects, one);
            var strangers = objects.Made.Strangers(IsOlder);
            foreach (var stranger in strangers.Where(one => !places.WasMovedByScript(one.gameObject)))
            {
                if (!places.Knows(stranger.gameObject))
                    transaction.NoteLeft($"'{stranger.name}', which other code put under a new object, is a root now.");
                stranger.SetParent(null);
            }
        }

        void TidyAssets()
        {
            var saved = new HashSet<string>(effects.ChangedFiles().Select(state => ProjectPath.OwnerOf(state.path)));
            foreach (var touched in objects.All.Where(one => one.Home.IsOnDisk() && !one.IsNew && one.Target != null))
            {
                if (!touched.WasDirty && !isRolledBack) effects.CleanAssets.Add(touched.Target);
                if (net.Modified.Contains(touched.Target) || touched.IsMarkedByScript && !isRolledBack) continue;
                var isSaved = saved.Count > 0 && saved.Contains(AssetDatabase.GetAssetPath(touched.Target));
                if (isRolledBack && (touched.WasDirty || isSaved)) EditorUtility.SetDirty(touched.Target);
                else if (!touched.WasDirty && !isSaved && (isRolledBack || !objects.HasUnseen))
                    EditorUtility.ClearDirty(touched.Target);
            }
        }

        void Report()
        {
            net?.Entries.ForEach(effects.Note);
            transaction.BlindSpots.ForEach(effects.NoteUntracked);
            transaction.Step.HasEdits = objects.Undo.HasRegistered || objects.HasUnseen;
            effects.mayChangeScenes |= !IsAllSeen || net == null || net.Entries.Exists(entry => !entry.isAsset) ||
                net.Modified.Any(UnsavedChanges.NeedsSaving);
            effects.Unreturnable ??= transaction.BlindSpots.Select(spot => $"Not tracked: {spot}.").FirstOrDefault();
            if (isRolledBack && transaction.Left.Count == 0) return;
            var saved = new HashSet<string>(effects.ChangedFiles().Select(state => state.path));
            if (net?.Entries.Find(one => one.kind == ChangeKind.deleted && one.isAsset && !saved.Contains(one.path))
                is ChangeEntry part)
                transaction.NoteIrreversible($"it destroyed a part of '{part.path}' and did not save it");
            effects.Unreturnable ??= transaction.Left.FirstOrDefault() ?? (EndsWithPlay ? PlayStays
                : transaction.Irreversible is string why ? $"For a script, {why}." : null);
            if (transaction.HasRunProjectCode && !isRolledBack) ScriptWatch.Begin(effects, KnownIds());
            effects.irreversible ??= transaction.Irreversible;
            transaction.Notes.ForEach(effects.Tell);
        }

        IEnumerable<string> KnownIds() => objects.All.SelectMany(one => new[] { one.Target, one.Owner })
            .Concat(objects.Made.All).Where(one => one is object).Select(ObjectIds.Of);

        void Each(IEnumerable<TransactionPart> parts, Action<TransactionPart> step)
        {
            foreach (var part in parts.ToList()) Try(() => step(part));
        }

        // Project code runs in Unity's callbacks, and what remains must still be done and told.
        void Try(Action step)
        {
            try
            {
                step();
            }
            catch (Exception error)
            {
                Debug.LogException(error);
                transaction.NoteLeft($"Unknown, as tracking failed: {error.Message}");
                transaction.NoteBlindSpot("what tracking missed when it failed");
                transaction.NoteIrreversible($"tracking its changes failed: {error.Message.TrimEnd('.')}");
            }
        }
    }
}
