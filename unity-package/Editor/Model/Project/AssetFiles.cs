using System.IO;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Steps of a <see cref="FileChange"/> that keep the disk and the asset database in step.</summary>
    static class AssetFiles
    {
        /// <summary>With the folders above it. Given a missing folder, Unity's savers fail or open a dialog.</summary>
        public static void CreateFolder(ProjectPath folder)
        {
            if (!folder.IsImportable) Directory.CreateDirectory(folder.Full);
            if (!folder.IsImportable || folder.IsFolder && AssetDatabase.IsValidFolder(folder.Asset)) return;
            CreateFolder(folder.Parent);
            if (!folder.IsFolder && !folder.IsImported) AssetDatabase.CreateFolder(folder.Parent.Asset, folder.Name);
            if (folder.IsFolder && AssetDatabase.IsValidFolder(folder.Asset)) return;
            Directory.CreateDirectory(folder.Full);
            AssetDatabase.ImportAsset(folder.Asset);
        }

        /// <summary>Windows refuses FileMode.Create for a hidden file, and Unity can hide .meta files.</summary>
        public static void Write(ProjectPath path, Stream content)
        {
            using var file = Files.Open(path.Full, FileMode.OpenOrCreate, FileAccess.Write);
            file.SetLength(0);
            content.CopyTo(file);
        }

        public static void Remove(ProjectPath path)
        {
            if (!path.Exists) return;
            if (path.IsImportable && path.IsImported) Require(AssetDatabase.DeleteAsset(path.Asset), $"delete {path}");
            else if (path.IsFolder) Directory.Delete(path.Full, recursive: true);
            else File.Delete(path.Full);
            if (path.Meta.IsFile) File.Delete(path.Meta.Full);
        }

        /// <summary>Unity's savers give false, and log the reason.</summary>
        public static void Require(bool succeeded, string action)
        {
            if (!succeeded)
                throw new CommandException("runtime_error", $"Unity could not {action}. The logs give its reason.");
        }
    }
}
