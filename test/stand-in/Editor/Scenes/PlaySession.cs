using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace StandIn
{
    /// <summary>Keeps the scenes as they were in edit mode, and brings them back when Play mode ends.</summary>
    static class PlaySession
    {
        sealed class Backup
        {
            public List<SceneData> Scenes;
            public int Active;
            public List<Image> Images;
            public UndoHistory History;
        }

        public static byte[] EditModeScenes;

        public static void Begin()
        {
            Undo.FlushUndoRecordObjects();
            var images = Everything().ConvertAll(Image.Of);
            foreach (var image in images.Where(image => image.Payload is ScriptProgress)) image.Payload = null;
            EditModeScenes = Packer.Pack(new Backup
            {
                Scenes = Scenes.Listed, Active = Scenes.ActiveHandle, Images = images, History = UndoHistory.Current,
            });
            // With no domain reload, scripts would keep the fields that are not serialized.
            if (EditorSettings.ActiveOptions == EnterPlayModeOptions.DisableDomainReload) RestoreScenes();
            UnityEditor.SceneManagement.EditorSceneManager.OpenStartScene();
        }

        public static void Start()
        {
            var objects = Everything();
            var scripts = objects.OfType<MonoBehaviour>().OrderBy(Lifecycle.OrderOf).ToList();
            foreach (var script in scripts.Where(Lifecycle.RunsInEditMode)) Lifecycle.BeforeDestroy(script);
            foreach (var found in objects) found.provenance = new() { FileId = found.provenance.FileId };
            Time.Clock = SettingsAsset.Load<TimeManager>().NewClock();
            UndoHistory.Current = new() { Group = Undo.GetCurrentGroup() };
            scripts.ForEach(Lifecycle.Refresh);
            foreach (var scene in Scenes.Listed.Where(scene => scene.IsLoaded))
                SceneManager.RaiseLoaded(scene, scene == Scenes.Active ? LoadSceneMode.Single : LoadSceneMode.Additive);
        }

        public static void End()
        {
            PlayLoop.IsEnding = true;
            var scripts = Scenes.WorldRoots.SelectMany(root => root.WithAllParts()).OfType<MonoBehaviour>().ToList();
            foreach (var script in scripts.Where(script => script.progress != ScriptProgress.Asleep))
                Messages.Send(script, "OnApplicationQuit");
            var group = Undo.GetCurrentGroup();
            var objects = RestoreScenes();
            (EditModeScenes, Time.Clock, UndoHistory.Current.Group) = (null, new(), group + 1);
            Lifecycle.Loaded(objects);
        }

        static List<Object> Everything() => Scenes.Listed
            .SelectMany(scene => scene.Roots.Owners().SelectMany(root => root.WithAllParts())
                .Concat(scene.Loose.Select(Registry.Find)))
            .Where(found => found).ToList();

        static List<Object> RestoreScenes()
        {
            var backup = Packer.Unpack<Backup>(EditModeScenes);
            foreach (var scene in Scenes.All.FindAll(scene => !scene.IsPreview)) Scenes.Close(scene);
            PlayLoop.Stop();
            Scenes.All.InsertRange(0, backup.Scenes);
            (Scenes.ActiveHandle, UndoHistory.Current) = (backup.Active, backup.History);
            return Snapshots.Rebuild(backup.Images, renewScripts: true);
        }
    }
}
