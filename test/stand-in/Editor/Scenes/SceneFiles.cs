using System;
using System.IO;
using System.Linq;
using UnityEngine;

namespace StandIn
{
    /// <summary>Reads and writes scenes, and notices when an open one changes on disk.</summary>
    static class SceneFiles
    {
        static readonly DocumentClass[] Settings =
        {
            new() { Id = 29, Name = "OcclusionCullingSettings" }, new() { Id = 104, Name = "RenderSettings" },
            new() { Id = 157, Name = "LightmapSettings" }, new() { Id = 196, Name = "NavMeshSettings" },
        };

        public static void Read(SceneData scene)
        {
            var file = Packages.FileOf(scene.Path);
            (scene.IsLoaded, scene.IsDirty) = (true, false);
            (scene.Guid, scene.FileHash) = (AssetStore.GuidOf(scene.Path), WholeFile.Hash(file));
            try
            {
                var objects = Snapshots.Rebuild(ObjectFileReader.Read(File.ReadAllText(file), null, scene.Handle));
                scene.Loose = objects.Where(found => GameObject.Of(found) is null).Select(found => found.id).ToList();
                Lifecycle.Loaded(objects);
            }
            catch (FormatException error)
            {
                Debug.LogError($"Unable to parse file {scene.Path}: [{error.Message}]");
            }
        }

        /// <summary>The settings documents that every scene has, with all their fields left to default.</summary>
        public static void AddSettings(SceneData scene)
        {
            foreach (var type in Settings)
            {
                var settings = Registry.Add<UnityEngine.Object>(
                    type.Name == nameof(RenderSettings)
                        ? new RenderSettings()
                        : new UnmodelledObject { Payload = type });
                scene.Loose.Add(settings.id);
                settings.provenance.FileId = scene.Loose.Count;
            }
        }

        public static void Write(SceneData scene, string path, bool asCopy)
        {
            // An object that the file only embeds is written again if something still refers to it.
            var settings = scene.Loose.Select(Registry.Find).Where(one => one is UnmodelledObject or RenderSettings);
            var writer = new ObjectFileWriter(settings.Concat(scene.Roots.Owners()), isScene: true);
            var text = writer.Write();
            writer.RememberFileIds();
            if (!asCopy)
            {
                scene.SetPath(path);
                (scene.IsDirty, scene.Guid) = (false, null);
                scene.FileHash = WholeFile.Hash(System.Text.Encoding.UTF8.GetBytes(text));
            }
            AssetStore.WriteFile(path, text);
            if (!asCopy) scene.Guid = AssetStore.GuidOf(path);
        }

        public static void Synchronize()
        {
            var saved = Scenes.Listed.FindAll(scene => scene.Guid != null && scene.IsLoaded);
            foreach (var scene in saved)
            {
                if (AssetStore.PathOf(scene.Guid) is { } path) scene.SetPath(path);
                else (scene.Guid, scene.IsDirty) = (null, true);
            }
            var changed = saved.FindAll(scene => scene.Guid != null && HasChanged(scene));
            if (changed.Count == 0 || PlayLoop.IsPlaying) return;
            var reloads = 0 == Dialogs.Show("The open scene(s) have been modified externally",
                "The following open scene(s) have been changed on disk:\n\n" +
                $"{string.Join("\n", changed.Select(scene => scene.Path))}\n\nDo you want to reload the scene(s)?",
                "Reload", "Ignore");
            foreach (var scene in changed)
            {
                scene.FileHash = WholeFile.Hash(Packages.FileOf(scene.Path));
                if (!reloads) continue;
                UndoHistory.Current.Forget(scene);
                Scenes.Empty(scene);
                Read(scene);
            }
        }

        // The index must have seen the change too: importing some other file does not bring up the prompt.
        static bool HasChanged(SceneData scene) =>
            AssetIndex.At(scene.Path).Hash != scene.FileHash && File.Exists(Packages.FileOf(scene.Path)) &&
            WholeFile.Hash(Packages.FileOf(scene.Path)) != scene.FileHash;
    }
}
