using System.IO;
using System.Linq;
using StandIn;

namespace UnityEditor
{
    public enum AssetPathToGUIDOptions { IncludeRecentlyDeletedAssets = 0, OnlyExistingAssets = 1 }

    public sealed partial class AssetDatabase
    {
        public static string AssetPathToGUID(string path) =>
            AssetPathToGUID(path, AssetPathToGUIDOptions.IncludeRecentlyDeletedAssets);

        public static string AssetPathToGUID(string path, AssetPathToGUIDOptions options)
        {
            MainThread.Check();
            var record = AssetIndex.At(path);
            if (options == AssetPathToGUIDOptions.IncludeRecentlyDeletedAssets) record ??= AssetIndex.Deleted(path);
            return record?.Guid ?? "";
        }

        public static GUID GUIDFromAssetPath(string path) => new(AssetPathToGUID(path));
        public static string GUIDToAssetPath(GUID guid) => GUIDToAssetPath(guid.ToString());
        public static string GetTextMetaFilePathFromAssetPath(string path) => path + ".meta";

        public static string GUIDToAssetPath(string guid)
        {
            MainThread.Check();
            return AssetIndex.WithGuid(guid)?.Path ?? "";
        }

        public static string[] GetAllAssetPaths()
        {
            MainThread.Check();
            return AssetIndex.All.Select(record => record.Path).ToArray();
        }

        public static bool IsValidFolder(string path)
        {
            MainThread.Check();
            return AssetIndex.At(path) is { IsFolder: true };
        }

        public static string[] GetSubFolders(string path) => GetAllAssetPaths()
            .Where(child => IsValidFolder(child) && AssetIndex.ParentOf(child) == AssetIndex.Normalize(path))
            .ToArray();

        /// <summary>Empty if the folder does not exist. Otherwise "Name", "Name 1", "Name 2" and so on.</summary>
        public static string GenerateUniqueAssetPath(string path)
        {
            path = AssetIndex.Normalize(path);
            if (!IsValidFolder(AssetIndex.ParentOf(path))) return "";
            var extension = Path.GetExtension(path);
            var stem = path.Substring(0, path.Length - extension.Length);
            var space = stem.LastIndexOf(' ');
            var number = 0;
            if (space > 0 && int.TryParse(stem.Substring(space + 1), out number)) stem = stem.Substring(0, space);
            while (IsTaken(path)) path = $"{stem} {++number}{extension}";
            return path;
        }

        static bool IsTaken(string path) => AssetIndex.At(path) != null || AssetIndex.ExistsOnDisk(path);
    }
}
