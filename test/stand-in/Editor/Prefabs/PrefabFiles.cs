using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Between a prefab file and a hierarchy that is not the asset itself.</summary>
    static class PrefabFiles
    {
        /// <summary>Loads a copy for editing, alone in a preview scene.</summary>
        public static GameObject LoadContents(string path)
        {
            MainThread.Check("LoadPrefabContents");
            if (string.IsNullOrEmpty(path))
                throw new ArgumentNullException(nameof(path), "Prefab Asset path is null or empty");
            if (!File.Exists(Packages.FileOf(path))) throw new ArgumentException($"Path: {path}, does not exist");
            if (Importers.TypeOf(path) != typeof(GameObject))
                throw new ArgumentException($"Path: {path}, is not a prefab file");
            var scene = EditorSceneManager.NewPreviewScene().Data();
            scene.SetPath(AssetIndex.At(path)?.Path ?? path);
            return Fill(scene) ?? throw new ArgumentException($"Could not load Prefab contents at path {path}.");
        }

        public static GameObject Fill(SceneData scene)
        {
            SceneFiles.Read(scene);
            var root = scene.Roots.Owners().FirstOrDefault();
            if (root) root.StoredName = scene.Name;
            return root;
        }

        /// <summary>Logs the reason when it says no.</summary>
        public static bool CanSave(GameObject root, string path)
        {
            var (parts, guid) = (root.WithAllParts(), AssetStore.GuidOf(path));
            bool Contains(Object part) => part.provenance.Link is { } link && guid != null &&
                (link.Guid == guid || AssetStore.Load(link.Guid)?.Parts.Exists(Contains) == true);
            var refusal = parts.Find(part => part is MissingBehaviour) is { } missing
                ? "You are trying to save a Prefab with a missing script. This is not allowed.\n" +
                    $"Please change the script or remove it from the GameObject '{missing.StoredName}'."
                : parts.Exists(part => Contains(part) && (part != root || root.provenance.Link.Guid != guid))
                    ? "Cyclic nesting detected"
                    : null;
            if (refusal != null) Debug.LogError($"Error while saving Prefab: '{path}'. {refusal}");
            return refusal == null;
        }

        /// <summary>Gives the asset's root, which is null while imports are held back.</summary>
        public static GameObject Save(GameObject root, string path, out ObjectFileWriter writer)
        {
            Undo.FlushUndoRecordObjects();
            PrefabUtility.AnnounceSave(root, path);
            var isContents = root.home is { IsPreview: true } home && home.Path == path;
            var earlier = isContents
                ? null
                : FileIdsByName(AssetStore.Main(AssetStore.GuidOf(path)) as GameObject, root);
            writer = new(new[] { root }, isScene: false, isContents ? null : part => earlier.GetValueOrDefault(part));
            var name = root.StoredName;
            root.StoredName = Path.GetFileNameWithoutExtension(path);
            var text = writer.Write();
            root.StoredName = name;
            if (isContents)
            {
                writer.RememberFileIds();
                root.home.FileHash = WholeFile.Hash(System.Text.Encoding.UTF8.GetBytes(text));
            }
            AssetStore.WriteFile(path, text);
            return AssetStore.Main(AssetStore.GuidOf(path)) as GameObject;
        }

        /// <summary>
        /// When a prefab is replaced, objects with the same names keep their ids, and so their instances.
        /// </summary>
        static Dictionary<Object, long> FileIdsByName(GameObject old, GameObject replacement)
        {
            var ids = new Dictionary<Object, long>();
            void Match(GameObject from, GameObject to)
            {
                ids[to] = from.provenance.FileId;
                foreach (var (a, b) in Pairs(from.components, to.components, one => one.GetType()))
                    ids[b] = a.provenance.FileId;
                foreach (var (a, b) in Pairs(ChildrenOf(from), ChildrenOf(to), one => one.StoredName)) Match(a, b);
            }
            if (old) Match(old, replacement);
            return ids;
        }

        static List<GameObject> ChildrenOf(GameObject parent) => parent.place.children?.Owners() ?? new();

        static IEnumerable<(T, T)> Pairs<T>(List<T> old, List<T> replacements, Func<T, object> key)
        {
            var groups = replacements.ToLookup(key);
            return old.GroupBy(key).SelectMany(group => group.Zip(groups[group.Key], (a, b) => (a, b)));
        }
    }
}
