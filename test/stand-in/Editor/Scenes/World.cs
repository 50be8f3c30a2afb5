using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace StandIn
{
    /// <summary>What the Editor's process needs from its objects, scenes and assets.</summary>
    static class World
    {
        sealed class State
        {
            public int LastId = Registry.LastId, ActiveScene = Scenes.ActiveHandle, Stage = StageUtility.OpenStageId;
            public GameClock Clock = Time.Clock;
            public List<SceneData> OpenScenes = Scenes.All;
            public List<KeyValuePair<int, Address>> Addresses = StandIn.Addresses.ById.ToList();
            public List<KeyValuePair<string, LoadedAsset>> Assets = AssetStore.Loaded.ToList();
            public UndoHistory History = UndoHistory.Current;
            public int[] Selected = Selection.Ids;
            public byte[] EditModeScenes = PlaySession.EditModeScenes;
            public List<Image> Images;
        }

        public static void Open(string scenePathOrNull)
        {
            if (scenePathOrNull != null) Callbacks.Raise(() => EditorSceneManager.OpenScene(scenePathOrNull));
            if (Scenes.Active == null) EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects);
        }

        public static byte[] Suspend()
        {
            Undo.FlushUndoRecordObjects();
            foreach (var found in Registry.All.ToList()) Lifecycle.Disable(found);
            var roots = Scenes.All.SelectMany(scene => scene.Roots.Owners())
                .Concat(Registry.All.OfType<GameObject>().Where(found => found.home == null && !found.place.father));
            var others = Registry.All
                .Where(found => GameObject.Of(found) is null && BuiltIns.PathOf(Addresses.Of(found.id)?.Guid) == null);
            var images = roots.SelectMany(root => root.WithAllParts()).Concat(others).ToList().ConvertAll(Image.Of);
            return Packer.Pack(new State { Images = images });
        }

        public static void Resume(byte[] bytes)
        {
            var state = Packer.Unpack<State>(bytes);
            (Registry.LastId, Scenes.All, Scenes.ActiveHandle) = (state.LastId, state.OpenScenes, state.ActiveScene);
            (Time.Clock, PlaySession.EditModeScenes) = (state.Clock, state.EditModeScenes);
            (UndoHistory.Current, Selection.Ids) = (state.History, state.Selected);
            (StageUtility.OpenStageId, AssetStore.Loaded) = (state.Stage, new(state.Assets));
            foreach (var (id, address) in state.Addresses) Addresses.Assign(id, address);
            Snapshots.Restore(state.Images);
        }

        public static void BeginPlay() => PlaySession.Begin();
        public static void StartPlay() => PlaySession.Start();
        public static void PlayFrame() => PlayLoop.Frame();
        public static void EndPlay() => PlaySession.End();

        public static void EndTick()
        {
            Undo.FlushUndoRecordObjects();
            ObjectChangeEvents.Publish();
            StageUtility.AutoSave();
            Selection.AnnounceChange();
            EditorApplication.AnnounceHierarchyChange();
        }

        public static void AssetsChanged(string[] importedPaths, string[] deletedPaths)
        {
            AssetStore.Synchronize(importedPaths);
            SceneFiles.Synchronize();
            StageUtility.Synchronize();
        }
    }
}
