using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public sealed partial class AssetDatabase
    {
        static readonly char[] InvalidInNames = "/?<>\\:*|\"".ToCharArray();

        public static string CreateFolder(string parentFolder, string newFolderName)
        {
            if (!IsValidFolder(parentFolder) || !IsValidName(newFolderName))
            {
                Debug.LogError($"Failed to create folder '{newFolderName}' in '{parentFolder}'");
                return "";
            }

            var path = GenerateUniqueAssetPath($"{AssetIndex.Normalize(parentFolder)}/{newFolderName}");
            var guid = GUID.Generate().ToString();
            Directory.CreateDirectory(Packages.FileOf(path));
            MetaFile.Write(Packages.FileOf(path), guid, isFolder: true);
            ImportPaths(path);
            return guid;
        }

        public static string ValidateMoveAsset(string oldPath, string newPath)
        {
            MainThread.Check();
            (oldPath, newPath) = (AssetIndex.Normalize(oldPath), AssetIndex.Normalize(newPath));
            if (!IsRemovable(oldPath)) return "Trying to move asset that is not in the asset database";
            if (!IsValidFolder(AssetIndex.ParentOf(newPath))) return "Parent directory is not in asset database";
            if (!IsValidName(Path.GetFileName(newPath))) return "Destination path name is not valid";
            if (oldPath == newPath) return "Trying to move asset to location it came from";
            if (AssetIndex.At(newPath) == AssetIndex.At(oldPath)) return "";
            if (IsTaken(newPath)) return "Destination path name does already exist";
            return AssetIndex.IsWithin(newPath, oldPath) ? "Trying to move a folder into itself" : "";
        }

        public static string MoveAsset(string oldPath, string newPath)
        {
            var refusal = ValidateMoveAsset(oldPath, newPath);
            if (refusal != "") return refusal;
            (oldPath, newPath) = (AssetIndex.At(oldPath).Path, AssetIndex.Normalize(newPath));
            var answer = AssetHooks.WillMove(oldPath, newPath);
            if (answer.HasFlag(AssetMoveResult.FailedMove)) return "Move cancelled by an AssetModificationProcessor";
            if (answer == AssetMoveResult.DidNotMove) MoveWithMeta(Packages.FileOf(oldPath), Packages.FileOf(newPath));
            ImportPaths(oldPath, newPath);
            return "";
        }

        public static string RenameAsset(string pathName, string newName)
        {
            var extension = IsValidFolder(pathName) ? "" : Path.GetExtension(pathName);
            if (!IsValidName(newName)) return $"Invalid file name: '{newName}'";
            if (!newName.EndsWith(extension, StringComparison.OrdinalIgnoreCase)) newName += extension;
            return MoveAsset(pathName, $"{AssetIndex.ParentOf(AssetIndex.Normalize(pathName))}/{newName}");
        }

        /// <summary>Like Unity, this replaces a file that is in the way.</summary>
        public static bool CopyAsset(string path, string newPath)
        {
            MainThread.Check();
            (path, newPath) = (AssetIndex.Normalize(path), AssetIndex.Normalize(newPath));
            if (!IsRemovable(path) || !IsValidFolder(AssetIndex.ParentOf(newPath))) return false;
            if (AssetIndex.IsWithin(newPath, path) || IsValidFolder(newPath)) return false;
            var records = AssetIndex.All.Where(record => AssetIndex.IsWithin(record.Path, path));
            foreach (var record in records.OrderBy(record => record.Path.Length))
            {
                var from = Packages.FileOf(record.Path);
                var to = Packages.FileOf(newPath + record.Path.Substring(path.Length));
                if (record.IsFolder) Directory.CreateDirectory(to);
                else File.Copy(from, to, overwrite: true);
                File.Copy(from + ".meta", to + ".meta", overwrite: true);
            }

            ImportPaths(newPath);
            return true;
        }

        public static bool DeleteAsset(string path) => MayRemove(path, RemoveAssetOptions.DeleteAssets) && Erase(path);

        public static bool MoveAssetToTrash(string path) =>
            MayRemove(path, RemoveAssetOptions.MoveAssetToTrash) && Trash(path);

        static bool MayRemove(string path, RemoveAssetOptions options) => IsRemovable(MainThread.Checked(path)) &&
            !AssetHooks.WillDelete(AssetIndex.At(path).Path, options).HasFlag(AssetDeleteResult.FailedDelete);

        static bool Erase(string path) => RemoveAsset(path, file =>
        {
            if (Directory.Exists(file)) Directory.Delete(file, recursive: true);
            else File.Delete(file);
        });

        static bool Trash(string path) => RemoveAsset(path, file =>
        {
            var trash = Directory.CreateDirectory($"{Launch.ProjectPath}/Library/StandIn/Trash/{GUID.Generate()}");
            MoveWithMeta(file, $"{trash.FullName}/{Path.GetFileName(file)}");
        });

        public static bool DeleteAssets(string[] paths, List<string> outFailedPaths) =>
            RemoveEach(paths, outFailedPaths, DeleteAsset);

        public static bool MoveAssetsToTrash(string[] paths, List<string> outFailedPaths) =>
            RemoveEach(paths, outFailedPaths, MoveAssetToTrash);

        static bool IsValidName(string name) => !string.IsNullOrWhiteSpace(name) && name.IndexOfAny(InvalidInNames) < 0;

        static bool IsRemovable(string path) => AssetIndex.At(path) is { } record &&
            AssetIndex.At(AssetIndex.ParentOf(record.Path)) != null && AssetIndex.ExistsOnDisk(record.Path);

        static bool RemoveEach(string[] paths, List<string> failed, Func<string, bool> remove)
        {
            var before = failed.Count;
            failed.AddRange(paths.Where(path => !remove(path)));
            return failed.Count == before;
        }

        static bool RemoveAsset(string path, Action<string> remove)
        {
            MainThread.Check(nameof(DeleteAsset));
            if (!IsRemovable(path)) return false;
            path = AssetIndex.At(path).Path;
            remove(Packages.FileOf(path));
            MetaFile.Delete(Packages.FileOf(path));
            ImportPaths(path);
            return true;
        }

        static void MoveWithMeta(string from, string to)
        {
            if (Directory.Exists(from)) Directory.Move(from, to);
            else File.Move(from, to);
            MetaFile.Delete(to);
            if (File.Exists(from + ".meta")) File.Move(from + ".meta", to + ".meta");
        }

        static void ImportPaths(params string[] paths) => Import(() =>
        {
            var changes = new AssetChanges();
            foreach (var path in paths) AssetIndex.Scan(path, recursive: true, changes);
            return changes;
        });
    }
}
