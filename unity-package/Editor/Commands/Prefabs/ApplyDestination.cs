using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The prefab that overrides are to go into, and what it cannot take.</summary>
    sealed class ApplyDestination
    {
        public readonly string Path;
        public readonly GameObject Prefab;

        /// <summary>The root of its instance around the target.</summary>
        public readonly GameObject Instance;

        /// <summary>The added parts that it is to get.</summary>
        public readonly HashSet<Object> Arriving;

        /// <param name="path">By default the nearest prefab, which is the one that inspect_object names.</param>
        public ApplyDestination(OverrideScope scope, string path)
        {
            var (choices, nearest) =
                (PrefabLineage.Paths(scope.Member), PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(scope.Member));
            // What an outer prefab has added to a nested instance is not in the nested prefab.
            Path = path ?? (choices.Contains(nearest) ? nearest : choices[0]);
            Instance = PrefabLineage.InstanceOf(Path, scope.Member);
            if (Instance == null)
                throw OverrideScope.Refusal($"'{scope.Target.name}' is no part of {Path}. It can be applied to " +
                    $"{string.Join(" or ", choices)}.");
            Prefab = (GameObject)PrefabLineage.In(Path, Instance);
            Arriving = scope.Chosen.Where(one => one.IsAdded && WhyNot(one) == null).SelectMany(one => one.Parts).ToHashSet();
        }

        /// <summary>Why the override stays on the instance, or null.</summary>
        public string WhyNot(PrefabDifference one)
        {
            if (!Has(one.Owner) || !one.IsAdded && PrefabLineage.In(Path, one.Subject) == null)
                return "That part is not in this prefab. Pass an outer one or the variant as 'prefab'.";
            if (one.Kind == OverrideKind.addedComponent && one.Owner.GetComponents<Component>()
                    .Any(other => other != null && PrefabUtility.IsPartOfPrefabInstance(other) && !Has(other)))
                return "An outer prefab or a variant has added components before it, which Unity would reorder with a " +
                    "dialog. Pass that one as 'prefab', or add the component to the prefab itself.";
            if (one.Kind == OverrideKind.addedChild && PrefabAssets.Contains((GameObject)one.Subject, Path))
                return "That would put the prefab inside itself.";
            if (one.Field == null) return null;
            if (IsPlacement(one)) return "The name and the place of an instance are its own. Pass the outer prefab as 'prefab'.";
            return Outsider(one.Subject, one.Field) is Object outsider
                ? $"It refers to '{References.NameOf(outsider)}', which is not in this prefab."
                : null;
        }

        /// <summary>Unity also clears the property in each prefab between this one and the instance.</summary>
        public IEnumerable<string> AlsoWritten(PrefabDifference one) => one.Field == null
            ? Enumerable.Empty<string>()
            : Between(one.Subject).Where(level => Ask(level, one.Field, field => field.prefabOverride))
                .Select(PrefabLineage.PathOf);

        bool Has(Object part) => PrefabLineage.InstanceOf(Path, part) == Instance;

        IEnumerable<Object> Between(Object part) =>
            PrefabLineage.Sources(part).TakeWhile(level => PrefabLineage.PathOf(level) != Path);

        // Asked for it by name, Unity would write a nested instance's position into the root of its prefab.
        bool IsPlacement(PrefabDifference one) => one.Owner == Instance &&
            Between(one.Subject).Any(level => Ask(level, one.Field, PrefabDifference.IsAlwaysOwn));

        Object Outsider(Object part, string field) => SavedParts.LinksOf(part)
            .Where(link => $"{link.field}.".StartsWith($"{field}.", StringComparison.Ordinal))
            .Select(link => link.target).FirstOrDefault(IsOutside);

        public bool IsOutside(Object target) => !EditorUtility.IsPersistent(target) &&
            !Arriving.Contains(target) && (References.OwnerOf(target) == null || !Has(target));

        static bool Ask(Object part, string path, Func<SerializedProperty, bool> question)
        {
            using var serialized = new SerializedObject(part);
            return serialized.FindProperty(path) is SerializedProperty field && question(field);
        }
    }
}
