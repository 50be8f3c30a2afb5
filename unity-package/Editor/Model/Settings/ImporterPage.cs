using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The import settings of one asset.</summary>
    class ImporterPage : SettingsPage
    {
        public readonly string Path;

        protected ImporterPage(string path)
        {
            (Path, Owner) = (path, () => AssetImporter.GetAtPath(path));
            Name = Owner().GetType().Name;
            // A scripted importer's plain properties need not be saved, so it is reached through its fields.
            var type =
                Owner().GetType() is var own && own.Namespace == nameof(UnityEditor) ? own : typeof(AssetImporter);
            Settings.AddRange(Setting.OfMembers(type, BindingFlags.Instance, () => Owner(), _ => { }));
            Caveat = names => PlatformOverrides.Caveat(this, names);
        }

        /// <summary>Null unless the component is "Importer" or the type of the asset's importer.</summary>
        public static ImporterPage Find(string target, string component)
        {
            if (component?.EndsWith("Importer", StringComparison.OrdinalIgnoreCase) != true) return null;
            var isGeneral = component.Length == "Importer".Length;
            // The project may have a MonoBehaviour whose name ends so.
            if (!AssetTargets.LooksLikeOne(target) && IsComponentOf(target, component)) return null;
            var path = AssetDatabase.GetAssetPath(Targets.Asset(target));
            if (!isGeneral && path.EndsWith(".prefab", StringComparison.OrdinalIgnoreCase)) return null;
            var page = At(path);
            if (isGeneral ||
                new[] { page.Name, nameof(AssetImporter) }.Contains(component, StringComparer.OrdinalIgnoreCase))
                return page;
            throw new CommandException("not_found", $"'{path}' has a {page.Name}. Pass component: \"Importer\".");
        }

        static ImporterPage At(string path)
        {
            var importer = AssetImporter.GetAtPath(path);
            if (importer == null)
                throw new CommandException("invalid_param", $"'{path}' is not imported, so it has no import settings.");
            return importer is TextureImporter ? new TexturePage(path)
                : importer is AudioImporter ? new AudioPage(path)
                : importer is ModelImporter ? new ModelPage(path)
                : new ImporterPage(path);
        }

        /// <summary>After the import, sets what the named settings need besides. True if that takes another.</summary>
        public virtual bool Complete(ICollection<string> names) => false;

        /// <summary>Adds what the import has given.</summary>
        public virtual JsonObject Describe(JsonObject reply) => reply;

        static bool IsComponentOf(string target, string component)
        {
            Object found;
            try
            {
                found = Targets.Any(target);
            }
            catch (CommandException)
            {
                return false;
            }
            if (EditorUtility.IsPersistent(found)) return false;
            if (component.Length > "Importer".Length || References.OwnerOf(found)?.GetComponent(component) != null)
                return true;
            throw new CommandException("invalid_param",
                $"'{target}' is in a scene, and only an asset has import settings. Pass the asset's path.");
        }
    }
}
