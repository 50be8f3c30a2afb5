using System;
using System.IO;
using System.Linq;
using System.Text;

namespace StandIn
{
    static class MetaFile
    {
        const string GuidKey = "guid: ";

        public static string RootGuid(string root) =>
            root == "Assets" ? "00000000000000001000000000000000" : WholeFile.Hash(Encoding.UTF8.GetBytes(root));

        public static string ReadGuid(string file) => !File.Exists(file + ".meta") ? null : File
            .ReadLines(file + ".meta")
            .FirstOrDefault(line => line.StartsWith(GuidKey, StringComparison.Ordinal))
            ?.Substring(GuidKey.Length).Trim();

        /// <summary>Creates the .meta, or gives an existing one another GUID and keeps its import settings.</summary>
        public static void Write(string file, string guid, bool isFolder)
        {
            var text = ReadGuid(file) is { Length: > 0 } old
                ? File.ReadAllText(file + ".meta").Replace(GuidKey + old, GuidKey + guid)
                : $"fileFormatVersion: 2\n{GuidKey}{guid}\n{(isFolder ? "folderAsset: yes\n" : "")}" +
                    $"{(isFolder ? "DefaultImporter" : ImporterOf(file))}:\n" +
                    "  externalObjects: {}\n  userData: \n  assetBundleName: \n  assetBundleVariant: \n";
            File.WriteAllText(file + ".meta", text);
        }

        public static void Delete(string file)
        {
            if (File.Exists(file + ".meta")) File.Delete(file + ".meta");
        }

        public static string ImporterOf(string file) => Path.GetExtension(file).ToLowerInvariant() switch
        {
            ".cs" => "MonoImporter",
            ".asmdef" => "AssemblyDefinitionImporter",
            ".png" or ".jpg" or ".jpeg" => "TextureImporter",
            ".wav" or ".mp3" or ".ogg" or ".aif" or ".aiff" => "AudioImporter",
            ".fbx" or ".obj" or ".blend" => "ModelImporter",
            ".prefab" => "PrefabImporter",
            ".asset" or ".mat" => "NativeFormatImporter",
            ".txt" or ".json" or ".md" or ".xml" or ".csv" or ".bytes" => "TextScriptImporter",
            _ => "DefaultImporter",
        };
    }
}
