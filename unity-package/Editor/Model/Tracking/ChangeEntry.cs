using System.Collections.Generic;
using System.Linq;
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

        /// <summary>The scene or the open prefab that holds the object.</summary>
        public string scene;

        public List<PropertyChange> properties;

        public static ChangeEntry Of(ChangeKind kind, Object target)
        {
            var owner = References.OwnerOf(target);
            var isAsset = EditorUtility.IsPersistent(owner ?? target) || target is AssetImporter;
            return new ChangeEntry
            {
                kind = kind,
                path = target is AssetImporter importer ? importer.assetPath
                    : isAsset ? AssetDatabase.GetAssetPath(owner ?? target)
                    : owner != null ? References.PathOf(owner.transform)
                    : target.name == "" ? target.GetType().Name : References.NameOf(target),
                id = ObjectIds.Of(target),
                type = target.GetType().Name,
                isAsset = isAsset,
                scene = isAsset || owner == null ? null : NameOf(owner.scene),
            };
        }

        /// <summary>A .meta file counts as its asset, and a folder that was moved or deleted as one change.</summary>
        public static List<ChangeEntry> OfFiles(List<FileState> states)
        {
            var moves = FileState.Moves(states);
            var changes = moves.ConvertAll(move =>
                new ChangeEntry { kind = ChangeKind.moved, path = move.to, from = move.from });
            var whole = new HashSet<string>(moves.SelectMany(move => new[] { move.from, move.to }));
            var listed = new HashSet<string>();
            foreach (var state in states.OrderBy(state => state.IsMeta))
            {
                var path = ProjectPath.OwnerOf(state.path);
                if (IsUnder(whole, path) || !listed.Add(path)) continue;
                var kind = state.IsMeta || state.before != null && state.after != null ? ChangeKind.modified
                    : state.after == null ? ChangeKind.deleted : ChangeKind.created;
                if (kind == ChangeKind.deleted) whole.Add(path);
                changes.Add(new ChangeEntry { kind = kind, path = path });
            }
            return changes;
        }

        public JsonObject ToJson() => new JsonObject { ["kind"] = kind.ToString(), ["path"] = path }
            .With("id", id).With("type", type).With("from", from);

        static string NameOf(UnityEngine.SceneManagement.Scene scene) =>
            PrefabMode.Stage is var stage && stage != null && stage.scene == scene
                ? stage.assetPath
                : UnsavedChanges.NameOf(scene);

        static bool IsUnder(HashSet<string> roots, string path) =>
            roots.Contains(path) || path.Contains('/') && IsUnder(roots, path[..path.LastIndexOf('/')]);
    }
}
