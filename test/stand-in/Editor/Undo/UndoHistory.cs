using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace StandIn
{
    sealed class UndoHistory
    {
        public static UndoHistory Current = new();

        /// <summary>Unity does not tell its limit. A terrain of about this size is known to be past it.</summary>
        static readonly long MostBytes =
            long.Parse(Environment.GetEnvironmentVariable("STAND_IN_UNDO_MEGABYTES") ?? "256") << 20;

        [NonSerialized] Dictionary<int, FieldsStep> watched;
        [NonSerialized] bool isAnnouncingFlush;
        long bytesInGroup;

        public readonly List<UndoStep> Done = new(), Undone = new();
        public int Group = 1;

        public bool IsWatching => watched?.Count > 0;

        public string CurrentName => Since(Group).Any() ? NameOf(Since(Group)) : "";

        public static string NameOf(IEnumerable<UndoStep> newestFirst) =>
            (newestFirst.OfType<NameStep>().FirstOrDefault() ?? newestFirst.First()).Name;

        /// <summary>The object's changes from now until the next flush become a step.</summary>
        public void Watch(Object target, string name)
        {
            if (!(watched ??= new()).ContainsKey(target.id)) watched[target.id] = FieldsStep.Of(target, name);
        }

        /// <summary>Ends every RecordObject. Each other recording call and each change of group does it too.</summary>
        public void Flush()
        {
            if (!IsWatching || isAnnouncingFlush) return;
            isAnnouncingFlush = true;
            Callbacks.Raise(() => Undo.willFlushUndoRecord?.Invoke());
            isAnnouncingFlush = false;
            var steps = watched.Values;
            watched = null;
            foreach (var step in steps.Where(step => step.KeepChanges()))
            {
                ObjectChangeEvents.Postprocess(step);
                Add(step);
            }
        }

        public void Add(UndoStep step)
        {
            Flush();
            step.Group = Group;
            Done.Add(step);
            Undone.Clear();
            ObjectChangeEvents.Record(step);
            step.Recorded();
            if ((bytesInGroup += step.Bytes) > MostBytes) Overflow();
        }

        void Overflow()
        {
            UnityEngine.Debug.LogWarning("Undo stack overflow: the Undo history has been cleared.");
            Done.Clear();
            bytesInGroup = 0;
        }

        public void NextGroup()
        {
            Flush();
            (Group, bytesInGroup) = (Group + 1, 0);
        }

        public IEnumerable<UndoStep> Since(int group)
        {
            for (var index = Done.Count - 1; index >= 0 && Done[index].Group >= group; index--)
                yield return Done[index];
        }

        /// <summary>Swaps the steps at the end of a list, last first, and moves them to the other list.</summary>
        public static void Unwind(List<UndoStep> from, List<UndoStep> to, Predicate<UndoStep> isIncluded)
        {
            while (from.Count > 0 && isIncluded(from[^1]))
            {
                var step = from[^1];
                from.RemoveAt(from.Count - 1);
                if (step.Scene != 0 && Scenes.Find(step.Scene) == null) step.Fail("its scene has been closed");
                else step.Swap();
                ObjectChangeEvents.Record(step);
                step.MarkDirty();
                to?.Add(step);
            }
        }

        public void Forget(SceneData scene) =>
            Forget(step => step.Scene == scene.Handle || step is SelectionStep && !scene.IsPreview);

        public void Forget(Predicate<UndoStep> matches)
        {
            Flush();
            foreach (var steps in new[] { Done, Undone })
            {
                steps.RemoveAll(matches);
                var kept = new HashSet<int>(steps.Where(step => !(step is NameStep)).Select(step => step.Group));
                steps.RemoveAll(step => !kept.Contains(step.Group));
            }
        }
    }
}
