using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using Kind = UnityEditor.SerializedPropertyType;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The values in which two copies of an object differ, by the names that set_property takes.</summary>
    sealed class Differences
    {
        const int MostItemsNamed = 8, MostValueBytes = 1 << 20;

        static readonly HashSet<string> Links =
            new HashSet<string>(SerializedTree.Structural.Except(new[] { "m_Name", "m_ObjectHideFlags", "m_Script" }));

        static readonly Dictionary<Type, bool> HoldsManaged = new Dictionary<Type, bool>();

        readonly List<PropertyChange> found = new List<PropertyChange>();
        readonly HashSet<(long, long)> visited = new HashSet<(long, long)>();
        readonly bool mayHoldManaged;

        Differences(Object target) => mayHoldManaged = MayHoldManaged(target.GetType());

        public static List<PropertyChange> Between(SerializedObject before, SerializedObject after)
        {
            var differences = new Differences(after.targetObject);
            foreach (var (old, now) in UnequalFields(before, after)) differences.Compare(old, now);
            return differences.found;
        }

        /// <summary>With [SerializeReference] fields all count, as equal data may stand for unequal objects.</summary>
        public static IEnumerable<(SerializedProperty, SerializedProperty)> UnequalFields(
            SerializedObject before, SerializedObject after)
        {
            var (old, now) = (before.GetIterator(), after.GetIterator());
            var mayHoldManaged = MayHoldManaged(after.targetObject.GetType());
            for (var enter = true; old.Next(enter) && now.Next(enter); enter = false)
                if ((mayHoldManaged || !SerializedProperty.DataEquals(old, now)) && !Links.Contains(now.name))
                    yield return (old.Copy(), now.Copy());
        }

        public static bool MayHoldManaged(Type type) => HoldsManaged.TryGetValue(type, out var holds)
            ? holds
            : HoldsManaged[type] = ReachesManaged(type, new HashSet<Type>());

        static bool ReachesManaged(Type type, HashSet<Type> seen)
        {
            const BindingFlags own =
                BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
            if (type == null || type.IsPrimitive || !seen.Add(type)) return false;
            if (type.IsArray) return IsInline(type.GetElementType());
            return ReachesManaged(type.BaseType, seen) || type.GetFields(own)
                .Any(field => field.IsDefined(typeof(SerializeReference), false) || IsInline(field.FieldType));

            bool IsInline(Type part) =>
                part.IsSerializable && !typeof(Object).IsAssignableFrom(part) && ReachesManaged(part, seen);
        }

        void Compare(SerializedProperty old, SerializedProperty now)
        {
            var kind = now.propertyType;
            var isContainer = kind == Kind.Generic || kind == Kind.ManagedReference;
            if (!(isContainer && mayHoldManaged) && SerializedProperty.DataEquals(old, now)) return;
            if (SerializedTree.IsList(now)) CompareLists(old, now);
            else if (kind == Kind.Generic) CompareFields(old, now);
            else if (!isContainer || old.managedReferenceFullTypename != now.managedReferenceFullTypename)
                Add(old, now);
            else if (visited.Add((old.managedReferenceId, now.managedReferenceId))) CompareFields(old, now);
        }

        void CompareFields(SerializedProperty old, SerializedProperty now)
        {
            foreach (var (a, b) in Pairs(SerializedTree.Fields(old, true), SerializedTree.Fields(now, true)))
                Compare(a, b);
        }

        void CompareLists(SerializedProperty old, SerializedProperty now)
        {
            var first = found.Count;
            if (now.propertyPath.StartsWith("m_SavedProperties.", StringComparison.Ordinal)) CompareByName(old, now);
            else if (SerializedTree.Length(old) != SerializedTree.Length(now)) Add(old, now);
            else
                foreach (var (a, b) in Pairs(SerializedTree.Items(old), SerializedTree.Items(now)))
                {
                    Compare(a, b);
                    if (found.Count - first <= MostItemsNamed) continue;
                    found.RemoveRange(first, found.Count - first);
                    Add(old, now);
                    return;
                }
        }

        // A material keeps its values as pairs of a name and a value.
        void CompareByName(SerializedProperty old, SerializedProperty now)
        {
            static ILookup<string, object> Values(SerializedProperty list) => SerializedTree.Items(list).ToLookup(
                pair => pair.FindPropertyRelative("first").stringValue,
                pair => Read(pair.FindPropertyRelative("second")));
            var (before, after) = (Values(old), Values(now));
            found.AddRange(before.Concat(after).Select(values => values.Key).Distinct()
                .Select(name => new PropertyChange(name, before[name].FirstOrDefault(), after[name].FirstOrDefault()))
                .Where(change => !change.IsNone));
        }

        void Add(SerializedProperty old, SerializedProperty now) =>
            found.Add(new PropertyChange(SerializedTree.ShortPath(now), Read(old), Read(now)));

        static object Read(SerializedProperty property) => ValueReader.Read(property, MostValueBytes);

        static IEnumerable<(SerializedProperty, SerializedProperty)> Pairs(
            IEnumerable<SerializedProperty> old, IEnumerable<SerializedProperty> now) => old.Zip(now, (a, b) => (a, b));
    }
}
