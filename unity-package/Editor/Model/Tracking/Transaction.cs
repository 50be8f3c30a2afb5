using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>One run of a script, whose changes are kept or taken back together.</summary>
    sealed class Transaction
    {
        static volatile Transaction current;

        public readonly Effects Effects;
        public readonly bool IsAtomic, DiscardsChanges;

        readonly Thread mainThread = Thread.CurrentThread;
        readonly List<TransactionPart> parts = new List<TransactionPart>();
        readonly List<string> left = new List<string>();
        readonly List<Scene> dirtyBefore = UnsavedChanges.LoadedScenes.Union(SceneObjects.Scenes())
            .Where(scene => scene.isDirty).ToList();

        Transaction(Effects effects, bool isAtomic, bool discardsChanges) =>
            (Effects, IsAtomic, DiscardsChanges) = (effects, isAtomic, discardsChanges);

        public static event Action<Transaction> Began;

        /// <summary>Code is about to run whose changes nobody sees.</summary>
        public static event Action ProjectCodeRan;

        /// <summary>Null between scripts.</summary>
        public static Transaction Current => current;

        /// <summary>Null unless the script's own code is running on the main thread.</summary>
        public static Transaction OnThisThread => current?.mainThread == Thread.CurrentThread ? current : null;

        public bool HasRunProjectCode { get; private set; }

        public static Transaction Begin(Effects effects, bool isAtomic, bool discardsChanges)
        {
            current = new Transaction(effects, isAtomic, discardsChanges);
            Began?.Invoke(current);
            return current;
        }

        public static void AnnounceProjectCode() => ProjectCodeRan?.Invoke();

        public T Part<T>() where T : TransactionPart, new()
        {
            if (parts.Find(part => part is T) is T known) return known;
            var made = new T { Transaction = this };
            parts.Add(made);
            return made;
        }

        /// <summary>Tells Unity of the changes so far, so that a save writes them.</summary>
        public void Settle() { }

        public bool WasDirtyBefore(Scene scene) => dirtyBefore.Contains(scene);

        public void NoteProjectCode()
        {
            HasRunProjectCode = true;
            AnnounceProjectCode();
        }

        /// <summary>Safe on any thread.</summary>
        public void NoteBlindSpot(string what) => Effects.NoteUntracked(what);

        public void NoteLeft(string what) => left.Add(what);

        public void NoteIrreversible(string why) => Effects.irreversible ??= why;

        public void Tell(string sentence) => Effects.Tell(sentence);

        public void End(bool failed)
        {
            current = null;
            parts.ForEach(part => part.CloseWhatIsOpen(failed));
            if (failed && IsAtomic) Enumerable.Reverse(parts).ToList().ForEach(part => part.RollBack());
            parts.ForEach(part => part.Finish());
        }
    }
}
