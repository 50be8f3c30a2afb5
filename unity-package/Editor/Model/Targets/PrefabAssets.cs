using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    static class PrefabAssets
    {
        /// <summary>The root of a prefab or a model, by asset path, GUID, id or file name.</summary>
        public static GameObject Find(string target) =>
            ((GameObject)Targets.Asset(target, typeof(GameObject))).transform.root.gameObject;

        /// <summary>Where a prefab is stored, if commands may write there.</summary>
        public static ProjectPath Editable(GameObject prefab)
        {
            var path = AssetDatabase.GetAssetPath(prefab);
            if (PrefabUtility.IsPartOfModelPrefab(prefab))
                throw new CommandException("invalid_param", $"'{path}' is a model, which cannot be edited. " +
                    "Make a variant of it with instantiate_prefab and create_prefab.");
            return PathGuard.AssetFile(path, ".prefab");
        }

        /// <summary>Unity refuses a prefab with a missing script, but only says so in the Console.</summary>
        public static void RequireSavable(GameObject root, System.Func<GameObject, bool> isRepaired = null)
        {
            var broken = SceneObjects.Walk(new[] { root.transform })
                .FirstOrDefault(part => part.GetComponents<Component>().Any(component => component == null) &&
                    isRepaired?.Invoke(part.gameObject) != true);
            if (broken != null)
                throw new CommandException("invalid_param", $"'{References.WholePathOf(broken)}' has a missing " +
                    "script, with which Unity saves no prefab. Restore the script, or remove the component.");
        }

        /// <summary>Whether an instance of the prefab at 'path' is in this prefab, however deeply nested.</summary>
        public static bool Contains(GameObject prefab, string path)
        {
            foreach (var part in SceneObjects.Walk(new[] { prefab.transform }))
                for (var level = part; level != null; level = PrefabUtility.GetCorrespondingObjectFromSource(level))
                    if (AssetDatabase.GetAssetPath(level) == path) return true;
            return false;
        }
    }
}
