using System.Collections.Generic;
using System.Linq;

namespace StandIn
{
    /// <summary>Where a file's layout is not that of the data in memory.</summary>
    static class Dialects
    {
        /// <summary>
        /// Before 2018.3 a prefab instance's objects were written out in full. Like Unity, this rebuilds them from
        /// the prefab, and keeps them as plain objects if the prefab is gone.
        /// </summary>
        public static void UpgradePrefabs(List<Document> documents)
        {
            var legacy = documents.FindAll(document => document.Class.Name == "Prefab").ToHashSet();
            // A prefab asset of that time hid its inner objects from the Project window.
            if (legacy.Any(document => document.Body["m_IsPrefabParent"] is "1"))
                foreach (var document in documents) document.Body["m_ObjectHideFlags"] = 0L;
            var instances = new HashSet<long>();
            foreach (var document in legacy)
            {
                var source = document.Body.MapAt("m_ParentPrefab");
                if (AssetStore.Main(source?["guid"] as string) is not UnityEngine.GameObject) continue;
                document.Body["m_SourcePrefab"] = source;
                instances.Add(document.FileId);
            }
            documents.RemoveAll(document => legacy.Contains(document) && !instances.Contains(document.FileId));
            foreach (var document in instances.Count > 0 ? documents : new())
            {
                var (source, instance) =
                    (document.Body.MapAt("m_PrefabParentObject"), document.Body.MapAt("m_PrefabInternal"));
                if (source?["guid"] == null || !instances.Contains(Scalars.Integer(instance?["fileID"]))) continue;
                document.IsStripped = true;
                document.Body["m_CorrespondingSourceObject"] = source;
                document.Body["m_PrefabInstance"] = instance;
            }
        }

        /// <summary>A material's `- name: value` entries become `first` and `second`.</summary>
        public static void ReadMaterial(Map body) => EachProperty(body, entry => entry["first"] switch
        {
            Map named => new() { ["first"] = named["name"], ["second"] = entry["second"] },
            _ => new() { ["first"] = entry.At(0).Key, ["second"] = entry.At(0).Value },
        });

        public static void WriteMaterial(Map body) =>
            EachProperty(body, entry => new() { [(string)entry["first"]] = entry["second"] });

        static void EachProperty(Map body, System.Func<Map, Map> convert)
        {
            foreach (var (_, value) in body.MapAt("m_SavedProperties") ?? new Map())
                if (value is List<object> entries)
                    for (var index = 0; index < entries.Count; index++) entries[index] = convert((Map)entries[index]);
        }
    }
}
