#if DSH_ANIMATION
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>What a write does beside what its declaration says.</summary>
    sealed class WriteReport
    {
        const int MostNamed = 20;

        readonly List<string> notes = new List<string>(), losses = new List<string>();

        public List<string> RemovedStates { get; } = new List<string>();

        public void Note(string sentence) => notes.Add(sentence);

        /// <summary>For what no declaration could bring back.</summary>
        public void Lose(IEnumerable<string> things) => losses.AddRange(things);

        public void RequireNoLoss(bool discard)
        {
            if (losses.Count > 0 && !discard)
                throw AnimationModule.Invalid("Nothing was written, because this would lose what a declaration " +
                    $"cannot express: {Listed(losses)}. Keep those parts as inspect_animation gives them, or pass " +
                    "discard: true.");
        }

        /// <summary>Ends the summary of a dry run.</summary>
        public string Removals => RemovedStates.Count + losses.Count == 0
            ? ""
            : ", removing " + Listed(RemovedStates.Select(name => $"state '{name}'").Concat(losses).ToList());

        public JsonObject AddTo(JsonObject reply) => reply
            .With("removedStates", Some(RemovedStates)).With("discarded", Some(losses)).With("notes", Some(notes));

        public static string Listed(IReadOnlyCollection<string> items) => string.Join("; ", Some(items));

        static List<string> Some(IReadOnlyCollection<string> items)
        {
            var distinct = items.Distinct().ToList();
            if (distinct.Count <= MostNamed) return distinct.Count == 0 ? null : distinct;
            return distinct.Take(MostNamed).Append($"and {distinct.Count - MostNamed} more").ToList();
        }
    }
}
#endif
