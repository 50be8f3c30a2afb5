using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;
using VisualTreeAsset = UnityEngine.UIElements.VisualTreeAsset;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>The objects that a file gives, by its extension.</summary>
    static class Importers
    {
        static readonly Dictionary<string, Type> Types = new (Type Type, string Extensions)[]
        {
            (typeof(GameObject), "prefab"),
            (typeof(Material), "mat"),
            (typeof(Object), "asset physicMaterial physicsMaterial2D anim controller mixer renderTexture lighting"),
            (typeof(SceneAsset), "unity"),
            (typeof(MonoScript), "cs"),
            (typeof(Shader), "shader"),
            (typeof(Texture2D), "png jpg jpeg"),
            (typeof(AudioClip), "wav mp3 ogg aif aiff"),
            (typeof(TextAsset), "txt json xml csv yaml md html htm bytes asmdef"),
            (typeof(Font), "ttf otf"),
            (typeof(UnmodelledObject), "fbx obj blend psd tga exr tif gif shadergraph uss"),
            (typeof(VisualTreeAsset), "uxml"),
        }.SelectMany(row => row.Extensions.Split(' ').Select(extension => (row.Type, Extension: "." + extension)))
            .ToDictionary(row => row.Extension, row => row.Type, StringComparer.OrdinalIgnoreCase);

        /// <summary>The main object's type; plain Object where only the file's content tells.</summary>
        public static Type TypeOf(string path) => AssetIndex.At(path) is { IsFolder: true }
            ? typeof(DefaultAsset)
            : path.EndsWith(".inputactions", StringComparison.OrdinalIgnoreCase) ? InputActionsImport.AssetType
            : Types.GetValueOrDefault(Path.GetExtension(path), typeof(DefaultAsset));

        public static bool IsEditable(string path) =>
            TypeOf(path) is var type &&
                (type == typeof(GameObject) || type == typeof(Material) || type == typeof(Object));

        public static int ReferenceTypeOf(string path) =>
            IsEditable(path) && TypeOf(path) != typeof(GameObject) ? Address.Native : Address.Imported;

        public static List<Image> Import(string path, string guid)
        {
            var (file, type) = (Packages.FileOf(path), TypeOf(path));
            if (SettingsAsset.WithGuid(guid) is { } settings) return new() { ImportSettings(settings, file) };
            if (IsEditable(path))
            {
                var text = File.ReadAllText(file);
                if (!text.Contains('\0')) return ObjectFileReader.Read(text, new(guid, 0, ReferenceTypeOf(path)), 0);
                type = typeof(UnmodelledObject);
            }
            if (type == typeof(Texture2D)) return TextureImport.Read(file, guid);
            if (typeof(ScriptableObject).IsAssignableFrom(type)) return InputActionsImport.Read(file, guid);
            var main = Make(type, guid, MainFileId(type));
            if (typeof(TextAsset).IsAssignableFrom(type) || type == typeof(VisualTreeAsset)) main.Payload = File.ReadAllBytes(file);
            if (type == typeof(UnmodelledObject) || type == typeof(Font) || type == typeof(VisualTreeAsset))
                main.Data["m_Name"] = Path.GetFileNameWithoutExtension(file);
            if (type == typeof(Shader))
            {
                main.Payload = File.ReadAllText(file);
                main.Data["m_Name"] = Regex.Match((string)main.Payload, @"Shader\s+""([^""]*)""").Groups[1].Value;
            }
            return new() { main };
        }

        /// <summary>What the file lacks, or all if there is no file, has its default value.</summary>
        static Image ImportSettings(SettingsAsset settings, string file)
        {
            var data = Codec.Read(Factory.Construct(settings.Type));
            var read = File.Exists(file)
                ? ObjectFileReader.Read(File.ReadAllText(file), new(settings.Guid, 0, Address.Native), 0)
                : new();
            if (read.Count > 0) data = Trees.Overlay(read[0].Data, Trees.Overlay(data, read[0].Data));
            return Make(settings.Type, settings.Guid, 1, data);
        }

        public static long MainFileId(Type type) =>
            type == typeof(UnmodelledObject) ? 100000 : type == typeof(VisualTreeAsset) ? 9197481963319205126 : NativeClasses.IdOf(type) * 100000L;

        public static Image Make(Type type, string guid, long fileId, Map data = null) => new()
        {
            Id = Addresses.IdOf(new(guid, fileId, Address.Imported)),
            Type = TypeNames.Of(type),
            Data = data ?? new Map(),
            Provenance = new() { FileId = fileId },
        };
    }
}
