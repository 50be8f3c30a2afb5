#if DSH_ANIMATION
using System;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Assets as a declaration names them.</summary>
    static class AssetNames
    {
        public static string Of(Object asset) => asset == null
            ? null
            : AssetDatabase.GetAssetPath(asset) + (AssetDatabase.IsMainAsset(asset) ? "" : "#" + asset.name);

        public static bool ShareFile(Object one, Object other) =>
            AssetDatabase.GetAssetPath(one) == AssetDatabase.GetAssetPath(other);

        public static AnimationClip Clip(string name)
        {
            var clip = OnlyClipOfModel(name) ?? (AnimationClip)Targets.Asset(name, typeof(AnimationClip));
            if (!clip.legacy) return clip;
            throw AnimationModule.Invalid($"'{name}' is a legacy clip, which an Animator does not play. Set its " +
                "m_Legacy to false, or its model's animationType to Generic.");
        }

        // A model holds a hidden copy of each take, for the importer's preview.
        static AnimationClip OnlyClipOfModel(string name)
        {
            if (name.Contains("#") || !(AssetTargets.Load(name, null) is GameObject model)) return null;
            var clips = AssetTargets.Contents(AssetDatabase.GetAssetPath(model)).OfType<AnimationClip>()
                .Where(clip => !clip.name.StartsWith("__preview__", StringComparison.Ordinal)).ToList();
            return clips.Count == 1 ? clips[0] : null;
        }
    }
}
#endif
