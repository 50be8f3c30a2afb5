using System.Collections.Generic;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;
using static StandIn.Callbacks;

namespace UnityEditor
{
    public sealed partial class AssetDatabase
    {
        static readonly Queue<(string file, bool interactive)> WaitingPackages = new();

        public delegate void ImportPackageCallback(string packageName);
        public delegate void ImportPackageFailedCallback(string packageName, string errorMessage);

        public static event ImportPackageCallback importPackageStarted;
        public static event ImportPackageCallback importPackageCompleted;
        public static event ImportPackageCallback importPackageCancelled;
        public static event ImportPackageFailedCallback importPackageFailed;

        /// <summary>Returns before anything is imported.</summary>
        public static void ImportPackage(string packagePath, bool interactive)
        {
            MainThread.Check();
            if (string.IsNullOrEmpty(packagePath)) throw new System.ArgumentException("Path can not be empty or null");
            WaitingPackages.Enqueue((packagePath, interactive));
        }

        internal static void ImportWaitingPackage()
        {
            if (WaitingPackages.TryDequeue(out var next)) ImportPackageNow(next.file, next.interactive);
        }

        static void ImportPackageNow(string file, bool interactive)
        {
            var name = Path.GetFileNameWithoutExtension(file);
            Raise(() => importPackageStarted?.Invoke(name));
            if (!UnityPackage.TryRead(file, out var items))
            {
                const string reason = "Couldn't decompress package";
                Debug.LogError($"Failed to import package with error: {reason}");
                Raise(() => importPackageFailed?.Invoke(name, reason));
                return;
            }

            if (interactive && Dialogs.Show("Import Unity Package", name, "Import", "Cancel") != 0)
            {
                Raise(() => importPackageCancelled?.Invoke(name));
                return;
            }

            var wasCompiling = ScriptCompilation.IsBusy;
            ImportPaths(items.Select(Unpack).Where(path => path != null).ToArray());

            // Unity may lose this event when the package brings scripts, so here it always does.
            if (wasCompiling || !ScriptCompilation.IsBusy) Raise(() => importPackageCompleted?.Invoke(name));
        }

        /// <summary>An asset that the project already has, by GUID, is replaced wherever it now is.</summary>
        static string Unpack(UnityPackage.Item item)
        {
            var known = AssetIndex.WithGuid(item.Guid);
            var path = known != null && AssetIndex.At(known.Path) == known ? known.Path : item.Path;
            if (!AssetIndex.IsUnderRoot(path)) return null;
            var file = Packages.FileOf(path);
            if (item.Content == null) Directory.CreateDirectory(file);
            else WholeFile.Write(file, item.Content);
            if (item.Meta != null) WholeFile.Write(file + ".meta", item.Meta);
            return path;
        }
    }
}
