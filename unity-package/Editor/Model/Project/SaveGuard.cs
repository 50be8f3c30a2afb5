using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Keeps a task from saving over what another program, such as git, has written.</summary>
    static class SaveGuard
    {
        public const string Overwrite = "Save although the file has changed on disk.";

        const int MostNamed = 20;

        static readonly HashSet<string> Released = new HashSet<string>();

        static Effects guarded;
        static DateTime began;
        static bool releasesAll;

        /// <summary>At the start of a task that may change something.</summary>
        public static void Begin(bool overwritesAll)
        {
            (guarded, began, releasesAll) = (Effects.Current, DateTime.UtcNow, overwritesAll);
            Released.Clear();
            if (IsInConflict(SceneObjects.OpenPrefab)) PrefabMode.StopAutoSave();
        }

        /// <summary>For the files of open scenes, the open prefab, assets and settings that are to be saved.</summary>
        public static void Require(IEnumerable<string> assetPaths, bool overwrite = false)
        {
            if (overwrite) Released.UnionWith(assetPaths);
            else Refuse(assetPaths.Distinct().Where(IsInConflict).Take(MostNamed).ToList());
        }

        public static void Require(string assetPath, bool overwrite = false) => Require(new[] { assetPath }, overwrite);

        static bool IsInConflict(string assetPath) => !(releasesAll && guarded == Effects.Current) &&
            !Released.Contains(assetPath) && DiskStamps.HasChanged(assetPath) &&
            (!assetPath.EndsWith(".unity", StringComparison.OrdinalIgnoreCase) ||
                UnsavedChanges.OpenFiles().Contains(assetPath));

        static void Refuse(List<string> changed)
        {
            if (changed.Count == 0) return;
            var toLoad = UnsavedChanges.DirtyFiles(changed.Contains).Any()
                ? "open_scene (close_prefab for a prefab) with discardChanges: true"
                : "refresh_assets";
            throw new CommandException("file_changed",
                    $"{string.Join(", ", changed)} changed on disk since Unity read it, so it was not saved. To load " +
                    $"the file, call {toLoad}. To replace it with the Editor's version, pass overwrite: true.")
                .With("files", changed);
        }

        // For the saves that no command sees coming: those of a build, a package or the project's code.
        sealed class Saves : AssetModificationProcessor
        {
            static string[] OnWillSaveAssets(string[] paths)
            {
                var held = paths.Where(path => guarded == Effects.Current && IsInConflict(path) &&
                    PackageFolders.FileOf(path).LastWriteTimeUtc < began).ToList();
                foreach (var path in held)
                    Debug.LogError($"{path} was not saved, because it changed on disk since Unity read it. " +
                        "To replace it, call save_assets or save_scene with overwrite: true.");
                var saved = paths.Except(held).ToArray();
                Array.ForEach(saved, DiskStamps.ExpectSave);
                return saved;
            }
        }
    }
}
