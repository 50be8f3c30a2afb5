using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Makes a variant straight from a prefab or a model, and touches no open scene.</summary>
    static class PrefabVariant
    {
        public static Change Plan(GameObject original, ProjectPath path, bool overwrite)
        {
            var basePath = AssetDatabase.GetAssetPath(original);
            var refusal = original.transform.parent != null ? $"'{original.name}' is only a part of {basePath}. Name that."
                : PrefabAssets.Contains(original, path.Asset) ? $"That would put {path} inside itself. Pass another path."
                : SceneObjects.OpenPrefab == path.Asset ? "The open prefab cannot be replaced. Call close_prefab first."
                : null;
            if (refusal != null) throw new CommandException("invalid_param", refusal);
            UnsavedChanges.RequireNoneIn(new[] { path });
            PrefabAssets.RequireSavable(original);
            SaveGuard.Require(path.Asset, overwrite);
            var files = new FileChange(path);
            return new Change($"Save a variant of {original.name} as {path}", () => files.Run(() =>
            {
                AssetFiles.CreateFolder(path.Parent);
                UnseenEdits.BeforePrefabsChange();
                Save(original, path);
                return new JsonObject { ["path"] = path.Asset, ["guid"] = AssetDatabase.AssetPathToGUID(path.Asset) }
                    .With("isVariant", true).With("base", basePath);
            }))
            { HasUndoStep = false };
        }

        static void Save(GameObject original, ProjectPath path)
        {
            var scene = EditorSceneManager.NewPreviewScene();
            try
            {
                var instance = (GameObject)PrefabUtility.InstantiatePrefab(original, scene);
                PrefabUtility.SaveAsPrefabAsset(instance, path.Asset, out var saved);
                AssetFiles.Require(saved, $"save {path}");
            }
            finally
            {
                EditorSceneManager.ClosePreviewScene(scene);
            }
        }
    }
}
