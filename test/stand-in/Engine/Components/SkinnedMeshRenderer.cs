using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum SkinQuality { Auto = 0, Bone1 = 1, Bone2 = 2, Bone4 = 4 }

    /// <summary>Settings only: it is neither skinned nor drawn.</summary>
    [Native(137, Version = 2), DisallowMultipleComponent]
    public class SkinnedMeshRenderer : Renderer
    {
        [Saved("m_Quality")] SkinQuality _quality;
        [Saved("m_UpdateWhenOffscreen")] bool _updateWhenOffscreen;
        [Saved("m_SkinnedMotionVectors")] bool _skinnedMotionVectors = true;
        [Saved("m_Mesh")] Link<Mesh> _sharedMesh;
        [Saved("m_Bones")] Link<Transform>[] _bones = { };
        [Saved("m_BlendShapeWeights")] float[] _weights = { };
        [Saved("m_RootBone")] Link<Transform> _rootBone;
        [Saved("m_AABB")] Bounds _box = default;

        public SkinQuality quality { get => Get(_quality); set => Set(ref _quality, value); }
        public Mesh sharedMesh { get => Get(_sharedMesh).Target; set => Set(ref _sharedMesh, value); }
        public Transform[] bones { get => Get(_bones).Targets(); set => Set(ref _bones, value.Links()); }
        public Transform rootBone { get => Get(_rootBone).Target; set => Set(ref _rootBone, value); }

        public bool updateWhenOffscreen
        {
            get => Get(_updateWhenOffscreen);
            set => Set(ref _updateWhenOffscreen, value);
        }

        public bool skinnedMotionVectors
        {
            get => Get(_skinnedMotionVectors);
            set => Set(ref _skinnedMotionVectors, value);
        }

        internal override Bounds LocalBounds => _box == default && sharedMesh ? sharedMesh.bounds : _box;
        internal override Matrix4x4 ToWorld => (rootBone ? rootBone : transform).localToWorldMatrix;

        public float GetBlendShapeWeight(int index) => Get(_weights).ElementAtOrDefault(index);
        public void SetBlendShapeWeight(int index, float value) => throw Lacks();
        public void BakeMesh(Mesh mesh) => throw Lacks();

        static Exception Lacks() => new NotSupportedException("The stand-in's meshes have no bones or blend shapes.");
    }
}
