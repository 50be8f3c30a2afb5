using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    [Flags]
    public enum ImportAssetOptions { Default = 0, ForceUpdate = 1, ForceSynchronousImport = 8, ImportRecursive = 256 }

    public sealed partial class AssetDatabase
    {
        static readonly string[] CodeExtensions = { ".cs", ".asmdef", ".asmref", ".dll", ".rsp" };
        static readonly List<Func<AssetChanges>> HeldImports = new();
        static int editingDepth;

        internal static int AutoRefreshLocks;

        internal static bool IsImporting { get; private set; }

        public static bool IsAssetImportWorkerProcess() => MainThread.Checked(Launch.IsImportWorker);

        public static void Refresh() => Refresh(ImportAssetOptions.Default);

        public static void Refresh(ImportAssetOptions options)
        {
            MainThread.Check();
            Import(() =>
            {
                var before = PackageVersions();
                Packages.Resolve();
                if (before != PackageVersions()) ScriptCompilation.Request();
                var changes = AssetIndex.Scan();
                changes.Imported.AddRange(AssetStore.ChangedSettings());
                return changes;
            });
        }

        public static void ImportAsset(string path) => ImportAsset(path, ImportAssetOptions.Default);

        public static void ImportAsset(string path, ImportAssetOptions options)
        {
            MainThread.Check();
            path = AssetIndex.Normalize(path);
            if (Path.IsPathRooted(path))
            {
                Debug.LogError($"Invalid AssetDatabase path: {path}. Use path relative to the project folder.");
                return;
            }

            if (AssetIndex.At(path) == null && !AssetIndex.ExistsOnDisk(path))
            {
                Debug.LogError($"'{path}' does not exist");
                return;
            }

            AssetPostprocessor.Preprocess(path);
            WriteImportSettingsIfDirty(path);
            Import(() =>
            {
                var changes = new AssetChanges();
                changes.Imported.AddRange(AssetStore.ChangedSettings().Where(changed => changed == path));
                AssetIndex.Scan(path, options.HasFlag(ImportAssetOptions.ImportRecursive), changes);
                var forced = options.HasFlag(ImportAssetOptions.ForceUpdate) && AssetIndex.At(path) != null;
                if (forced && !changes.Imported.Contains(path)) changes.Imported.Add(path);
                return changes;
            });
        }

        public static void StartAssetEditing() => editingDepth += MainThread.Checked(1);

        public static void StopAssetEditing()
        {
            MainThread.Check();
            if (editingDepth == 0) Debug.LogError("StopAssetEditing invoked without a call to StartAssetEditing.");
            else if (--editingDepth == 0)
            {
                var held = HeldImports.ToArray();
                HeldImports.Clear();
                Import(() => held.Aggregate(new AssetChanges(), (all, scan) => all.With(scan())));
            }
        }

        public static void DisallowAutoRefresh() => AutoRefreshLocks += MainThread.Checked(1);

        public static void AllowAutoRefresh()
        {
            AutoRefreshLocks -= MainThread.Checked(1);
            if (AutoRefreshLocks < 0) Debug.LogError("Assertion failed on expression: 'm_DisallowAutoRefresh >= 0'");
        }

        internal static void AutoRefresh()
        {
            if (AutoRefreshLocks == 0) Refresh();
        }

        static bool IsCode(string path) => CodeExtensions.Contains(Path.GetExtension(path));

        static string PackageVersions() => string.Join(" ", Packages.Installed.Select(one => one.name + one.version));

        static void Import(Func<AssetChanges> scan)
        {
            AssetHooks.RequireNoneRunning();
            if (editingDepth > 0)
            {
                HeldImports.Add(scan);
                return;
            }

            IsImporting = true;
            try
            {
                Publish(scan());
            }
            finally
            {
                IsImporting = false;
            }
        }

        static void Publish(AssetChanges changes)
        {
            var paths = changes.Imported.Concat(changes.Deleted).ToList();
            if (paths.Count == 0) return;
            if (paths.Any(IsCode)) ScriptCompilation.Request();
            World.AssetsChanged(changes.Imported.ToArray(), changes.Deleted.ToArray());
            AssetHooks.Announce(changes);
            EditorApplication.delayCall += EditorApplication.RaiseProjectChanged;
        }
    }
}
