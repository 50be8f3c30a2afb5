using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public sealed partial class AssetDatabase
    {
        public static bool IsMainAssetAtPathLoaded(string assetPath) =>
            AssetStore.GuidOf(MainThread.Checked(assetPath)) is { } guid && AssetStore.Loaded.ContainsKey(guid);

        /// <summary>Made by an importer, as the objects of a prefab are too.</summary>
        public static bool IsForeignAsset(Object obj) =>
            Contains(obj) && Importers.ReferenceTypeOf(GetAssetPath(obj)) == Address.Imported;
    }
}
