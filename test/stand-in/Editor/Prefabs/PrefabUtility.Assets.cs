using System;
using System.IO;
using System.Linq;
using StandIn;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed partial class PrefabUtility
    {
        public struct EditPrefabContentsScope : IDisposable
        {
            public readonly string assetPath;
            public readonly GameObject prefabContentsRoot;

            public EditPrefabContentsScope(string assetPath) =>
                (this.assetPath, prefabContentsRoot) = (assetPath, LoadPrefabContents(assetPath));

            public void Dispose()
            {
                SaveAsPrefabAsset(prefabContentsRoot, assetPath);
                UnloadPrefabContents(prefabContentsRoot);
            }
        }

        internal static event Action<GameObject, string> savingPrefab;

        internal static void AnnounceSave(GameObject root, string path)
        {
            StandIn.Callbacks.Raise(() => savingPrefab?.Invoke(root, path));
            AssetHooks.WillWrite(path);
        }

        public static Object InstantiatePrefab(Object assetComponentOrGameObject) =>
            InstantiatePrefab(assetComponentOrGameObject, (Transform)null);

        public static Object InstantiatePrefab(Object assetComponentOrGameObject, Scene destinationScene) =>
            Instantiate(assetComponentOrGameObject, null, destinationScene.Data() ?? Scenes.Active);

        public static Object InstantiatePrefab(Object assetComponentOrGameObject, Transform parent) =>
            Instantiate(assetComponentOrGameObject, parent, Scenes.Active);

        static Object Instantiate(Object asset, Transform parent, SceneData scene)
        {
            if (!MainThread.Checked(asset) || !IsPartOfPrefabAsset(asset)) return null;
            var images = new InstanceRecipe { Guid = Addresses.Of(asset.id).Guid }.Build(_ => Registry.NewId());
            (images[0].Owner, images[0].Scene) = (parent ? parent.owner.id : 0, scene.Handle);
            var parts = Snapshots.Rebuild(images);
            var counterpart = parts.Find(part => part.provenance.Source == asset.id);
            foreach (var part in parts.Take(2)) PrefabOverrides.Record(part);
            if (PlayLoop.IsPlaying) parts.ForEach(part => part.provenance = default);
            Lifecycle.Loaded(parts);
            return counterpart;
        }

        public static GameObject LoadPrefabContents(string assetPath) => PrefabFiles.LoadContents(assetPath);

        public static void UnloadPrefabContents(GameObject contentsRoot)
        {
            if (!EditorSceneManager.ClosePreviewScene(contentsRoot.scene))
                throw new ArgumentException("Specified object is not part of Prefab contents");
        }

        public static GameObject SavePrefabAsset(GameObject asset) => SavePrefabAsset(asset, out _);

        public static GameObject SavePrefabAsset(GameObject asset, out bool savedSuccessfully)
        {
            if (!IsPartOfPrefabAsset(asset)) throw new ArgumentException("Can't save a Prefab instance");
            if (asset.transform.parent)
                throw new ArgumentException("GameObject to save Prefab from must be a Prefab root");
            savedSuccessfully = PrefabFiles.CanSave(asset, AssetDatabase.GetAssetPath(asset));
            if (!savedSuccessfully) return null;
            AnnounceSave(asset, AssetDatabase.GetAssetPath(asset));
            AssetStore.Save(Addresses.Of(asset.id).Guid);
            return asset;
        }

        public static GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath) =>
            SaveAsPrefabAsset(instanceRoot, assetPath, out _);

        public static GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath, out bool success) =>
            SaveAs(instanceRoot, assetPath, null, out success);

        public static GameObject SaveAsPrefabAssetAndConnect(
            GameObject instanceRoot, string assetPath, InteractionMode action) =>
            SaveAs(instanceRoot, assetPath, action, out _);

        public static GameObject SaveAsPrefabAssetAndConnect(
            GameObject instanceRoot, string assetPath, InteractionMode action, out bool success) =>
            SaveAs(instanceRoot, assetPath, action, out success);

        static GameObject SaveAs(GameObject root, string path, InteractionMode? connection, out bool success)
        {
            path = AssetIndex.Normalize(path);
            if (WhyNotSave(Object.Required(root, "Parameter root is null"), path) is { } refusal)
                throw new ArgumentException(refusal);
            var guid = AssetStore.GuidOf(path);
            success = PrefabFiles.CanSave(root, path);
            if (!success) return null;
            if (guid != null && root.provenance.Link?.Guid == guid)
            {
                ApplyPrefabInstance(root, InteractionMode.AutomatedAction);
                return (GameObject)AssetStore.Main(guid);
            }
            var asset = PrefabFiles.Save(root, path, out var writer);
            if (asset && connection is { } action && !PlayLoop.IsPlaying) Connect(root, asset, writer, action);
            return asset;
        }

        static string WhyNotSave(GameObject root, string path) =>
            !path.EndsWith(".prefab", StringComparison.OrdinalIgnoreCase) || !AssetIndex.IsUnderRoot(path)
                ? $"Given path is not valid: '{path}'"
            : Directory.Exists(Packages.FileOf(path)) ? $"Overwriting a folder with an Asset is not allowed: '{path}'"
            : !Directory.Exists(Path.GetDirectoryName(Packages.FileOf(path))) ? $"Given path does not exist: '{path}'"
            : IsPartOfPrefabAsset(root) ? "Can't save persistent object as a Prefab asset"
            : IsPrefabAssetMissing(root) ? "Can't save Prefab instance with missing asset as a Prefab."
            : root.provenance.IsInsideInstance ? "Can't save part of a Prefab instance as a Prefab"
            : null;

        static void Connect(GameObject root, GameObject asset, ObjectFileWriter writer, InteractionMode action)
        {
            BeforeChange(root, action, "Connect to Prefab");
            var guid = Addresses.Of(asset.id).Guid;
            var members = root.WithAllParts().FindAll(part => writer.FileIdOf(part) != 0);
            foreach (var member in members)
                member.provenance = new()
                {
                    FileId = member.provenance.FileId,
                    Source = Addresses.IdOf(new(guid, writer.FileIdOf(member), Address.Imported)),
                    Root = root.id,
                };
            root.provenance.Link = new()
            {
                FileId = ObjectFileWriter.NewFileId(isScene: false),
                Guid = guid,
                Sources = members.Select(member => member.provenance.Source).ToArray(),
                Unused = new Override[0],
            };
            members.ForEach(PrefabOverrides.Record);
        }
    }
}
