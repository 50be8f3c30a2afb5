using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    public enum ChangeKind { created, modified, deleted, moved }

    /// <summary>One of an envelope's changes: an object if it has an id, otherwise a file or a folder.</summary>
    sealed class ChangeEntry
    {
        public ChangeKind kind;
        public string path, id, type, from;
        public bool isAsset;

        public static ChangeEntry Of(ChangeKind kind, Object target)
        {
            var (owner, isAsset) = (Targets.OwnerOf(target), EditorUtility.IsPersistent(target));
            return new ChangeEntry
            {
                kind = kind,
                path = isAsset ? AssetDatabase.GetAssetPath(target)
                    : owner != null ? References.PathOf(owner.transform) : References.NameOf(target),
                id = ObjectIds.Of(target),
                type = target.GetType().Name,
                isAsset = isAsset,
            };
        }

        public JsonObject ToJson() => new JsonObject { ["kind"] = kind.ToString(), ["path"] = path }
            .With("id", id).With("type", type).With("from", from);
    }
}
