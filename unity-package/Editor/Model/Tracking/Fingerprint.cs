using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>A hash of a scene object as a task left it. It shows what a script then changed without Undo.</summary>
    sealed class Fingerprint
    {
        const int MostParts = 100;

        public string id, hash;

        /// <summary>Undo would destroy it with all its children and components.</summary>
        public bool isWhole;

        public static List<Fingerprint> Of(List<ChangeEntry> changes) => changes
            .Where(change => change.id != null && !change.isAsset && change.kind != ChangeKind.deleted)
            .Take(Effects.MostListed)
            .Select(change => Of(change.id, isWhole: change.kind == ChangeKind.created))
            .Where(each => each != null)
            .ToList();

        internal Object Target => ObjectIds.Find(id);
        internal bool Differs => HashOf(Target) != hash;

        static Fingerprint Of(string id, bool isWhole)
        {
            var taken = new Fingerprint { id = id, isWhole = isWhole };
            if (taken.Target == null) return null;
            taken.hash = taken.HashOf(taken.Target);
            return taken;
        }

        string HashOf(Object target)
        {
            var parts = PartsOf(target).Where(part => part != null).Take(MostParts);
            return Files.Sha256(Files.Utf8.GetBytes(string.Concat(parts.Select(EditorJsonUtility.ToJson))))[..8];
        }

        IEnumerable<Object> PartsOf(Object target) => !(target is GameObject root) ? new[] { target }
            : !isWhole ? new Object[] { root, root.transform }
            : SceneObjects.Walk(new[] { root.transform })
                .SelectMany(each => each.GetComponents<Component>().Prepend<Object>(each.gameObject));
    }
}
