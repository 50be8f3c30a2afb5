using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The order in which Unity takes overrides one by one. In another, it objects in a dialog.</summary>
    static class OverrideOrder
    {
        /// <summary>Parts go before others come, which they might exclude. Properties may refer to either.</summary>
        public static List<PrefabDifference> Of(List<PrefabDifference> chosen, List<PrefabDifference> all, bool isRevert)
        {
            var (ordered, seen) = (new List<PrefabDifference>(), new HashSet<PrefabDifference>());
            var components = all.Where(one => one.Kind != OverrideKind.property && one.Subject is Component)
                .ToLookup(one => (one.Owner, one.Kind));
            bool Comes(PrefabDifference one) => one.IsAdded != isRevert;
            void Add(PrefabDifference one)
            {
                if (!seen.Add(one)) return;
                foreach (var earlier in components[(one.Owner, one.Kind)].Where(other => other != one &&
                    (Comes(one) ? Requires(one.Subject, other.Subject) : Requires(other.Subject, one.Subject))))
                {
                    var (first, then) = (earlier.Subject.GetType().Name, one.Subject.GetType().Name);
                    if (!chosen.Contains(earlier))
                        throw OverrideScope.Refusal((Comes(one) ? $"{then} needs {first}" : $"{first} needs {then}") +
                            $". {(isRevert ? "Revert" : "Apply")} {first} first, or name the whole object.");
                    Add(earlier);
                }
                ordered.Add(one);
            }

            foreach (var one in chosen.OrderBy(one => one.Kind == OverrideKind.property ? 2 : Comes(one) ? 1 : 0)) Add(one);
            return ordered;
        }

        static bool Requires(Object script, Object other) =>
            ComponentRules.Required(script.GetType()).Any(need => need.IsInstanceOfType(other));
    }
}
