using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEditor
{
    public enum ModelImporterAnimationType { None = 0, Legacy = 1, Generic = 2, Human = 3 }

    public enum ModelImporterMeshCompression { Off = 0, Low = 1, Medium = 2, High = 3 }

    [BuiltInValue]
    public sealed class ModelImporterClipAnimation
    {
        [Saved("name")] string _name = "";
        [Saved("takeName")] string _take = "";
        [Saved("firstFrame")] float _first;
        [Saved("lastFrame")] float _last;
        [Saved("loopTime")] bool _loops;
        [Saved("loopBlend")] bool _blends;

        public string name { get => _name; set => _name = value; }
        public string takeName { get => _take; set => _take = value; }
        public float firstFrame { get => _first; set => _first = value; }
        public float lastFrame { get => _last; set => _last = value; }
        public bool loopTime { get => _loops; set => _loops = value; }
        public bool loopPose { get => _blends; set => _blends = value; }
    }

    /// <summary>No model is read. Each has one take, and clipAnimations is empty until it has been set.</summary>
    [Native(1040)]
    public class ModelImporter : AssetImporter
    {
        [Saved("m_GlobalScale")] float _scale = 1;
        [Saved("m_MeshCompression")] ModelImporterMeshCompression _compression;
        [Saved("m_AddColliders")] bool _addsColliders;
        [Saved("m_IsReadable")] bool _isReadable;
        [Saved("m_ImportAnimation")] bool _importsAnimation = true;
        [Saved("m_AnimationType")] ModelImporterAnimationType _rig = ModelImporterAnimationType.Generic;
        [Saved("m_ClipAnimations")] ModelImporterClipAnimation[] _clips = { };

        public float globalScale { get => Get(_scale); set => Set(ref _scale, value); }
        public bool addCollider { get => Get(_addsColliders); set => Set(ref _addsColliders, value); }
        public bool isReadable { get => Get(_isReadable); set => Set(ref _isReadable, value); }
        public bool importAnimation { get => Get(_importsAnimation); set => Set(ref _importsAnimation, value); }
        public ModelImporterAnimationType animationType { get => Get(_rig); set => Set(ref _rig, value); }

        public ModelImporterMeshCompression meshCompression
        {
            get => Get(_compression);
            set => Set(ref _compression, value);
        }

        public ModelImporterClipAnimation[] clipAnimations
        {
            get => Codec.Copy(Get(_clips));
            set => Set(ref _clips, Codec.Copy(value));
        }

        public ModelImporterClipAnimation[] defaultClipAnimations =>
            Get(new[] { new ModelImporterClipAnimation { name = "Take 001", takeName = "Take 001", lastFrame = 30 } });

        internal override IEnumerable<(string Property, string Key)> Keys => new[]
        {
            ("m_ClipAnimations", "animations.clipAnimations"), ("m_IsReadable", "animations.isReadable"),
            ("m_GlobalScale", "meshes.globalScale"), ("m_MeshCompression", "meshes.meshCompression"),
            ("m_AddColliders", "meshes.addColliders"), ("m_ImportAnimation", "importAnimation"),
            ("m_AnimationType", "animationType"),
        }.Concat(base.Keys);
    }
}
