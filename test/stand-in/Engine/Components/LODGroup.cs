using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum LODFadeMode { None = 0, CrossFade = 1, SpeedTree = 2 }

    public struct LOD
    {
        public float screenRelativeTransitionHeight, fadeTransitionWidth;
        public Renderer[] renderers;

        public LOD(float screenRelativeTransitionHeight, Renderer[] renderers) : this() =>
            (this.screenRelativeTransitionHeight, this.renderers) = (screenRelativeTransitionHeight, renderers);
    }

    /// <summary>Settings only: every level is drawn.</summary>
    [Native(205, Version = 2), DisallowMultipleComponent]
    public class LODGroup : Component
    {
        [BuiltInValue]
        sealed class LODRenderer
        {
            [Saved("renderer")] public Link<Renderer> Renderer;
        }

        [BuiltInValue]
        sealed class Level
        {
            [Saved("screenRelativeHeight")] public float Height;
            [Saved("fadeTransitionWidth")] public float FadeWidth;
            [Saved("renderers")] public LODRenderer[] Renderers = { };
        }

        [Saved("m_LocalReferencePoint")] Vector3 _localReferencePoint;
        [Saved("m_Size")] float _size = 1;
        [Saved("m_FadeMode")] LODFadeMode _fadeMode;
        [Saved("m_AnimateCrossFading")] bool _animateCrossFading;
        [Saved("m_LODs")]
        Level[] _levels =
            { new() { Height = 0.6f }, new() { Height = 0.3f }, new() { Height = 0.1f } };
        [Saved("m_Enabled", Hidden = true)] bool _enabled = true;

        public float size { get => Get(_size); set => Set(ref _size, value); }
        public LODFadeMode fadeMode { get => Get(_fadeMode); set => Set(ref _fadeMode, value); }
        public bool animateCrossFading { get => Get(_animateCrossFading); set => Set(ref _animateCrossFading, value); }

        public Vector3 localReferencePoint
        {
            get => Get(_localReferencePoint);
            set => Set(ref _localReferencePoint, value);
        }

        public bool enabled { get => Get(_enabled); set => Set(ref _enabled, value); }
        public int lodCount => Get(_levels).Length;

        public LOD[] GetLODs() => Array.ConvertAll(Get(_levels), level =>
            new LOD(level.Height, Array.ConvertAll(level.Renderers, one => one.Renderer.Target))
            {
                fadeTransitionWidth = level.FadeWidth,
            });

        public void SetLODs(LOD[] lods)
        {
            var heights = lods.Select(lod => lod.screenRelativeTransitionHeight).ToList();
            if (heights.Zip(heights.Skip(1), (nearer, farther) => farther >= nearer).Contains(true))
            {
                Debug.LogError("SetLODs: Attempting to set LOD where the screen relative size is greater then or " +
                    "equal to a higher detail LOD level.", this);
                return;
            }
            Set(ref _levels, Array.ConvertAll(lods, lod => new Level
            {
                Height = lod.screenRelativeTransitionHeight,
                FadeWidth = lod.fadeTransitionWidth,
                Renderers = lod.renderers?.Select(one => new LODRenderer { Renderer = one }).ToArray() ??
                    new LODRenderer[0],
            }));
        }

        public void RecalculateBounds()
        {
            var boxes = GetLODs().SelectMany(lod => lod.renderers).Where(one => one)
                .Select(one => one.bounds.Transformed(transform.worldToLocalMatrix)).ToList();
            var whole = boxes.FirstOrDefault();
            foreach (var box in boxes) whole.Encapsulate(box);
            (localReferencePoint, size) = (whole.center, Mathf.Max(whole.size.x, whole.size.y, whole.size.z));
        }
    }
}
