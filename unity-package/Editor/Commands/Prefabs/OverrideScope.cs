using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The overrides that a call of apply_prefab has named, and no others.</summary>
    sealed class OverrideScope
    {
        const int MostNamed = 10;

        public readonly GameObject Target;

        /// <summary>The target, or else the object of an instance to which it was added.</summary>
        public readonly GameObject Member;

        public readonly List<PrefabDifference> Chosen;

        /// <summary>All that the outermost instance has.</summary>
        public readonly List<PrefabDifference> All;

        /// <summary>Nothing less than an outermost instance was named.</summary>
        public readonly bool IsWhole;

        /// <param name="prefab">The path of the prefab that the caller chose, or null.</param>
        public OverrideScope(ApplyPrefab.Params p, string target, string prefab)
        {
            Target = Targets.GameObject(target);
            Member = MemberFor(Target, prefab);
            All = PrefabDifference.AllAround(Member);
            var part = Targets.Any(target);
            if (p.removed != null && (p.component != null || p.property != null))
                throw Refusal("Pass either 'removed', or 'component' and 'property'.");
            if (p.removed != null) Chosen = new List<PrefabDifference> { OneRemoved(p.removed) };
            else if (p.property == null && IsOnlyRemoved(p.component))
                Chosen = new List<PrefabDifference> { OneRemoved(p.component) };
            else
            {
                part = Targets.Part(target, p.component, p.componentIndex);
                Chosen = p.property != null
                    ? new List<PrefabDifference> { OneProperty(part, p.property) }
                    : All.FindAll(one => one.IsIn(part, p.children));
                IsWhole = p.property == null && p.children && part == PrefabUtility.GetOutermostPrefabInstanceRoot(Member);
            }
            if (Member != Target && (Chosen.Count == 0 || !p.children && Target.transform.childCount > 0))
                throw Refusal($"'{Target.name}' was added to the instance, and is one override with all that is in " +
                    "it. Name only the object.");
        }

        public static CommandException Refusal(string message) => new CommandException("invalid_param", message);

        // An instance that was added to another has its own overrides, and is one of the other's.
        static GameObject MemberFor(GameObject target, string prefab)
        {
            var holder = PrefabUtility.IsAddedGameObjectOverride(target) ? target.transform.parent.gameObject : null;
            if (holder != null && !PrefabLineage.IsLinked(holder)) holder = null;
            if (PrefabLineage.IsLinked(target))
                return holder != null && prefab != null && PrefabLineage.In(prefab, target) == null &&
                    PrefabLineage.In(prefab, holder) != null ? holder : target;
            if (holder != null) return holder;
            for (var level = target.transform.parent; level != null; level = level.parent)
                if (PrefabUtility.IsAddedGameObjectOverride(level.gameObject) && !PrefabLineage.IsLinked(level))
                    throw Refusal($"'{target.name}' is inside '{References.PathOf(level)}', which was added to an " +
                        "instance as a whole. Name that.");
            throw Refusal($"'{target.name}' is no instance of an existing prefab. Make one with create_prefab.");
        }

        List<PrefabDifference> Removed(string name) => All.FindAll(one => one.IsRemoved && one.Owner == Target &&
            (ObjectIds.Of(one.Subject) == name || (one.Subject is Component
                ? ComponentTypes.IsNamed(one.Subject.GetType(), name)
                : one.Subject.name == name)));

        bool IsOnlyRemoved(string component) => component != null &&
            Removed(component).Exists(one => one.Subject is Component && !Target.TryGetComponent(one.Subject.GetType(), out _));

        PrefabDifference OneRemoved(string name) => Single(Removed(name), $"removed child or component '{name}'", "its id");

        PrefabDifference OneProperty(Object part, string name)
        {
            var own = All.FindAll(one => one.IsIn(part, withChildren: false));
            var matches = own.Where(one => one.Kind == OverrideKind.property).GroupBy(one => one.Subject)
                .Select(fields => Narrowed(fields.ToList(), name)).Where(one => one != null).ToList();
            if (matches.Count == 0 && part is Component && own.Exists(one => one.IsAdded))
                throw Refusal($"The {part.GetType().Name} was added to the instance, and is one override with all its " +
                    "values. Leave out 'property'.");
            return Single(matches, $"override of '{name}'", "'component'");
        }

        // The name may mean a part of an overridden field.
        static PrefabDifference Narrowed(List<PrefabDifference> fields, string name)
        {
            var subject = fields[0].Subject;
            using var properties = new PropertySet(subject);
            var field = Resolve(properties, name);
            if (field == null || !field.prefabOverride ||
                !fields.Exists(one => one.Field == field.propertyPath.Split('.')[0])) return null;
            RequireSeparable(field);
            return new PrefabDifference(OverrideKind.property, fields[0].Owner, subject, field.propertyPath);
        }

        static SerializedProperty Resolve(PropertySet properties, string name)
        {
            var (serialized, steps) = (properties.Serialized, PropertyPaths.Steps(name));
            if (steps.Length == 0) return null;
            var key = PropertyNames.Key(steps[0]);
            if (serialized.targetObject is GameObject && key == "name") return serialized.FindProperty("m_Name");
            if (serialized.targetObject is Transform && key is "position" or "rotation")
                name = "local" + name;
            if (serialized.targetObject is Transform && key is "eulerangles" or "localeulerangles")
                name = "m_LocalRotation";
            return PropertyPaths.Find(serialized, name) ?? properties.Find(name)?.Serialized;
        }

        // Unity would ask in a dialog whether to take the whole list or object.
        static void RequireSeparable(SerializedProperty field)
        {
            var (own, steps) = (field.serializedObject, field.propertyPath.Split('.'));
            for (var count = 1; count < steps.Length; count++)
            {
                var outer = own.FindProperty(string.Join(".", steps.Take(count)));
                if (outer == null || outer.propertyType != SerializedPropertyType.ManagedReference &&
                    !(outer.isArray && DiffersInLength(outer))) continue;
                throw Refusal($"'{SerializedTree.ShortPath(field)}' cannot go alone, because it is in a list of another " +
                    $"length or in a SerializeReference value. Name '{SerializedTree.ShortPath(outer)}'.");
            }
        }

        static bool DiffersInLength(SerializedProperty list) =>
            PrefabLineage.Sources(list.serializedObject.targetObject).Any(source =>
            {
                using var original = new SerializedObject(source);
                return original.FindProperty(list.propertyPath)?.arraySize != list.arraySize;
            });

        PrefabDifference Single(List<PrefabDifference> matches, string what, string remedy)
        {
            if (matches.Count == 1) return matches[0];
            if (matches.Count > 1)
                throw new CommandException("ambiguous_target", $"'{Target.name}' has more than one {what}. Pass {remedy}.")
                    .With("candidates", matches.Take(MostNamed).Select(one => one.ToJson()).ToList());
            throw new CommandException("not_found", $"'{Target.name}' has no {what}; 'overrides' lists what it has. " +
                    "The name and the place of an instance's root are always its own.")
                .With("overrides", All.Where(one => one.Owner == Target).Take(MostNamed).Select(one => one.ToJson()).ToList());
        }
    }
}
