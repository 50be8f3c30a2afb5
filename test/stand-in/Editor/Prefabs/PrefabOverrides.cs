using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    static class PrefabOverrides
    {
        static readonly string[] RootPlacement =
        {
            "m_LocalPosition", "m_LocalRotation", "m_LocalEulerAnglesHint",
            "m_AnchoredPosition", "m_AnchorMin", "m_AnchorMax", "m_SizeDelta", "m_Pivot",
        };

        /// <summary>An instance's name and placement are always its own, and are never applied or reverted.</summary>
        public static bool IsDefault(Object member, string path) =>
            GameObject.Of(member).provenance.Link != null && IsDefaultOnRoot(member, path);

        public static bool IsDefaultOnRoot(Object part, string path) =>
            part is GameObject && path == "m_Name" || part is Transform && RootPlacement.Contains(path.Split('.')[0]);

        public static Override[] Of(Object member) => member.provenance.Overrides ?? new Override[0];

        /// <summary>Adds the object's present differences from its prefab to its overrides.</summary>
        public static void Record(Object member)
        {
            if (member.provenance.Root == 0) return;
            var source = Registry.Find(member.provenance.Source);
            var (data, original) = (Codec.Read(member), source ? Codec.Read(source) : null);
            var earlier = Of(member).Select(one => one.Path).ToHashSet();
            bool IsOverridden(string path, object value) => source
                ? IsDefault(member, path) || earlier.Contains(path) ||
                    !Trees.Same(InPrefab(member, value), PropertyPaths.Get(original, path))
                : member is Transform && IsDefault(member, path);
            var current = PropertyPaths.Leaves(data).Where(leaf => IsOverridden(leaf.Path, leaf.Value))
                .Select(leaf =>
                    new Override { Target = member.provenance.Source, Path = leaf.Path, Value = leaf.Value })
                .ToList();
            var paths = current.Select(one => one.Path).ToHashSet();
            member.provenance.Overrides = current.Concat(Of(member).Where(one => !paths.Contains(one.Path))).ToArray();
            if (!Addresses.Has(member.id)) member.needsSaving = false;
        }

        /// <summary>A reference to another member of the instance, as the prefab would hold it.</summary>
        public static object InPrefab(Object member, object value) =>
            value is Ref reference && Registry.Find(reference.Id)?.provenance is { } target &&
            target.Root == member.provenance.Root
                ? new Ref(target.Source)
                : value;

        /// <summary>Which overrides belong to a property. Those of a SerializeReference value lie in the object's table.</summary>
        public static Predicate<Override> Within(Object member, string path)
        {
            const string table = "references.RefIds";
            var paths = new List<string> { path };
            if (Of(member).Any(one => PropertyPaths.IsWithin(one.Path, table)))
            {
                var data = Codec.Read(member);
                var rids = (PropertyPaths.Get(data, table) as List<object> ?? new()).ConvertAll(ManagedReferences.RidIn);
                string EntryOf(object rid) => PropertyPaths.Element(table, rids.IndexOf(Scalars.Integer(rid)));
                paths[0] = path.Split('.').Aggregate((outer, step) =>
                    PropertyPaths.Get(data, outer + ".rid") is { } rid ? $"{EntryOf(rid)}.data.{step}" : $"{outer}.{step}");
                for (var index = 0; index < paths.Count; index++)
                    paths.AddRange(PropertyPaths.Leaves(PropertyPaths.Get(data, paths[index]), paths[index])
                        .Where(leaf => leaf.Path.EndsWith(".rid", StringComparison.Ordinal))
                        .Select(leaf => EntryOf(leaf.Value)).Except(paths).ToList());
                if (Of(member).Any(one => paths.Skip(1).Any(entry => one.Path == entry + ".rid"))) paths.Add(table + PropertyPaths.Size);
            }
            return one => paths.Exists(outer => PropertyPaths.IsWithin(one.Path, outer));
        }

        /// <summary>The recorded overrides other than the default ones.</summary>
        public static IEnumerable<Override> Chosen(Object member) =>
            Of(member).Where(one => !IsDefault(member, one.Path));
    }
}
