using System;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>A GameObject of a scene, or of a prefab asset, which is then saved at once.</summary>
    sealed class EditedObject
    {
        public readonly GameObject Owner;

        readonly FileChange file;

        /// <param name="isRepaired">Picks the objects that are about to lose their missing scripts.</param>
        public EditedObject(string target, bool overwrite, Func<GameObject, bool> isRepaired = null)
        {
            var owner = References.OwnerOf(Targets.Any(target));
            Owner = owner != null ? owner : Targets.GameObject(target);
            file = AssetEdits.RequireEditable(Owner, overwrite);
            if (IsAsset) PrefabAssets.RequireSavable(Owner.transform.root.gameObject, isRepaired);
        }

        public bool IsAsset => EditorUtility.IsPersistent(Owner);

        public Change Change(string summary, Func<JsonObject> edit) => new Change(summary, () => file == null ? edit() : file.Run(() =>
        {
            var reply = edit();
            EditorUtility.SetDirty(Owner);
            AssetEdits.Save(Owner);
            return reply;
        }));
    }
}
