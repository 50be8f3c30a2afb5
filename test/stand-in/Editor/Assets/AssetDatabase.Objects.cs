using System;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed partial class AssetDatabase
    {
        public static string GetAssetPath(Object assetObject) => GetAssetPath(assetObject ? assetObject.id : 0);

        public static string GetAssetPath(int instanceID)
        {
            MainThread.Check();
            var guid = Addresses.Of(instanceID)?.Guid;
            return BuiltIns.PathOf(guid) ?? AssetStore.PathOf(guid) ?? "";
        }

        public static string GetAssetOrScenePath(Object assetObject) =>
            Contains(assetObject) ? GetAssetPath(assetObject) : GameObject.Of(assetObject)?.home?.Path ?? "";

        public static bool Contains(Object obj) => EditorUtility.IsPersistent(obj);
        public static bool Contains(int instanceID) => Contains(EditorUtility.InstanceIDToObject(instanceID));
        public static bool IsMainAsset(Object obj) => Contains(obj) && LoadMainAssetAtPath(GetAssetPath(obj)) == obj;

        public static bool IsNativeAsset(Object obj) =>
            Contains(obj) && !GameObject.Of(obj) && Importers.IsEditable(GetAssetPath(obj));
        public static bool IsSubAsset(Object obj) =>
            Contains(obj) && LoadAllAssetRepresentationsAtPath(GetAssetPath(obj)).Contains(obj);

        public static bool TryGetGUIDAndLocalFileIdentifier(Object obj, out string guid, out long localId) =>
            TryGetGUIDAndLocalFileIdentifier(Object.Required(obj, nameof(obj)).id, out guid, out localId);

        public static bool TryGetGUIDAndLocalFileIdentifier(int instanceID, out string guid, out long localId)
        {
            MainThread.Check();
            var address = Addresses.Of(instanceID);
            (guid, localId) = (address?.Guid ?? new string('0', 32), address?.FileId ?? 0);
            return address != null;
        }

        public static Object LoadMainAssetAtPath(string assetPath) =>
            Stored(assetPath)?.Objects.FirstOrDefault() is var main and not IUnavailable ? main : null;

        public static T LoadAssetAtPath<T>(string assetPath) where T : Object =>
            (T)LoadAssetAtPath(assetPath, typeof(T));

        /// <summary>Of a prefab, only the root and its components are found.</summary>
        public static Object LoadAssetAtPath(string assetPath, Type type) => Stored(assetPath)?.Objects
            .SelectMany(top => top is GameObject root ? root.components.Prepend(top) : new[] { top })
            .FirstOrDefault(found => type.IsInstanceOfType(found) && found is not IUnavailable);

        public static Object[] LoadAllAssetsAtPath(string assetPath)
        {
            foreach (var guid in new[] { BuiltIns.DefaultResources, BuiltIns.Extra })
                if (BuiltIns.PathOf(guid) == assetPath) return BuiltIns.All(guid);
            return Stored(assetPath)?.Parts.Where(part => part is not IUnavailable).ToArray() ?? new Object[0];
        }

        public static Object[] LoadAllAssetRepresentationsAtPath(string assetPath) =>
            Stored(assetPath)?.Objects.Skip(1).Where(part => part is not IUnavailable).ToArray() ?? new Object[0];

        public static Type GetMainAssetTypeAtPath(string assetPath)
        {
            MainThread.Check();
            if (AssetStore.GuidOf(assetPath) == null) return null;
            var type = Importers.TypeOf(assetPath);
            return type == typeof(Object) ? LoadMainAssetAtPath(assetPath)?.GetType() : type;
        }

        public static T GetBuiltinExtraResource<T>(string path) where T : Object =>
            (T)GetBuiltinExtraResource(typeof(T), path);

        public static Object GetBuiltinExtraResource(Type type, string path)
        {
            MainThread.Check();
            return BuiltIns.Named(BuiltIns.Extra, type, path);
        }

        static LoadedAsset Stored(string path)
        {
            MainThread.Check("LoadAssetAtPath");
            AssetHooks.RequireNoneRunning();
            return AssetStore.Load(AssetStore.GuidOf(path));
        }

        /// <summary>Like Unity, this replaces an asset that is in the way.</summary>
        public static void CreateAsset(Object asset, string path)
        {
            Object.Required(asset, nameof(asset));
            path = AssetIndex.Normalize(path);
            if (WhyNotCreate(asset, path) is { } refusal)
            {
                Debug.LogError(refusal, asset);
                throw new UnityException($"Creating asset at path {path} failed.");
            }
            if (!Erase(path)) AssetHooks.WillCreate(path);
            var guid = GUID.Generate().ToString();
            asset.StoredName = Path.GetFileNameWithoutExtension(path);
            asset.provenance.FileId = Importers.MainFileId(asset.GetType());
            Addresses.Assign(asset.id, new(guid, asset.provenance.FileId, Address.Native));
            MetaFile.Write(Packages.FileOf(path), guid, isFolder: false);
            var stored = AssetStore.Loaded[guid] = new() { TopLevel = { asset.id } };
            asset.needsSaving = false;
            AssetStore.WriteFile(path, new ObjectFileWriter(new[] { asset }, isScene: false).Write(), stored);
        }

        static string WhyNotCreate(Object asset, string path)
        {
            if (asset is Mesh or Texture or Sprite or TextAsset)
                throw new NotSupportedException($"The stand-in cannot save a {asset.GetType().Name} as an asset.");
            if (Contains(asset))
                return $"Couldn't add object to asset file because the {asset.GetType().Name} '{asset.name}' is " +
                    $"already an asset at '{GetAssetPath(asset)}'!";
            if (GameObject.Of(asset) is not null) return "CreateAsset() cannot save a GameObject. Use PrefabUtility.";
            if (!Importers.IsEditable(path) || Importers.TypeOf(path) == typeof(GameObject))
                return $"CreateAsset() should not be used to create a file of type '{Path.GetExtension(path)}'.";
            if (IsValidFolder(AssetIndex.ParentOf(path))) return null;
            Dialogs.Show("Moving file failed", $"Moving to {path}: No such file or directory", "Try Again", "Cancel");
            return $"Parent directory must exist before creating asset at {path}.";
        }

        public static void AddObjectToAsset(Object objectToAdd, Object assetObject) =>
            AddObjectToAsset(objectToAdd, GetAssetPath(assetObject));

        public static void AddObjectToAsset(Object objectToAdd, string path)
        {
            if (Contains(Object.Required(objectToAdd, nameof(objectToAdd))) || Stored(path) is not { } asset)
                throw new UnityException($"Adding asset to object {objectToAdd.name} failed.");
            objectToAdd.provenance.FileId = ObjectFileWriter.NewFileId(isScene: false);
            Addresses.Assign(
                objectToAdd.id, new(AssetStore.GuidOf(path), objectToAdd.provenance.FileId, Address.Native));
            asset.TopLevel.Add(objectToAdd.id);
            objectToAdd.needsSaving = true;
        }

        public static void RemoveObjectFromAsset(Object objectToRemove)
        {
            if (Stored(GetAssetPath(objectToRemove)) is not { } asset) return;
            asset.TopLevel.Remove(objectToRemove.id);
            Addresses.ById.Remove(objectToRemove.id);
            asset.Objects.ForEach(EditorUtility.SetDirty);
        }

        public static bool WriteImportSettingsIfDirty(string path) =>
            AssetImporter.LoadedAt(MainThread.Checked(path))?.SaveIfDirty() == true;

        public static void SaveAssets()
        {
            MainThread.Check();
            var dirty = AssetStore.Loaded.Where(entry => entry.Value.IsDirty)
                .Select(entry => AssetStore.PathOf(entry.Key))
                .Where(path => path != null && Importers.IsEditable(path));
            if (dirty.Any() && EditorPrefs.GetBool("VerifySavingAssets") && !Launch.IsBatchMode &&
                Dialogs.Show("Save Assets", string.Join("\n", dirty), "Save Selected", "Don't Save") != 0) return;
            foreach (var path in AssetHooks.WillSave(dirty.ToArray())) AssetStore.SaveIfDirty(AssetStore.GuidOf(path));
            foreach (var importer in AssetImporter.Loaded) WriteImportSettingsIfDirty(importer.assetPath);
        }

        public static void SaveAssetIfDirty(Object obj) => SaveAssetIfDirty(new GUID(Addresses.Of(obj.id)?.Guid ?? ""));

        public static void SaveAssetIfDirty(GUID guid)
        {
            MainThread.Check();
            // Whether Unity saves a settings file here is not known, so a test can choose.
            if (SettingsAsset.WithGuid(guid.ToString()) != null && SessionState.GetBool("StandIn.SkipsSettings", false))
                return;
            AssetStore.SaveIfDirty(guid.ToString());
        }
    }
}
