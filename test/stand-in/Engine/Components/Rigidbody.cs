using StandIn;

namespace UnityEngine
{
    public enum RigidbodyInterpolation { None = 0, Interpolate = 1, Extrapolate = 2 }

    public enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative }

    public enum RigidbodyConstraints
    {
        None = 0, FreezePositionX = 2, FreezePositionY = 4, FreezePositionZ = 8, FreezePosition = 14,
        FreezeRotationX = 16, FreezeRotationY = 32, FreezeRotationZ = 64, FreezeRotation = 112, FreezeAll = 126,
    }

    /// <summary>It moves only as a <see cref="Flight"/>.</summary>
    [Native(54, Version = 4), DisallowMultipleComponent]
    public partial class Rigidbody : Component
    {
        [Saved("m_Mass")] float _mass = 1;
        [Saved("m_Drag", Since = "6000.1", Renamed = "m_LinearDamping")] float _drag;
        [Saved("m_AngularDrag", Since = "6000.1", Renamed = "m_AngularDamping")] float _angularDrag = 0.05f;
        [Saved("m_CenterOfMass")] Vector3 _centerOfMass;
        [Saved("m_IncludeLayers")] LayerMask _includeLayers;
        [Saved("m_ExcludeLayers")] LayerMask _excludeLayers;
        [Saved("m_ImplicitCom")] bool _automaticCenterOfMass = true;
        [Saved("m_ImplicitTensor")] bool _automaticInertiaTensor = true;
        [Saved("m_UseGravity")] bool _useGravity = true;
        [Saved("m_IsKinematic")] bool _isKinematic;
        [Saved("m_Interpolate")] RigidbodyInterpolation _interpolation;
        [Saved("m_Constraints")] int _constraints;
        [Saved("m_CollisionDetection")] CollisionDetectionMode _collisionDetectionMode;

        public float mass { get => Get(_mass); set => Set(ref _mass, value); }
        public float drag { get => Get(_drag); set => Set(ref _drag, value); }
        public float angularDrag { get => Get(_angularDrag); set => Set(ref _angularDrag, value); }
        public LayerMask includeLayers { get => Get(_includeLayers); set => Set(ref _includeLayers, value); }
        public LayerMask excludeLayers { get => Get(_excludeLayers); set => Set(ref _excludeLayers, value); }
        public bool useGravity { get => Get(_useGravity); set => Set(ref _useGravity, value); }
        public bool isKinematic { get => Get(_isKinematic); set => Set(ref _isKinematic, value); }

        public bool automaticCenterOfMass
        {
            get => Get(_automaticCenterOfMass);
            set => Set(ref _automaticCenterOfMass, value);
        }

        public bool automaticInertiaTensor
        {
            get => Get(_automaticInertiaTensor);
            set => Set(ref _automaticInertiaTensor, value);
        }

        public RigidbodyInterpolation interpolation
        {
            get => Get(_interpolation);
            set => Set(ref _interpolation, value);
        }

        public CollisionDetectionMode collisionDetectionMode
        {
            get => Get(_collisionDetectionMode);
            set => Set(ref _collisionDetectionMode, value);
        }

        public Vector3 centerOfMass
        {
            get => Get(_centerOfMass);
            set => (automaticCenterOfMass, _centerOfMass) = (false, value);
        }

        public RigidbodyConstraints constraints
        {
            get => (RigidbodyConstraints)Get(_constraints);
            set => Set(ref _constraints, (int)value);
        }

        public bool freezeRotation
        {
            get => constraints.HasFlag(RigidbodyConstraints.FreezeRotation);
            set => constraints = value
                ? constraints | RigidbodyConstraints.FreezeRotation
                : constraints & ~RigidbodyConstraints.FreezeRotation;
        }

        internal override void AfterWrite() => (_mass, _drag, _angularDrag) =
            (Mathf.Clamp(_mass, 1e-7f, 1e9f), Mathf.Max(_drag, 0), Mathf.Max(_angularDrag, 0));
    }
}
