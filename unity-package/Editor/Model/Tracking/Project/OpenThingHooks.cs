using System;
using System.ComponentModel;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>Counts a script's own calls that open or close something.</summary>
    [ScriptHooks, EditorBrowsable(EditorBrowsableState.Never)]
    public static class OpenThingHooks
    {
        const string Database = "UnityEditor.AssetDatabase", Application = "UnityEditor.EditorApplication";
        const string Utility = "UnityEditor.EditorUtility", Animation = "UnityEditor.AnimationMode";

        static OpenThings Open => ProjectJournal.OnMainThread?.Open;

        [After(Database, "StartAssetEditing")]
        public static void StartedEditing() => Open?.AssetEditing.Add(1);

        [Before(Database, "StopAssetEditing")]
        public static void StopsEditing() => Open?.AssetEditing.Add(-1);

        [After(Database + ".AssetEditingScope", ".ctor")]
        public static void OpenedScope(IDisposable result) => Open?.EditingScopes.Add(result);

        [After(Database, "DisallowAutoRefresh")]
        public static void Disallowed() => Open?.NoAutoRefresh.Add(1);

        [Before(Database, "AllowAutoRefresh")]
        public static void Allows() => Open?.NoAutoRefresh.Add(-1);

        [After(Application, "LockReloadAssemblies")]
        public static void Locked() => Open?.NoReload.Add(1);

        [Before(Application, "UnlockReloadAssemblies")]
        public static void Unlocks() => Open?.NoReload.Add(-1);

        [Before(Utility, "DisplayProgressBar", "DisplayCancelableProgressBar")]
        public static void ShowsProgress()
        {
            if (Open is OpenThings open) open.HasProgressBar = true;
        }

        [After("UnityEditor.SceneManagement.EditorSceneManager", "NewPreviewScene", "OpenPreviewScene")]
        public static void OpenedPreview(Scene result) => Open?.PreviewScenes.Add(result);

        [After("UnityEditor.PrefabUtility", "LoadPrefabContents")]
        public static void LoadedContents(GameObject result)
        {
            if (result != null) Open?.PreviewScenes.Add(result.scene);
        }

        [After("UnityEditor.PrefabUtility.EditPrefabContentsScope", ".ctor")]
        public static void OpenedContents(PrefabUtility.EditPrefabContentsScope result) =>
            LoadedContents(result.prefabContentsRoot);

        [Before(Animation, "StartAnimationMode")]
        public static void StartsAnimating(AnimationModeDriver arg0 = null)
        {
            if (!(Open is OpenThings open) || AnimationMode.InAnimationMode()) return;
            open.StopAnimationMode = () =>
            {
                if (arg0 != null) AnimationMode.StopAnimationMode(arg0);
                else if (AnimationMode.InAnimationMode()) AnimationMode.StopAnimationMode();
            };
        }
    }
}
