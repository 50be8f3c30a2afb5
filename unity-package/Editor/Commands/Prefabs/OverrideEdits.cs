using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditorInternal;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Applies and reverts overrides one by one. Unity records Undo only for a user's action.</summary>
    static class OverrideEdits
    {
        const InteractionMode ByUser = InteractionMode.UserAction;

        public static void Apply(List<PrefabDifference> ordered, ApplyDestination into)
        {
            var path = into.Path;
            var added = ordered.Where(one => one.IsAdded).SelectMany(one => one.Parts).ToList();
            foreach (var one in ordered.Where(IsPendingPart))
                switch (one.Subject)
                {
                    case Component component when one.IsAdded:
                        MoveBeforeOtherAdded(component);
                        PrefabUtility.ApplyAddedComponent(component, path, ByUser);
                        break;
                    case GameObject child when one.IsAdded:
                        PrefabUtility.ApplyAddedGameObject(child, path, ByUser);
                        break;
                    case Component gone:
                        PrefabUtility.ApplyRemovedComponent(one.Owner, (Component)PrefabLineage.In(path, gone), ByUser);
                        break;
                    case GameObject gone:
                        PrefabUtility.ApplyRemovedGameObject(one.Owner, (GameObject)PrefabLineage.In(path, gone), ByUser);
                        break;
                }
            // An added part's reference to one that came after it has become an override.
            var links = added.Where(part => part is Component && part != null && PrefabLineage.IsLinked(part))
                .SelectMany(PrefabDifference.PropertiesOf).Where(one => into.WhyNot(one) == null);
            EachProperty(ordered.Concat(links), part => PrefabUtility.ApplyObjectOverride(part, path, ByUser),
                field => PrefabUtility.ApplyPropertyOverride(field, path, ByUser));
        }

        public static void Revert(List<PrefabDifference> ordered)
        {
            foreach (var one in ordered.Where(IsPendingPart))
                switch (one.Subject)
                {
                    case Component component when one.IsAdded:
                        PrefabUtility.RevertAddedComponent(component, ByUser);
                        break;
                    case GameObject child when one.IsAdded:
                        PrefabUtility.RevertAddedGameObject(child, ByUser);
                        break;
                    case Component gone:
                        PrefabUtility.RevertRemovedComponent(one.Owner, gone, ByUser);
                        break;
                    case GameObject gone:
                        PrefabUtility.RevertRemovedGameObject(one.Owner, gone, ByUser);
                        break;
                }
            EachProperty(ordered, part => PrefabUtility.RevertObjectOverride(part, ByUser),
                field => PrefabUtility.RevertPropertyOverride(field, ByUser));
        }

        /// <summary>Whether the instance still has it. Many of Unity's calls give up without a word.</summary>
        public static bool Remains(PrefabDifference one)
        {
            if (one.Subject == null || one.Owner == null) return false;
            if (one.IsRemoved)
                return !one.Owner.GetComponents<Component>().Concat<Object>(
                        one.Owner.transform.Cast<Transform>().Select(child => child.gameObject))
                    .Any(part => part != null && PrefabUtility.GetCorrespondingObjectFromSource(part) == one.Subject);
            if (one.IsAdded)
                return one.Subject is GameObject child
                    ? PrefabUtility.IsAddedGameObjectOverride(child)
                    : PrefabUtility.IsAddedComponentOverride(one.Subject);
            using var serialized = new SerializedObject(one.Subject);
            return serialized.FindProperty(one.Field)?.prefabOverride == true;
        }

        // A particle system takes its renderer along.
        static bool IsPendingPart(PrefabDifference one) => one.Field == null && Remains(one);

        // Each call saves the prefab, so a component goes at once where nothing of it is to stay.
        static void EachProperty(IEnumerable<PrefabDifference> all, Action<Object> whole, Action<SerializedProperty> single)
        {
            foreach (var fields in all.Where(one => one.Field != null).GroupBy(one => one.Subject, one => one.Field))
            {
                var part = fields.Key;
                if (fields.Count() > 1 && part is not (GameObject or Transform) &&
                    PrefabDifference.PropertiesOf(part).TrueForAll(one => fields.Contains(one.Field)))
                {
                    whole(part);
                    continue;
                }
                var turns = part is Transform && fields.Contains("m_LocalRotation");
                foreach (var path in turns ? fields.Append(PrefabDifference.EulerHint) : fields)
                    using (var serialized = new SerializedObject(part))
                        if (serialized.FindProperty(path) is { prefabOverride: true } field) single(field);
            }
        }

        // Unity would do the same, and then say so in a dialog.
        static void MoveBeforeOtherAdded(Component component)
        {
            var before = component.GetComponents<Component>().TakeWhile(other => other != component).Reverse()
                .TakeWhile(other => other != null && PrefabUtility.IsAddedComponentOverride(other)).Count();
            for (; before > 0; before--)
                if (!ComponentUtility.MoveComponentUp(component))
                    throw OverrideScope.Refusal($"Unity cannot put the {component.GetType().Name} before the other " +
                        "added components. Apply those first.");
        }
    }
}
