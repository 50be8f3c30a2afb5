using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum CameraClearFlags { Skybox = 1, SolidColor = 2, Color = 2, Depth = 3, Nothing = 4 }

    [Native(20, Version = 2), DisallowMultipleComponent]
    public sealed partial class Camera : Behaviour
    {
        [Saved("m_ClearFlags")] CameraClearFlags _clearFlags = CameraClearFlags.Skybox;
        [Saved("m_BackGroundColor")] Color _backgroundColor = new(0.19215687f, 0.3019608f, 0.4745098f, 0);
        [Saved("m_NormalizedViewPortRect")] Rect _rect = new(0, 0, 1, 1);
        [Saved("near clip plane")] float _nearClipPlane = 0.3f;
        [Saved("far clip plane")] float _farClipPlane = 1000;
        [Saved("field of view")] float _fieldOfView = 60;
        [Saved("orthographic")] bool _orthographic;
        [Saved("orthographic size")] float _orthographicSize = 5;
        [Saved("m_Depth")] float _depth;
        [Saved("m_CullingMask")] LayerMask _cullingMask = -1;
        [Saved("m_TargetTexture")] Link<RenderTexture> _targetTexture;
        [Saved("m_HDR")] bool _allowHDR = true;
        [Saved("m_AllowMSAA")] bool _allowMSAA = true;

        public CameraClearFlags clearFlags { get => Get(_clearFlags); set => Set(ref _clearFlags, value); }
        public Color backgroundColor { get => Get(_backgroundColor); set => Set(ref _backgroundColor, value); }
        public Rect rect { get => Get(_rect); set => Set(ref _rect, value); }
        public float nearClipPlane { get => Get(_nearClipPlane); set => Set(ref _nearClipPlane, value); }
        public float farClipPlane { get => Get(_farClipPlane); set => Set(ref _farClipPlane, value); }
        public float fieldOfView { get => Get(_fieldOfView); set => Set(ref _fieldOfView, value); }
        public bool orthographic { get => Get(_orthographic); set => Set(ref _orthographic, value); }
        public float orthographicSize { get => Get(_orthographicSize); set => Set(ref _orthographicSize, value); }
        public float depth { get => Get(_depth); set => Set(ref _depth, value); }
        public RenderTexture targetTexture { get => Get(_targetTexture).Target; set => Set(ref _targetTexture, value); }
        public bool allowHDR { get => Get(_allowHDR); set => Set(ref _allowHDR, value); }
        public bool allowMSAA { get => Get(_allowMSAA); set => Set(ref _allowMSAA, value); }

        public int eventMask { get; set; } = -1;
        public int cullingMask { get => Get(_cullingMask); set => Set(ref _cullingMask, value); }

        public Matrix4x4 worldToCameraMatrix =>
            Matrix4x4.TRS(transform.position, transform.rotation, new(1, 1, -1)).inverse;

        public static Camera main => Array.Find(allCameras, camera => camera.CompareTag("MainCamera"));
        public static int allCamerasCount => allCameras.Length;

        public static Camera[] allCameras => Resources.FindObjectsOfTypeAll<Camera>()
            .Where(camera => camera.isActiveAndEnabled && !camera.owner.home.IsPreview)
            .OrderBy(camera => camera._depth).ToArray();

        internal override void AfterWrite() => _fieldOfView = Mathf.Clamp(_fieldOfView, 1e-5f, 179);
    }
}
