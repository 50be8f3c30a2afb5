using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>A texture's import settings, some of which count only together with others.</summary>
    sealed class TexturePage : ImporterPage
    {
        const int LeastSize = 32, MostSize = 16384, MostSpritesNamed = 5;

        static readonly string[] OfSprites =
            { "spriteAlignment", "spriteExtrude", "spriteMeshType", "spriteGenerateFallbackPhysicsShape" };

        readonly bool wasSprite;

        public TexturePage(string path) : base(path)
        {
            wasSprite = Importer.textureType == TextureImporterType.Sprite;
            Labels = "Max Size=maxTextureSize, Compression=textureCompression, Sprite Mode=spriteImportMode, " +
                "Pixels Per Unit=spritePixelsPerUnit, spritePixelsToUnits=spritePixelsPerUnit, Pivot=spritePivot, " +
                "Border=spriteBorder, Mesh Type=spriteMeshType, Extrude Edges=spriteExtrude, Read/Write=isReadable, " +
                "Generate Mipmaps=mipmapEnabled, enableMipMap=mipmapEnabled, sRGB=sRGBTexture, textureFormat=format, " +
                "Non-Power of 2=npotScale, Use Crunch Compression=crunchedCompression, alignment=spriteAlignment, " +
                "Generate Physics Shape=spriteGenerateFallbackPhysicsShape";
            Settings.AddRange(Setting.OfParts(ReadSprite, settings => Importer.SetTextureSettings(settings))
                .Where(one => OfSprites.Contains(one.Name)));
            Settings.AddRange(Setting.OfParts(() => Importer.GetDefaultPlatformTextureSettings(),
                settings => Importer.SetPlatformTextureSettings(settings))
                .Where(one => one.Name is "format" or "resizeAlgorithm"));
            Settings.AddRange(PlatformOverrides.Of(Applying, Override, IsOverridden,
                platform => Importer.ClearPlatformTextureSettings(platform)));
            Settings.ForEach(Refine);
            Caveat = names => PlatformOverrides.Caveat(this, names) ?? SpriteCaveat(names);
        }

        TextureImporter Importer => (TextureImporter)Owner();
        List<Sprite> Sprites => AssetTargets.Contents(Path).OfType<Sprite>().ToList();

        /// <summary>For a texture that was given where a sprite is needed; otherwise empty.</summary>
        public static string AdviceFor(Object found, System.Type wanted) =>
            wanted != typeof(Sprite) || !(AssetImporter.GetAtPath(AssetDatabase.GetAssetPath(found)) is TextureImporter)
                ? ""
                : " To make it one, call set_property on it with component: \"Importer\" and properties: " +
                "{\"textureType\":\"Sprite\",\"spriteImportMode\":\"Single\"}.";

        // The type alone leaves the mode None, or in Unity 6 Multiple without slices, and so gives no sprite.
        public override bool Complete(ICollection<string> names)
        {
            if (!names.Contains("textureType") || names.Contains("spriteImportMode") ||
                Importer.textureType != TextureImporterType.Sprite || Sprites.Count > 0 ||
                wasSprite && Importer.spriteImportMode != SpriteImportMode.None) return false;
            Importer.spriteImportMode = SpriteImportMode.Single;
            return true;
        }

        public override JsonObject Describe(JsonObject reply)
        {
            var (texture, sprites) = (AssetDatabase.LoadAssetAtPath<Texture>(Path), Sprites);
            return reply.With("size", texture == null ? null : new[] { texture.width, texture.height })
                .With("spriteCount", sprites.Count > MostSpritesNamed ? sprites.Count : (int?)null)
                .With("sprites", sprites.Count == 0 ? null : sprites.Take(MostSpritesNamed).Select(References.NameOf));
        }

        string SpriteCaveat(ICollection<string> names)
        {
            var isSprite = Importer.textureType == TextureImporterType.Sprite;
            if (!names.Any(name => name.StartsWith("sprite") || name == "textureType" && isSprite)) return null;
            return !isSprite ? "Sprite settings count only once textureType is Sprite."
                : Sprites.Count == 0 ? "It gives no sprite. Set spriteImportMode to Single, or slice it in Unity."
                : Importer.spriteImportMode == SpriteImportMode.Multiple &&
                names.Any(name => name is "spritePivot" or "spriteBorder" or "spriteAlignment")
                    ? "Each sprite of a sheet has its own pivot and border, which have not changed."
                    : null;
        }

        void Refine(Setting setting)
        {
            var set = setting.Set;
            if (setting.Name == "textureType") setting.Turn = -1;
            if (setting.Name.EndsWith("maxTextureSize"))
                setting.Bind = json => Shape.Bind<int>(json, setting.Name) is var size &&
                    size >= LeastSize && size <= MostSize && (size & size - 1) == 0
                        ? size
                        : throw Shape.Mismatch(json, setting.Name, $"a power of two from {LeastSize} to {MostSize}");
            if (setting.Name == "spriteAlignment")
            {
                (setting.Type, setting.Turn) = (typeof(SpriteAlignment), 1);
                setting.Get = () => (SpriteAlignment)ReadSprite().spriteAlignment;
                setting.Set = value => set((int)(SpriteAlignment)value);
            }
            // Unity ignores the pivot under any other alignment.
            if (setting.Name == "spritePivot")
                setting.Set = value =>
                {
                    Find("spriteAlignment").setting.Set(SpriteAlignment.Custom);
                    set(value);
                };
        }

        TextureImporterSettings ReadSprite()
        {
            var settings = new TextureImporterSettings();
            Importer.ReadTextureSettings(settings);
            return settings;
        }

        bool IsOverridden(string platform) => Importer.GetPlatformTextureSettings(platform).overridden;

        TextureImporterPlatformSettings Applying(string platform) => IsOverridden(platform)
            ? Importer.GetPlatformTextureSettings(platform)
            : Importer.GetDefaultPlatformTextureSettings();

        void Override(string platform, TextureImporterPlatformSettings settings)
        {
            (settings.name, settings.overridden) = (platform, true);
            Importer.SetPlatformTextureSettings(settings);
        }
    }
}
