using System;
using UnityEditor;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Saves one asset or settings file, with no dialog, and leaves other unsaved assets as they are.
    /// </summary>
    static class SettingsFiles
    {
        const string AsksFirst = "VerifySavingAssets";

        static string only;

        public static void Save(Object target)
        {
            var path = AssetDatabase.GetAssetPath(target);
            AssetDatabase.SaveAssetIfDirty(target);
            if (!ProjectPath.IsWithin(path, "ProjectSettings") || !EditorUtility.IsDirty(target)) return;
            // Settings are outside the asset database, and may go to disk only with the whole project.
            var asks = EditorPrefs.GetBool(AsksFirst, false);
            var written = PackageFolders.FileOf(path).LastWriteTimeUtc;
            try
            {
                only = path;
                if (asks) EditorPrefs.SetBool(AsksFirst, false);
                AssetDatabase.SaveAssets();
            }
            finally
            {
                only = null;
                if (asks) EditorPrefs.SetBool(AsksFirst, true);
            }
            var isSaved = !EditorUtility.IsDirty(target) || PackageFolders.FileOf(path).LastWriteTimeUtc != written;
            AssetFiles.Require(isSaved, $"save {path}");
        }

        sealed class Saves : AssetModificationProcessor
        {
            static string[] OnWillSaveAssets(string[] paths) =>
                only == null ? paths : Array.FindAll(paths, path => path == only);
        }
    }
}
