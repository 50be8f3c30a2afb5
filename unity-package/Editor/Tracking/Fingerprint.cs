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
            .Select(change => new Fingerprint { id = change.id, isWhole = change.kind == ChangeKind.created }.Taken())
            .ToList();

        /// <summary>Null if it is as it was, or gone.</summary>
        internal Object Changed() => ObjectIds.Find(id) is Object target && HashOf(target) != hash ? target : null;

        Fingerprint Taken()
        {
            hash = ObjectIds.Find(id) is Object target ? HashOf(target) : "";
            return this;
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
