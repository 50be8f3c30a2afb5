using System;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;
using static StandIn.Callbacks;

namespace UnityEditor.SceneManagement
{
    public abstract class Stage : ScriptableObject
    {
        public virtual string assetPath => "";
    }

    public sealed class MainStage : Stage { }

    public abstract class PreviewSceneStage : Stage
    {
        [Saved("m_Scene", Hidden = true)] internal int _sceneHandle;

        public Scene scene => new(Scenes.Find(Get(_sceneHandle)));
    }

    /// <summary>Prefab Mode, always in isolation. Auto Save is on, as it is by default in Unity.</summary>
    public sealed class PrefabStage : PreviewSceneStage
    {
        public enum Mode { InIsolation = 0, InContext = 1 }

        [Saved("m_PrefabContentsRoot", Hidden = true)] internal Link<GameObject> _root;
        [Saved("m_TemporarilyDisableAutoSave", Hidden = true)] bool m_TemporarilyDisableAutoSave;
        [Saved("m_InitialFileContent", Hidden = true)] string _firstText;

        public static event Action<PrefabStage> prefabStageOpened, prefabStageClosing;
        public static event Action<GameObject> prefabSaving, prefabSaved;

        PrefabStage() { }

        public GameObject prefabContentsRoot => Get(_root).Target;
        public override string assetPath => scene.path;
        public Mode mode => Mode.InIsolation;

        internal bool autoSave { get => !m_TemporarilyDisableAutoSave; set => m_TemporarilyDisableAutoSave = !value; }

        public bool IsPartOfPrefabContents(GameObject gameObject) =>
            gameObject.transform.IsChildOf(prefabContentsRoot.transform);

        public void ClearDirtiness() => EditorSceneManager.ClearSceneDirtiness(scene);

        internal void Opened()
        {
            _firstText = FileStep.TextOf(scene.Data().Guid);
            Raise(prefabStageOpened, this);
        }

        internal void Save()
        {
            var (root, fileName) = (prefabContentsRoot, Path.GetFileNameWithoutExtension(assetPath));
            if (root.name != fileName)
            {
                var answer = Dialogs.Show("Rename Prefab File?",
                    "The Prefab file name must match the Prefab root GameObject name.", "Rename File", "Use Old Name");
                if (answer != 0 || AssetDatabase.RenameAsset(assetPath, root.name) != "") root.name = fileName;
            }
            if (!PrefabFiles.CanSave(root, assetPath))
            {
                autoSave = false;
                return;
            }
            Raise(prefabSaving, root);
            PrefabFiles.Save(root, assetPath, out _);
            ClearDirtiness();
            Raise(prefabSaved, root);
        }

        /// <summary>False if the user would rather stay.</summary>
        internal bool TrySettleChanges()
        {
            Undo.FlushUndoRecordObjects();
            if (!scene.isDirty || !prefabContentsRoot) return true;
            var answer = autoSave ? 0 : Dialogs.Show("Prefab Has Been Modified",
                $"Do you want to save the changes you made in Prefab Mode?\n{assetPath}",
                "Save", "Cancel", "Discard Changes");
            if (answer == 0) Save();
            return answer != 1;
        }

        internal void Close()
        {
            Raise(prefabStageClosing, this);
            var guid = scene.Data().Guid;
            UndoHistory.Current.Forget(scene.Data());
            EditorSceneManager.ClosePreviewScene(scene);
            if (FileStep.TextOf(guid) is { } text && text != _firstText)
                UndoHistory.Current.Add(
                    new FileStep { Name = "Modifications in Prefab Mode", Guid = guid, Text = _firstText });
            DestroyImmediate(this);
        }
    }

    public static class PrefabStageUtility
    {
        public static PrefabStage GetCurrentPrefabStage() =>
            MainThread.Checked(Registry.Find(StageUtility.OpenStageId)) as PrefabStage;

        public static PrefabStage GetPrefabStage(GameObject gameObject) =>
            GetCurrentPrefabStage() is { } stage && stage.scene == gameObject.scene ? stage : null;

        internal static bool IsBlockedInPlayMode(string path) =>
            AssetDatabase.LoadAssetAtPath<GameObject>(path) is { } root &&
            root.GetComponentsInChildren<MonoBehaviour>(true).Any(one => one && !one.allowPrefabModeInPlayMode) &&
            Dialogs.Show("Risk of unwanted modifications", "Scripts on the Prefab use [ExecuteInEditMode].",
                "Exit Prefab Mode", "Ignore") == 0;

        public static PrefabStage OpenPrefab(string prefabAssetPath)
        {
            if (AssetDatabase.LoadMainAssetAtPath(prefabAssetPath) is not GameObject prefab)
                throw new ArgumentException($"Prefab not found at path {prefabAssetPath}", nameof(prefabAssetPath));
            if (Application.isPlaying && IsBlockedInPlayMode(prefabAssetPath)) return null;
            if (GetCurrentPrefabStage() is { } open && open.assetPath == AssetDatabase.GetAssetPath(prefab))
                return open;
            StageUtility.GoToMainStage();
            if (GetCurrentPrefabStage()) return null;
            var (stage, root) =
                (ScriptableObject.CreateInstance<PrefabStage>(), PrefabFiles.LoadContents(prefabAssetPath));
            (stage.hideFlags, stage._root, stage._sceneHandle) = (HideFlags.HideAndDontSave, root, root.home.Handle);
            StageUtility.OpenStageId = stage.id;
            stage.Opened();
            return stage;
        }
    }

    public static class StageUtility
    {
        internal static int OpenStageId;

        static PrefabStage Open => PrefabStageUtility.GetCurrentPrefabStage();

        public static Stage GetCurrentStage() => (Stage)Open ?? GetMainStage();

        public static Stage GetStage(GameObject gameObject) =>
            (Stage)PrefabStageUtility.GetPrefabStage(gameObject) ?? GetMainStage();

        public static void GoBackToPreviousStage() => GoToMainStage();

        public static MainStage GetMainStage()
        {
            if (Resources.FindObjectsOfTypeAll<MainStage>() is { Length: > 0 } found) return found[0];
            var stage = ScriptableObject.CreateInstance<MainStage>();
            stage.hideFlags = HideFlags.HideAndDontSave;
            return stage;
        }

        public static void GoToMainStage()
        {
            if (Open && Open.TrySettleChanges()) Open.Close();
        }

        public static void PlaceGameObjectInCurrentStage(GameObject gameObject)
        {
            if (Open) gameObject.transform.SetParent(Open.prefabContentsRoot.transform, true);
        }

        internal static void BeforePlay()
        {
            if (Open && PrefabStageUtility.IsBlockedInPlayMode(Open.assetPath)) GoToMainStage();
        }

        internal static void AutoSave()
        {
            if (Open is { autoSave: true } stage && stage.scene.isDirty && stage.prefabContentsRoot) stage.Save();
        }

        /// <summary>The stage follows its file when that is moved, changed or deleted.</summary>
        internal static void Synchronize()
        {
            if (Open is not { } stage) return;
            var scene = stage.scene.Data();
            if (AssetStore.PathOf(scene.Guid) is not { } path)
            {
                stage.Close();
                return;
            }
            if (path != scene.Path) stage.prefabContentsRoot.name = Path.GetFileNameWithoutExtension(path);
            scene.SetPath(path);
            if (AssetIndex.At(path).Hash == scene.FileHash) return;
            UndoHistory.Current.Forget(scene);
            Scenes.Empty(scene);
            stage._root = PrefabFiles.Fill(scene);
        }
    }
}
