using System.Linq;
using UnityEngine;

namespace UnityEditor.Rendering.Universal
{
    /// <summary>The import of a new material leaves it dirty, and a later update saves the project.</summary>
    sealed class MaterialPostprocessor : AssetPostprocessor
    {
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            foreach (var path in imported.Where(path => path.EndsWith(".mat")))
            {
                var material = AssetDatabase.LoadAssetAtPath<Material>(path);
                if (!material || !material.shader.name.StartsWith("Universal Render Pipeline/")) continue;
                if (AssetDatabase.LoadAllAssetsAtPath(path).OfType<AssetVersion>().Any()) continue;
                var mark = ScriptableObject.CreateInstance<AssetVersion>();
                mark.version = 7;
                mark.hideFlags = HideFlags.HideInHierarchy | HideFlags.HideInInspector | HideFlags.NotEditable;
                AssetDatabase.AddObjectToAsset(mark, path);
                EditorUtility.SetDirty(mark);
                EditorApplication.delayCall += AssetDatabase.SaveAssets;
            }
        }
    }
}
