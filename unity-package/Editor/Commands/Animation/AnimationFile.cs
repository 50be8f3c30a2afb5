#if DSH_ANIMATION
using System;
using UnityEditor;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The file of a controller or a clip. One that exists is edited in place, so references hold.</summary>
    sealed class AnimationFile<T> where T : Object
    {
        readonly ProjectPath path;
        readonly FileChange files;

        public AnimationFile(string given, string extension, bool overwrite)
        {
            path = PathGuard.AssetFile(given, extension);
            if (!path.Exists)
            {
                files = new FileChange(path);
                return;
            }
            Existing = Targets.Asset(path.Asset) as T ?? throw AnimationModule.Invalid(
                $"'{path}' exists, but Unity cannot read it as an {typeof(T).Name}. Choose another path.");
            files = AssetEdits.RequireEditable(Existing, overwrite);
        }

        /// <summary>Null for a new file.</summary>
        public T Existing { get; }

        public Change Change(WriteReport report, Func<string, T> create, Action<T, SubAssets> write,
            Action<T, JsonObject> finish)
        {
            JsonObject Apply()
            {
                var asset = Existing == null ? Create(create) : Existing;
                using (var parts = new SubAssets(asset, isUndoable: Existing != null)) write(asset, parts);
                // AssetEdits keeps a copy first, and would take a new file for the one to revert to.
                if (Existing == null) AssetDatabase.SaveAssetIfDirty(asset);
                else AssetEdits.Save(asset);
                var reply = References.To(asset).With("guid", AssetDatabase.AssetPathToGUID(path.Asset));
                finish(asset, reply);
                return report.AddTo(reply);
            }

            var summary = $"{(Existing == null ? "Create" : "Rewrite")} {path}{report.Removals}";
            var change = new Change(summary, () => files.Run(Apply));
            return Existing == null ? change : change.Affecting(ChangeKind.modified, Existing);
        }

        T Create(Func<string, T> create)
        {
            AssetFiles.CreateFolder(path.Parent);
            var asset = create(path.Asset);
            AssetFiles.Require(asset != null && EditorUtility.IsPersistent(asset), $"create {path}");
            return asset;
        }
    }
}
#endif
